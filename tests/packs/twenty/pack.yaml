# Abilities that were invented in prose, with no thought for the language, and then written in it.
# The prose stands above each. One can't be said: setting a rolled die aside for a later roll.
format: 1
id: twenty
name: Twenty
