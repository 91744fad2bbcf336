name: {en: Champion’s Luck, es: La suerte del campeón, fr: Champion’s Luck}
number: "016"
copies: 2
stand-in: No source gives its effect.
when: after-my-dice
do:
  - reroll: {amount: any}
