name: Two Owls
format: two-against-two
characters:
  maximus: [block-maximus, scram]
  lunah: [holographic-sight, snake-bite]
captain: maximus
secondaries: [headhunter, recon]
partner:
  characters:
    hexx3r: [access-denied, ragdoll]
    parvati: [nanoid-cloud, field-analysis]
