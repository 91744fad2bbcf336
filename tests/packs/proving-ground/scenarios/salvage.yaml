name: Salvage
board: yard
rounds: 2
points-to-win: 0
scoring:
  - {points: 2, count: characters, zone: well, is: each}
rules:
  scrap-armour:
    name: Scrap Armour
    passive:
      - modify-pool: {roll: defense, to: [black]}
