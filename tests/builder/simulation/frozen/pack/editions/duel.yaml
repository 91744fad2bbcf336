name: Duel rules
frag-tactic: at-once
switches: alternating
common-actions: [move]
standard-tactics: [brace, veto]
bench-state: winded
cover: [grey]
disengage-support: [grey]
team-size: 2
tactics-per-character: 1
tactics-chosen: 1
opening-hand: 2
dice-per-colour: 3
