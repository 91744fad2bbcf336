name: Tactical Coordination scores the partner's kill, and its price can be refunded to the partner
extends: armies
turns:
  - round: 1
    side: red
    events:
      - {by: bo, destroys: herald}
      - {by: ana, uses: tactical-coordination, refunds: {bo: 1}}
      - {by: bo, destroys: oracle}
expect:
  scores: {ana: {headhunter: 1}, bo: {old-school: 1}}
  command-points: {ana: 2, bo: 4}
