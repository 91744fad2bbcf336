name: {en: Ace of Diamonds, es: As de Diamantes, fr: Ace of Diamonds}
number: "042"
character: wild-bill
when: before-my-roll
do:
  - add: {dice: [orange, yellow]}
