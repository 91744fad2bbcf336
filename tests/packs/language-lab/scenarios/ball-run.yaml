name: Ball Run
board: hexadome
terrain: {ball: [[0, 0]]}
events:
  drift:
    name: Drift
    when: objectives-start
    do:
      - displace: {who: {all: obstacles, obstacle: barrier}, towards: {hex: [0, 0]}}
scoring:
  - {points: 2, if: {some: {one: allies, carrying: ball, outside: own}}}
  - {points: 1, count: {per: {all: allies, next-to: {one: obstacles}}}, is: each}
