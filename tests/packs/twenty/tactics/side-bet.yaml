# After planning, name an enemy. If it is in the infirmary at this round's Objectives phase,
# score 1 point; otherwise the rival draws a tactic.
name: Side Bet
character: croupier
when: planning-ends
do:
  - choose: {who: {one: enemies, where: board-or-bench}}
  - later:
      until: round-ends
      trigger:
        when: objectives-start
        do:
          - score: {if: {chosen: {where: infirmary}}}
          - draw: {player: rival, if: {not: {chosen: {where: infirmary}}}}
