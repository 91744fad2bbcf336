# Round 1 as the game's How to Play booklet narrates it. The choices, hands and results are the
# booklet's. The hexes and most faces are ours, picked so that every narrated step is legal.
name: The booklet's tutorial round
shows:
  - 8-ball.eat-my-fa-jing.switches-1
  - hexx3r.vade-retro
  - hexx3r.switches-1
  - take-aim
  - mushashi.kaze-tachinu
  - wild-bill.dead-mans-hand
  - parvati.medikit
  - lunah.marksmanship
  - lunah.veteran-sniper
  - gata.freerun
  - swerve
  - gata.misdirection
rules: original
scenario: assault
home:
  team: green
  hand: ["no", field-analysis, take-aim, catch-your-breath]
  deck: [scram]
away:
  team: orange
  hand: ["no", swerve, take-aim, catch-your-breath]
  deck: [mizu-do]
play: [set-up, round]
script:
  - pass > pass  # no redraws
  - expect: {underdog: home}
  - home: 6 > me
  - maximus > 5,0 > 8-ball > -6,1
  - hexx3r > 5,1 > mushashi > -5,-1
  - parvati > 6,-1 > wild-bill > -6,0
  - lunah > 6,1 > gata > -7,2
  - home: maximus > hexx3r > parvati > lunah
  - away: 8-ball > mushashi > wild-bill > gata

  # Turn 1. Green keeps Field Analysis all round, and Take Aim in each of its rolls.
  - home: pass
  - home: me  # a tie, so the Underdog says
  - move > walk > 2,1 > move > walk > -1,1 > end
  - move > walk > -4,1
  - eat-my-fa-jing > maximus
  - home: me > pass
  - away: pass
  - roll: orange SS!, blue S
  - roll: green blank, blue SD!
  - away: me > buy eat-my-fa-jing.switches-1 > -2,2
  - home: pass  # Maximus keeps his blocks
  - expect: {damage: {maximus: 1, 8-ball: 1}, action-points: 1}
  - end

  # Turn 2
  - home: pass
  - away: rival
  - move > walk > 2,0
  - vade-retro > maximus > me > pass
  - roll: yellow S!!, yellow blank, yellow blank
  - apply > -1,1
  - vade-retro > maximus > me > pass
  - roll: yellow S!!, yellow D!, yellow blank
  - buy switches-1 > 1,1
  - apply > 0,0
  - vade-retro > maximus > me > pass
  - roll: yellow S!!, yellow S!!, yellow blank
  - apply > -1,0
  - end
  - move > walk > -1,-1
  - ken-no-sen > maximus
  - home: rival
  - away: play take-aim
  - home: pass > pass  # neither No! nor a Take Aim of its own
  - roll: red S!, orange SD, orange SD!, blue S
  - roll: green DD!, blue blank
  - away: me > buy switches-1 > buy switches-1
  - home: pass
  - away: use kaze-tachinu > 1,0
  - expect: {damage: {maximus: 4, mushashi: 0}}
  - end

  # Turn 3
  - home: pass
  - away: me
  - move > walk > -5,2
  - twin-pistols > hexx3r
  - home: pass  # Implacable
  - home: me > pass
  - roll: red S!, orange S, orange blank, black blank
  - roll: blue blank, yellow D!, black blank
  - away: me > use dead-mans-hand > catch-your-breath
  - home: pass
  - expect:
      at: {hexx3r: infirmary}
      away: {frags: 1, hand: ["no", swerve, mizu-do]}
  - end
  - move > walk > 2,-1
  - move > walk > me > pass
  - roll: orange S
  - roll: blue D, orange blank
  - away: pass  # Mushashi keeps the block that holds her
  - expect: {at: {parvati: [2, -1]}, movement-points: 0}
  - medikit > maximus > me > pass
  - roll: orange SS!
  - pass > apply > end

  # Turn 4
  - home: pass
  - away: rival
  - called-shot > mushashi
  - home: me > use veteran-sniper > 1 > pass
  - roll: red S!, orange SS!, orange SS!
  - roll: green CD, blue SD
  - away: orange SS!
  - home: buy switches-1
  - expect: {at: {mushashi: infirmary}, action-points: 2}
  - end
  - move > walk > -5,3
  - freerun > barrier@-4,3 > -3,2
  - walk > -2,1
  - expect: {movement-points: 0}
  - move > freerun > maximus > 0,0
  - away: play swerve
  - home: pass
  - away: 1,-1
  - misdirection > parvati
  - roll: orange S, yellow S!!
  - buy switches-1 > 0,0
  - apply > end

  # Objectives: Maximus and Gata are in the zone, and the new Underdog moves it.
  - away: "1"
expect:
  at: {hexx3r: bench, mushashi: bench}
  damage: {maximus: 3, 8-ball: 1, lunah: 1, parvati: 0, wild-bill: 0, gata: 0}
  states:
    parvati: [dazzled]
    hexx3r: [minus-2-energy]
    mushashi: [minus-2-energy]
  underdog: away
  home: {points: 1, frags: 1, hand: 7, deck: 11}
  away: {points: 1, frags: 1, hand: 4, deck: 11}
