name: Doumu's Gift goes next to a blocked hex in range
shows: [bixie.doumus-gift]
home: {bixie: [0, 0]}
script:
  - doumus-gift
  - offered: ["-3,0", "0,3", "2,-3"]      # behind -2,0, 0,2 and 1,-2
  - not-offered: ["1,0", "-3,3"]          # next to no blocked hex
  - -3,0
expect:
  at: {bixie: [-3, 0]}
