name: Sanatur a Deo may leave Murtair his damage, and so his Fury
shows: [mendoza.sanatur-a-deo]
home:
  characters:
    mendoza: {at: [0, 0], damage: 1}
    murtair: {at: [1, 0], damage: 2}
script:
  - mendoza > pass
expect:
  damage: {mendoza: 0, murtair: 2}
  initiative: {murtair: 5}
