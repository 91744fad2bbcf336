name: Show
format: pairs
board: floor
scoring-zone: {starts: centre}
scoring: [{points: 1, count: characters, is: any}]
rounds: 20
points-to-win: 0
mission: {markers: [[0, 0]], stratagems: [cue]}
