# One of a character's four tactics. This one changes a roll.
name: All In
number: $number
$character

when: before-my-roll
roll: attack  # Or defense, action, agility or brawn. Delete the line to allow any roll.
do:
  - add: {dice: [orange]}
