name: Pack Howl draws in the allies that she picks, seen or not
shows: [selene.pack-howl]
home: {selene: [0, 0], tinker: [3, -3], croupier: [2, -4], diva: [-5, 5]}
away: {parvati: [7, 0]}
script:
  - pack-howl
  - roll: yellow S!!, yellow blank
  - apply
  - offered: [tinker, croupier]
  - not-offered: [selene, diva]
  - tinker
  - pass
expect:
  at: {tinker: [2, -2], croupier: [2, -4]}
