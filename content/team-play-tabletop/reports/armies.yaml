format: 1
name: The armies that the rule examples share
mission: control-nexus
limits: {power: 100, copies: 3}
first: red
sides:
  red:
    ana:
      faction: Wardens
      command-points: 3
      secondaries: [headhunter, behind-enemy-lines]
      army:
        marshal: {power: 6, wounds: 5, traits: [character], warlord: true}
        guards-1: {power: 7, models: 10}
        guards-2: {power: 7, models: 10}
        guards-3: {power: 7, models: 10}
        sappers: {power: 4, models: 5}
        walker: {power: 8, wounds: 8, traits: [vehicle]}
        bunker: {power: 5, wounds: 12, traits: [fortification]}
    bo:
      faction: Wardens
      command-points: 3
      refund: anyone
      secondaries: [ground-control, old-school]
      army:
        seer: {power: 6, wounds: 4, traits: [character, psyker], warlord: true}
        rangers-1: {power: 4, models: 5}
        rangers-2: {power: 4, models: 5}
        tank: {power: 12, wounds: 11, traits: [vehicle]}
  blue:
    cy:
      faction: Hive
      command-points: 3
      refund: own
      secondaries: [recon, ground-control]
      army:
        tyrant: {power: 11, wounds: 10, traits: [character, monster], warlord: true}
        herald: {power: 4, wounds: 4, traits: [character]}
        brood-1: {power: 7, models: 30}
        brood-2: {power: 7, models: 30}
        brood-3: {power: 7, models: 30}
        mites: {power: 3, models: 4, wounds: 3, traits: [swarm]}
        brutes: {power: 12, models: 10, wounds: 3}
        beasts: {power: 18, models: 3, wounds: 8, traits: [monster]}
        hatchling: {power: 4, wounds: 6, traits: [monster]}
    di:
      faction: Reavers
      command-points: 3
      secondaries: [headhunter, old-school]
      army:
        corsair: {power: 6, wounds: 6, traits: [character], warlord: true, named: true}
        oracle: {power: 5, wounds: 4, traits: [character, psyker]}
        champion: {power: 6, wounds: 7, traits: [character]}
        bikers: {power: 5, models: 6, wounds: 2, traits: [biker]}
        chariot: {power: 5, wounds: 7, traits: [vehicle]}
        gunship: {power: 9, wounds: 12, traits: [vehicle, fly]}
        colossus: {power: 30, wounds: 28, traits: [vehicle, titanic]}
        strider: {power: 22, wounds: 20, traits: [vehicle, titanic]}
