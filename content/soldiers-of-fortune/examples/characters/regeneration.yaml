name: Regeneration heals 1 as his own activation starts, and at no other
shows: [massacre.regeneration]
home:
  characters:
    parvati: [-2, 2]
    massacre: {at: [0, 0], damage: 3}
play: [parvati, massacre]
script:
  - expect: {damage: {massacre: 3}}
  - end
expect:
  damage: {massacre: 2}
