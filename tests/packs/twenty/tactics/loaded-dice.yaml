# In your roll, before critical blocks, turn one of your non-red dice to the face of your choice.
name: Loaded Dice
character: croupier
when: after-my-dice
do:
  - set-face: {except: red}
