name: {en: Green team, es: Equipo Verde, fr: Équipe verte}
characters:
  maximus: [block-maximus, scram]
  lunah: [holographic-sight, snake-bite]
  hexx3r: [access-denied, ragdoll]
  parvati: [nanoid-cloud, field-analysis]
