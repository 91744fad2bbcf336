name: {en: Revised rules, es: Reglas revisadas, fr: Règles révisées}
frag-tactic: in-recovery
switches: alternating
states-turn-in-recovery: false
common-actions: [move, contender]
standard-tactics: [
  dodge, dodge-2, take-aim, take-aim-2, focus, focus-2,
  "no", champions-luck, catch-your-breath, i-have-a-plan,
]
bench-state: minus-2-energy
cover: [black]
disengage-support: [black]
team-size: 4
tactics-per-character: 4
tactics-chosen: 2
opening-hand: 4
dice-per-colour: 3
published:
  initiative: 3-7
  speed: 3-5
  energy: 3-5
  health: 2-7
  cost: 0-3
  range: 0-8
  switch-price: 1-4
  dice: 0-4
