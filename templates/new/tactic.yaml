# A tactic. Its printed text is made from `when` and `do`.
name: $name
number: $number
$character

# Some other moments: before-my-roll, my-activation-starts, after-enemy-attack, round-starts.
when: my-activation
do:  # One step to a line. Some other verbs: damage, heal, displace, place, impose, draw.
  - gain: {movement-points: 2}

# To print a line of colour, delete the "# " below.
# flavor: Catch me if you can.
