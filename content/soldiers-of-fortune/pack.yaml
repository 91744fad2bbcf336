format: 1
id: soldiers-of-fortune
name: {en: Soldiers of Fortune, es: Soldados de Fortuna, fr: Soldiers of Fortune}
version: 1.0.0
requires: [core]
colour: "#5C5F2E"
