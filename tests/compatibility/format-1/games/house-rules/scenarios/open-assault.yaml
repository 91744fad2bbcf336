extends: core/assault
name: Open Assault
board: open-floor
