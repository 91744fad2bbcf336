format: 1
id: showcase
name: Night Shift
requires: [core]
logo: art/logo.svg
