# Never edit this pack or ../game.json: they prove that a replay of format 1 still opens.
# Its id is core so that it draws nothing from the shipped core box, whose cards may change.
format: 1
id: core
name: Frozen
