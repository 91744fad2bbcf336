name: The side that is flipped up misses that moment
shows: [weathercock.veer, weathercock.reverse.blow, weathercock.reverse.veer-back]
home: {weathercock: [-1, 0]}
away: {lunah: [0, 0]}
script: [blow, expect: {speed: {weathercock: 6}}, blow]
expect: {speed: {weathercock: 4}}
