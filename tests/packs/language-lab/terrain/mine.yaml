name: Mine
occupant:
  triggers:
    - when: my-movement
      if: {not: {self: {side-of: imposer}}}
      do:
        - lift: {terrain: mine, at: {range: 0}}
        - lose: {movement-points: all}
        - damage: {who: self}
