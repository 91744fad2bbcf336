name: Ambush
number: "097"
character: dart
when: my-actions-start
played-by: dart
do:
  - impose: {state: dazzled, who: self}
  - forbid:
      to: be-targeted
      against: {all: enemies}
      through: [actions, switches, tactics]
      until: round-ends
