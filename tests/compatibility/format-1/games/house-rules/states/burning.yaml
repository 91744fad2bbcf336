extends: core/burning
stacks: false
