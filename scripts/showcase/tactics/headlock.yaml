name: {en: Headlock, es: Candado, fr: Clé de tête}
number: NS08
character: sol
when: my-activation
played-by: sol
do:
  - impose: {state: immobilized, who: {one: enemies, range: 1}}
