name: Veto
when: rival-plays-tactic
do:
  - counter: {}
