name: {en: No!, es: ¡No!, fr: No!}
number: "015"
copies: 2
stand-in: Its effect is taken from card 080, which has the same name.
when: rival-plays-tactic
do:
  - counter: {}
