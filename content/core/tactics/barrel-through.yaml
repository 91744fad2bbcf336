name: {en: Barrel Through, es: ¡Pista que voy!, fr: Barrel Through}
number: "024"
character: 8-ball
when: any-displacement
do:
  - displace: {who: that}
