# One of a character's four tactics. This one picks its target.
name: Trip
number: $number
$character
played-by: $owner  # Only this character can play it, and the range counts from its hex.

when: my-activation
do:
  # Write `all` in place of `one` for every enemy in range.
  - impose: {state: minus-2-speed, who: {one: enemies, range: 1-3}}
