# One of a character's four tactics. Its printed text is made from `when` and `do`.
name: Sprint
number: $number
$character

# `my` is any character in your team. Some other moments: my-activation-starts, round-starts.
when: my-activation
do:  # One step to a line. Some other verbs: damage, heal, displace, place, impose, draw.
  - gain: {movement-points: 2}
