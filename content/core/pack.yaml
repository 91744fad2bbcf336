format: 1
id: core
name: {en: Core Box, es: Caja Básica, fr: Boîte de base}
version: 1.0.0
colour: "#3D5A80"
