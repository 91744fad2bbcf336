name: {en: Top Rope, es: Tercera cuerda, fr: Troisième corde}
number: NS07
character: sol
when: my-activation
played-by: sol
do:
  - place: {who: self, to: {range: 1-3}}
  - damage: {who: {one: enemies, range: 1}, amount: 1}
flavor:
  en: What goes up comes down *on you*.
  es: Todo lo que sube cae *sobre ti*.
  fr: Ce qui monte retombe *sur vous*.
