extends: core/dodge
number: "010"
