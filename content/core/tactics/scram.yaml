name: {en: Scram!, es: ¡Largo!, fr: Scram!}
number: "048"
character: maximus
when: my-activation
do:
  - displace: {who: {all: pieces, range: 1}}
