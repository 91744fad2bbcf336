# A secondary objective. Players can pick it in any mission that is played with this pack.
name: $name
number: $number
max: 4  # The most that it is worth.
copies: 2  # One card for each side.

scoring:  # Every line that holds pays.
  # With no `when`, deeds are counted as they are done: damage or frags.
  - {count: damage, per: 3, of: {captain: true}}
  # With a `when`, it looks at the table at that moment: markers, characters or quarters.
  - {when: game-ends, count: characters, in: centre, within: 1}
