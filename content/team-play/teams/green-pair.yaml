name: {en: Green pair, es: Pareja Verde, fr: Duo vert}
format: two-against-two
characters:
  maximus: [block-maximus, scram]
  lunah: [holographic-sight, snake-bite]
partner:
  characters:
    hexx3r: [access-denied, ragdoll]
    parvati: [nanoid-cloud, field-analysis]
