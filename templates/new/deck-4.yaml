# One of a character's four tactics. This one has two steps, which happen in order.
name: Regroup
number: $number
$character

when: my-activation-starts
do:
  - heal: {who: self, amount: 1}
  - draw: {tactics: 1}
