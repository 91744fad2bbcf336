name: A benched character enters in its side’s zone
scenario: control-nexus
home: {zone: "2", characters: {gata: bench}}
play: [gata]
script:
  - options: ["-7,7", "-6,7", "-8,7", "-7,6", "-7,8", "-6,6", "-8,8"]
  - -7,7 > end
expect:
  at: {gata: [-7, 7]}
