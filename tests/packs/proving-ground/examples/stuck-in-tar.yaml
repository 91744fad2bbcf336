name: A push ends where the piece can't be moved
shows: [weathercock.blow]
home: {weathercock: [-1, 0]}
away: {lunah: [0, 0]}
terrain: {tar: [[1, 0]]}
script: [blow]
expect: {at: {lunah: [1, 0]}}
