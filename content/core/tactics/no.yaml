name: {en: No!, es: ¡No!, fr: No!}
number: "015"
copies: 2
stand-in:
  en: Its effect is taken from card 080, which has the same name.
  es: Su efecto se toma de la carta 080, del mismo nombre.
  fr: Son effet est repris de la carte 080, du même nom.
when: rival-plays-tactic
do:
  - counter: {}
