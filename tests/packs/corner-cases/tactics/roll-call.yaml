name: Roll Call
when: my-activation
do:
  - impose:
      state: focused
      who: {all: allies, any-of: [{where: bench}, {damaged: false}]}
