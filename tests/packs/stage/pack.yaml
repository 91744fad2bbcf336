format: 1
id: stage
name: Stage
description: An open board, and a stagehand whose actions bring about every moment.
requires: [language-lab, team-play]
