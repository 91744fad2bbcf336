name: {en: No!, es: ¡No!, fr: No!}
number: "080"
character: taowu
when: rival-plays-tactic
do:
  - counter: {}
