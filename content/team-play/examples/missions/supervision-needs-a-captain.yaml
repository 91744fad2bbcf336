name: A marker held with no captain lends no initiative
scenario: control-nexus
home: {characters: {gata: [0, 1], lunah: [2, 0]}, captain: lunah}
play: [objectives]
expect:
  home: {holds: [5]}
  initiative: {gata: 7, lunah: 5}
