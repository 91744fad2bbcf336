name: Snare
face-down: true
occupant:
  triggers:
    - when: my-arrival
      do:
        - impose: {state: immobilized, who: self}
