# An enemy that enters a Mine's hex takes 1 damage and loses all its movement points; remove the Mine.
name: Mine
occupant:
  triggers:
    - when: my-arrival
      if: {not: {self: {side-of: imposer}}}
      do:
        - lift: {terrain: mine, at: {range: 0}}
        - lose: {movement-points: all}
        - damage: {who: self}
