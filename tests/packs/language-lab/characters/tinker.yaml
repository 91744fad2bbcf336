name: Tinker
initiative: 4
speed: 5
energy: 5
health: 3
defense: [green, blue]
brawn: [blue]
agility: [orange]
resources: {charge: 3}
switches:
  - spend: [special]
    do:
      - convert: {from: special, to: success}
attacks:
  rivet: {name: Rivet, cost: 2, dice: [orange, orange, yellow], range: 2-6}
actions:
  wind-up:
    name: Wind Up
    cost: 1
    always:
      - gain: {resource: charge, amount: 2}
  zap:
    name: Zap
    cost: 1
    range: 1-3
    always:
      - pay: {resource: charge, amount: 3}
      - damage: {who: target, amount: {per: charge}}
  open-fire:
    name: Open Fire
    cost: 1
    always:
      - perform: {who: {one: allies, minion: turret}, action: attacks}
  lay:
    name: Lay
    cost: 1
    always:
      - put: {terrain: snare, decoys: 1, at: {range: 1-2}}
  sweep:
    name: Sweep
    cost: 1
    always:
      - damage: {who: {all: enemies, next-to-hex: {in: snare}}}
  grab:
    name: Grab
    cost: 1
    always:
      - lift: {terrain: ball, at: {range: 0-1}, carried-by: self}
  lull:
    name: Lull
    cost: 1
    always:
      - forbid: {who: {several: enemies}, to: attack, until: game-ends, ends-when: my-damage-taken}
  dare:
    name: Dare
    cost: 1
    always:
      - choose: {who: {one: enemies, nearest-to: self}, chosen-by: rival}
      - either: {chosen-by: rival, of: [damage: {who: chosen}, draw: {}]}
  pilfer:
    name: Pilfer
    cost: 1
    always:
      - take: {player: rival, from: hand, to: discards}
      - forbid: {to: draw-tactics, player: rival, until: game-ends}
