name: The players draft in turn, then pick two tactics for each character
draft: [mushashi, 8-ball, lunah, gata, parvati, wild-bill, hexx3r, maximus]
play: set-up
script:
  - lot: 2
  - away: gata
  - not-offered: [gata]
  - home: maximus
  - away: mushashi
  - home: lunah
  - away: wild-bill
  - home: parvati
  - away: hexx3r
  - home: 8-ball
  - options: [block-maximus, scram, freeze, adamantine]
  - home: scram > freeze
  - home: ricochet > snake-bite > reset-2-0 > nanoid-cloud > badass-boom > dance-for-me
  - away: swerve > quicksilver > sora-do > kaze-do
  - away: ace-of-spades > ace-of-clubs > untouchable > ragdoll
  - pass > pass  # no redraws
  - stop
expect:
  underdog: home  # 17 initiative against 24
  home: {hand: 4, deck: 14}
  away: {hand: 4, deck: 14}
