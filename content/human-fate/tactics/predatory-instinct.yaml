name: Predatory Instinct
number: "096"
character: dart
when: any-activation-ends
played-by: dart
do:
  - impose: {state: poisoned, amount: 2, who: {one: pieces, range: 2-7}}
