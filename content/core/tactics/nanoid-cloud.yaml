name: {en: Nanoid Cloud, es: Nube de Nanoides, fr: Nanoid Cloud}
number: "036"
character: parvati
when: my-activation
do:
  - heal: {who: {all: allies}, amount: 1}
