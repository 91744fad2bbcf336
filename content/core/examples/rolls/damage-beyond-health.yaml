name: Damage beyond a character's health still counts as dealt
shows: [mushashi.kaze-tachinu]
home: {mushashi: [0, 0]}
away:
  lunah: {at: [1, 0], damage: 2}
script:
  - ken-no-sen > lunah
  - roll: red S, orange S, blue S
  - roll: green blank, blue blank
  - use kaze-tachinu
  # Three steps at most, and he may stop short.
  - offered: ["-1,1", "-2,2", "-3,3"]
  - not-offered: ["-4,4"]
  - -3,3
expect:
  at: {lunah: infirmary, mushashi: [-3, 3]}
