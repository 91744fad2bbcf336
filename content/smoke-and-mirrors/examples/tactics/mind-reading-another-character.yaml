name: A borrowed tactic that names the rival's character can't be played without that character
shows: [mind-reading]
home:
  characters: {taowu: [0, 0]}
  hand: [mind-reading]
away:
  characters: {mushashi: [-4, 4]}
  discards: [kaze-do]
script:
  - play mind-reading
  - not-offered: [play kaze-do]
expect:
  home: {hand: [kaze-do]}
