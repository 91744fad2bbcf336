extends: core/take-aim
number: "012"
