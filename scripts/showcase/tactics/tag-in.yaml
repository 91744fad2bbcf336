name: {en: Tag In, es: Relevo, fr: Relais}
number: NS10
character: sol
when: my-activation
played-by: sol
do:
  - swap: {who: self, with: {one: allies, range: 1-3}}
