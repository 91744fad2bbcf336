name: A switch that cancels a block can't touch a critical block
home: {lunah: [0, 0]}
away:
  characters: {wild-bill: [-3, 3]}
  deck: [kaze-do]
script:
  - called-shot > wild-bill
  - away: pass  # Gunslinger
  - roll: red S!, orange SD!
  - roll: green CD, blue blank
  - away: pass  # he keeps it
  - home: me
  # She has two specials and nothing to cancel, so the first to be asked is Wild Bill.
  - away: buy switches-1
  - away: pass  # Dead Man's Hand
expect:
  damage: {wild-bill: 3}
  away: {hand: [kaze-do]}
