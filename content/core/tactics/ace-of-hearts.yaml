name: {en: Ace of Hearts, es: As de Corazones, fr: Ace of Hearts}
number: "040"
character: wild-bill
when: my-activation-starts
do:
  - take: {tactics: 1, from: discards}
