# An ally in the infirmary that has not had its turn this round moves to the bench with damage
# equal to its health minus 1, and no -2 Energy.
name: Encore
character: diva
when: my-activation
do:
  - choose: {who: {one: allies, where: infirmary, activated: false}}
  - revive: {who: chosen, damage: {per: health, of: chosen, beyond: 1}}
