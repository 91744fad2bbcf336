name: An enemy lost to nobody's blow counts for the primary only
extends: armies
turns:
  - round: 1
    side: red
    events:
      - {destroys: herald}
expect:
  scores: {red: {hold-and-destroy: 1}, ana: {headhunter: 0}}
