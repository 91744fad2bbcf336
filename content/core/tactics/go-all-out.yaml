name: {en: Go All-Out, es: Último esfuerzo, fr: Go All-Out}
number: "032"
character: gata
when: my-activation
do:
  - gain: {action-points: 1}
