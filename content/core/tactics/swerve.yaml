name: {en: Swerve, es: Derrape, fr: Swerve}
number: "031"
character: gata
when: my-activation
do:
  - displace: {who: self}
