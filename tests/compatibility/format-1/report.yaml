format: 1
name: Sunday at the club
mission: front-line
limits: {points: 750, copies: 2}

sides:
  red:
    ana:
      faction: Wardens
      command-points: 6
      refund: anyone
      secondaries: [kingslayer: tyrant, recon]
      army: # 765 points: Bo lends 15
        marshal: {points: 120, wounds: 5, traits: [character], warlord: true, relic: Sunblade}
        guards-1: {points: 130, power: 7, models: 10}
        guards-2: {points: 130, power: 7, models: 10}
        riders: {points: 150, power: 8, models: 5, wounds: 2, traits: [biker]}
        tank: {points: 235, power: 12, wounds: 11, traits: [vehicle]}
    bo:
      faction: Wardens
      command-points: 5
      secondaries: [marked-for-death: [brood-1, brood-2, brutes, gunship], engineers: sappers]
      army:
        seer: {points: 110, wounds: 4, traits: [character, psyker], warlord: true, relic: Lantern}
        sappers: {points: 70, power: 4, models: 5}
        rangers: {points: 165, power: 9, models: 10}
        walker: {points: 160, power: 8, wounds: 8, traits: [vehicle]}
        battery: {points: 225, power: 11, models: 3, wounds: 5, traits: [vehicle]}
  blue:
    cy:
      faction: Hive
      command-points: 7
      refund: own
      secondaries: [headhunter, ground-control]
      army:
        tyrant: {points: 220, power: 11, wounds: 12, traits: [character, monster], warlord: true}
        brood-1: {points: 150, power: 8, models: 20}
        brood-2: {points: 150, power: 8, models: 20}
        brutes: {points: 220, power: 11, models: 6, wounds: 3}
    di:
      faction: Reavers
      command-points: 5
      secondaries: [giant-hunter, old-school]
      army:
        corsair: {points: 130, wounds: 5, traits: [character], warlord: true, named: true}
        raiders: {points: 140, power: 7, models: 10}
        bikers: {points: 160, power: 8, models: 6, wounds: 2, traits: [biker]}
        gunship: {points: 310, power: 15, wounds: 12, traits: [vehicle, fly]}

first: red
deployment:
  at: {sappers: marker-1}
  holds: {red: [1]}

turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: tyrant, wounds: 5}
      - {by: bo, hits: brood-1, models: 12}
      - {flees: brood-1}
    at: {guards-1: [marker-3, quarter-1]}
    holds: {red: [1, 3]}

  - round: 1
    side: blue
    events:
      - {by: di, destroys: riders}
      - {by: di, hits: tank, wounds: 6}
    at: {brood-2: marker-2, raiders: marker-4}
    holds: {blue: [2, 4]}

  - round: 2
    side: red
    events:
      - {by: ana, hits: tyrant, wounds: 4}
      - {by: bo, hits: brutes, wounds: 14}
      - {by: ana, destroys: brutes}
      - {by: bo, uses: tactical-coordination, refunds: {ana: 1}}
    at: {guards-2: quarter-2, marshal: quarter-3, tank: quarter-4}

  - round: 2
    side: blue
    events:
      - {heals: tyrant, wounds: 2}
      - {by: cy, uses: combustion, marker: 3}
      - {burns: guards-1, marker: 3, wounds: 2}
      - {by: cy, spends: 2, refunds: {cy: 1}}
      - {by: cy, destroys: tank}

  - round: 3
    side: red
    events:
      - {fades: vapours}
      - {by: ana, destroys: tyrant}
      - {by: sappers, hits: brood-2, models: 3}
      - {by: bo, destroys: raiders}
    at: {rangers: marker-4}
    holds: {red: [1, 3, 4]}

  - round: 3
    side: blue
    events:
      - {by: di, destroys: [walker, guards-1]}
      - {by: cy, destroys: seer}
    at: {bikers: marker-3}
    holds: {blue: [2, 3]}

  - round: 4
    side: red
    events:
      - {by: bo, destroys: gunship}
      - {by: bo, hits: brood-2, models: 9}

  - round: 4
    side: blue
    events:
      - {by: di, destroys: marshal}
      - {by: cy, uses: tactical-coordination}
    at: {corsair: enemy-zone}

stone: 6

# Only a rule example needs this part.
expect:
  winner: red
  points: {red: 24, blue: 17}
  stone: {red: 6, blue: 0}
  command-points: {ana: 7, bo: 4, cy: 4, di: 5}
  scores:
    red: {hold-and-destroy: 8}
    ana: {kingslayer: 4, recon: 1}
    bo: {marked-for-death: 3, engineers: 2}
    blue: {hold-and-destroy: 9}
    cy: {headhunter: 2, ground-control: 1}
    di: {giant-hunter: 1, old-school: 4}
