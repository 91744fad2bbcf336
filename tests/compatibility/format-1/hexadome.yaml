paper: letter
backs: long-edge
back-offset: 1,0
size: {tactic: poker}
