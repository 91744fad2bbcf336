name: Blocked hexes and characters stop sight, and obstacles don't
home: {8-ball: [0, 0], gata: [0, -1]}
away: {lunah: [0, 4], parvati: [0, -2], hexx3r: [-2, 2]}
terrain: {barrier: [[-1, 1]]}
expect:
  sight:
    - {from: 8-ball, to: lunah, is: blocked}  # 0,2 is blocked
    - {from: 8-ball, to: parvati, is: blocked}
    - {from: 8-ball, to: hexx3r, is: clear, cover: true}
