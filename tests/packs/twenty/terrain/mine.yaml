# An enemy that enters a Mine's hex takes 1 damage and loses all its movement points; remove the Mine.
# Not exact: a displacement that only passes over the hex leaves it alone.
name: Mine
occupant:
  triggers:
    - &blast
      when: my-movement
      if: {not: {self: {side-of: imposer}}}
      do:
        - lift: {terrain: mine, at: {range: 0}}
        - lose: {movement-points: all}
        - damage: {who: self}
    - {<<: *blast, when: my-displacement}
    - {<<: *blast, when: my-placement}
