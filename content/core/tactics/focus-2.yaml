extends: core/focus
number: "014"
