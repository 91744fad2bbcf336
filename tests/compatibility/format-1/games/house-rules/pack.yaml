format: 1
id: house-rules
name: House Rules
version: 1.0.0
requires: [smoke-and-mirrors]
