# Each case has tactics, which are played in one's activation unless they say otherwise, and a rule
# example or a stretch of the text of the tactic `a`.

out of range is not in range:
  tactics:
    a:
      do:
        - extend:
            until: round-ends
            always: [damage: {who: {all: enemies, in-range: false}}]
  prints: each enemy out of range
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: [1, 0], lunah: [-3, 3]}
    script: [play a, misdirection > parvati, roll: "orange blank, yellow blank"]
    expect: {damage: {parvati: 0, lunah: 1}}

a piece that is not another is oneself:
  tactics:
    a: {do: [for-each: {who: {all: allies}, do: [heal: {who: each, if: {each: {other: false}}}]}]}
  example:
    home: {characters: {gata: {at: [0, 0], damage: 1}, lunah: {at: [1, 0], damage: 1}}, hand: [a]}
    script: [play a]
    expect: {damage: {gata: 0, lunah: 1}}

tokens are counted before any is imposed:
  tactics:
    a:
      do:
        - impose:
            state: poisoned
            who: {all: enemies}
            amount: {per: token, of: {all: enemies}}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: {at: [1, 0], states: [dazzled]}, lunah: [-3, 3]}
    script: [play a]
    expect: {states: {parvati: [dazzled, poisoned], lunah: [poisoned]}}

a price of two payments is met whole or not at all:
  tactics:
    a: {do: [score: {}, pay: {action-points: 3}, pay: {action-points: 3}, score: {}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    script: [play a]
    expect: {action-points: 5, home: {points: 1}}

an open payment leaves enough for the rest:
  tactics:
    a:
      do: [pay: {action-points: any}, pay: {action-points: 3}, score: {points: that-much}]
  prints: Spend X action points and spend 3 action points to score X victory points.
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    script: [play a, options: ["0", "1", "2"], "2"]
    expect: {action-points: 0, home: {points: 2}}

nothing is paid for what would do nothing:
  tactics:
    a: {do: [score: {}, pay: {action-points: 2}, heal: {who: self}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    script: [play a]
    expect: {action-points: 5}

a discard that is paid can be taken back:
  tactics:
    a: {do: [pay: {tactics: 1}, take: {}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a, dodge]}
    script: [play a]
    expect: {home: {hand: [dodge], discards: [a]}}

one good choice is enough:
  tactics:
    a: {do: [choose: {who: {one: enemies}}, damage: {who: chosen, if: {not: {chosen: {damaged: true}}}}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: {at: [1, 0], damage: 1}, lunah: [-3, 3]}
    script: [play a > lunah]
    expect: {damage: {parvati: 1, lunah: 1}}

a ban on targeting lets a whole group through:
  tactics:
    a:
      do:
        - forbid: {who: {all: enemies}, to: be-targeted, until: round-ends}
        - damage: {who: {one: enemies}}
        - impose: {state: dazzled, who: {all: enemies}}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: [1, 0]}
    script: [play a]
    expect: {damage: {parvati: 0}, states: {parvati: [dazzled]}}

a ban on gaining dice stops a passive's too:
  tactics:
    a:
      do:
        - modify-pool: {add: [red], until: round-ends}
        - forbid: {to: gain-dice, until: round-ends}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: [1, 0]}
    script: [play a, misdirection > parvati, roll: "orange blank, yellow blank"]
    expect: {action-points: 4}

a ban on rerolls is on whoever rerolls:
  tactics:
    a: {do: [forbid: {to: reroll, until: round-ends}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a, spot-an-opening]}
    away: {parvati: [1, 0]}
    script:
      - play a
      - contender > parvati
      - roll: orange S
      - roll: green blank, blue blank
    expect: {damage: {parvati: 1}, home: {hand: [spot-an-opening]}}

an obstacle that can't be moved isn't lifted elsewhere:
  tactics:
    a:
      do:
        - forbid: {who: {all: obstacles}, to: be-moved, until: round-ends}
        - lift: {terrain: barrier, to: {range: 1}}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    terrain: {barrier: [[2, 2]]}
    script: [play a]
    expect: {terrain: {barrier: [[2, 2]]}}

a resisted state is not had from the infirmary:
  tactics:
    a: {do: [resist: {who: {all: allies}, states: [minus-2-energy], until: game-ends}]}
  example:
    play: [gata, recovery]
    home: {characters: {gata: [0, 0], lunah: infirmary}, hand: [a]}
    script: [play a, end]
    expect: {at: {lunah: bench}, states: {lunah: []}}

the hex of a fragged piece can be taken:
  tactics:
    a: {when: my-frag, do: [place: {who: self, to: {range: 0, from: target}}]}
  prints: on the hex of the fragged character
  example:
    home: {characters: {8-ball: [0, 0]}, hand: [a]}
    away: {parvati: {at: [-3, 3], damage: 2}}
    script: [contender > parvati, roll: orange S, roll: "green blank, blue blank", play a]
    expect: {at: {8-ball: [-3, 3]}}

an extension's payment is not the action's:
  tactics:
    a:
      do:
        - extend:
            until: round-ends
            on-success: [pay: {state: focused}, draw: {}]
        - extend: {until: round-ends, on-success: [score: {}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a], deck: [dodge]}
    away: {parvati: [1, 0]}
    script: [play a, misdirection > parvati, roll: "orange S, yellow blank", apply]
    expect: {home: {points: 1, hand: 0}}

a declined may doesn't use up the once:
  tactics:
    a:
      do:
        - later:
            until: round-ends
            trigger: {when: after-my-action, do: [may: [score: {}]]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    script: [play a, move, pass, move, apply]
    expect: {home: {points: 1}}

two numbers have two letters:
  tactics:
    a:
      when: my-damage-incoming
      if: {count: that-much, is: 2+}
      do: [pay: {tactics: any}, prevent: {amount: that-much}]
  prints: |
    (When you would take X [damage])
    If X is 2 or more, discard Y tactics to prevent Y of that [damage].

two chosen enemies have two labels:
  tactics:
    a:
      do:
        - choose: {who: {one: enemies}}
        - may: [choose: {who: {one: enemies, next-to: chosen}}, displace: {who: chosen}]
        - damage: {who: chosen}
  prints: |
    Choose an enemy (A).
    You may do this:
      1. Choose an enemy (B) next to enemy A.
      2. Displace enemy B.
    Deal 1 [damage] to enemy A.

a count for one piece is a letter:
  tactics:
    a: {do: [damage: {who: {one: enemies}, amount: {per: {all: allies}}}]}
  prints: Deal X [damage] to an enemy (X is 1 for each ally).

minions and health read as on a card:
  tactics:
    a:
      do:
        - heal: {who: {all: allies, is: minions}}
        - dismiss: {who: {all: allies, minion: drone}}
        - damage: {who: {one: enemies, health: 0-4}}
  prints: >-
    Remove 1 [damage] from each allied minion. Remove each allied Drone minion from the board.
    Deal 1 [damage] to an enemy whose full [health] is 4 or less.

a paid action is not called free:
  tactics:
    a: {do: [pay: {action-points: 3}, perform: {who: self, action: attacks}]}
  prints: Spend 3 action points to perform an attack without paying its cost.

an action changes its pool before a tactic does:
  tactics:
    a: {do: [extend: {until: round-ends, always: [convert: {from: yellow, to: red, amount: all}]}]}
  prints: into [red] (before any tactic or skill)
  example:
    home: {characters: {gata: [0, 0]}, hand: [a, focus]}
    away: {parvati: [1, 0]}
    script: [play a, misdirection > parvati, play focus, roll: "orange blank, red blank, yellow blank"]
    expect: {action-points: 4}

the active character of a lasting effect stays who it was:
  tactics:
    a:
      when: enemy-activation
      played-by: gata
      do: [limit-targets: {to: active, until: round-ends}]
  prints: this activation’s character
  example:
    play: [lunah, gata]
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {lunah: [-3, 3], parvati: [1, 0]}
    script: [play a, end, contender, roll: orange S, roll: "green blank, blue blank"]
    expect: {damage: {lunah: 1, parvati: 0}}

a ban that answers damage stops that damage:
  tactics:
    a: {when: my-damage-incoming, do: [forbid: {to: take-damage, until: round-ends}]}
  example:
    home: {8-ball: [0, 0]}
    away: {characters: {parvati: [1, 0]}, hand: [a]}
    script: [contender > parvati, roll: orange S, roll: "green blank, blue blank", play a]
    expect: {damage: {parvati: 0}}

poison hurts on the bench:
  tactics:
    a: {do: [turn: {who: {all: enemies, where: bench}, to: blue}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: {at: bench, states: [poisoned]}}
    script: [play a]
    expect: {damage: {parvati: 1}, states: {parvati: []}}

what follows an if starts a new line:
  tactics:
    a: {do: [draw: {if: {underdog: true}}, score: {}]}
  prints: |
    If you are the Underdog, draw 1 tactic.
    Score 1 victory point.

a minion has no activation to come:
  tactics:
    a: {do: [damage: {who: {all: enemies, activated: false}, amount: 2}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {characters: {parvati: [1, 0]}, minions: {drone: [[0, 1]]}}
    script: [play a]
    expect: {damage: {parvati: 2}, minions: {drone: [[0, 1]]}}

a fourth die of a colour is dropped:
  tactics:
    a: {when: before-my-roll, do: [add: {dice: [yellow, yellow, yellow]}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a, focus]}
    away: {parvati: [1, 0]}
    script:
      - misdirection > parvati > play a > play focus
      - roll: orange blank, yellow blank, yellow blank, yellow blank
    expect: {home: {hand: 0}}

a piece performs only an action that it has:
  tactics:
    a: {do: [perform: {who: {one: allies}, action: vade-retro}]}
  prints: Vade Retro (only if it has that action) without

anyone performs a common action:
  tactics:
    a: {do: [perform: {who: {one: allies}, action: contender}]}
  prints: Contender without

beside a group, the target is said to be the action's:
  tactics:
    a: {when: after-enemy-attack, do: [for-each: {who: {all: allies}, do: [heal: {who: target}]}]}
  prints: that action’s target

a roll for an action is its performer's:
  tactics:
    a: {when: before-enemy-roll, action: contender, do: [draw: {}]}
  prints: roll when performing Contender

ignoring an obstacle is only seeing through it:
  terrain:
    screen: {obstacle: true, stops-sight: true}
  tactics:
    a: {do: [ignore: {what: screen, until: round-ends}]}
  prints: you can see through
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: [-2, 2]}
    terrain: {screen: [[-1, 1]]}
    script: [play a]
    expect: {sight: [{from: gata, to: parvati, is: clear}]}

a draw that enemies don't yield is not the rival's:
  tactics:
    a: {do: [forbid: {who: {all: enemies}, to: yield-tactic, until: round-ends}]}
  prints: nobody draws a tactic for fragging

where the rival decides, you are still the holder:
  tactics:
    a:
      do:
        - later:
            until: round-ends
            trigger:
              when: turn-starts
              used-by: rival
              may: [modify: {attribute: speed, by: 1, until: turn-ends}]
  prints: “you” is still this card’s character

a moment of anybody's roll comes for both rollers:
  tactics:
    a: {do: [grant: {until: round-ends, trigger: {when: after-any-switches, do: [draw: {}]}}]}
  prints: once for each who rolls

a healing moment is about who is healed:
  tactics:
    a: {when: my-healing, do: [draw: {}]}
  prints: you are healed of

two counts are compared:
  tactics:
    a: {do: [{score: {points: 2, if: {count: {per: rival-point, beyond: {per: point}}, is: 1+}}}, draw: {}]}
  prints: the number of the rival’s victory points is greater than the number of your side’s
  example:
    home: {characters: {gata: [0, 0]}, hand: [a, a], deck: [dodge, dodge], points: 1}
    away: {characters: {parvati: [-2, 2]}, points: 3}
    script: [play a, play a]
    expect: {home: {points: 3}}

one for every two:
  tactics:
    a: {do: [score: {points: {per: damage, every: 2}}]}
  prints: for each full 2 in the [damage] on
  example:
    home: {characters: {maximus: {at: [0, 0], damage: 3}}, hand: [a]}
    script: [play a]
    expect: {home: {points: 1}}

a straight row:
  tactics:
    a: {do: [damage: {who: {all: enemies, in-line-with: self}}]}
  prints: each enemy in a straight row with
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: [-2, 2], lunah: [1, 1]}
    script: [play a]
    expect: {damage: {parvati: 1, lunah: 0}}

whose token it is:
  tactics:
    a:
      do:
        - put: {terrain: smoke, at: {hex: [-2, 2]}}
        - damage: {who: {all: enemies, in: smoke, put-by: self}}
  prints: (put by
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {parvati: [-2, 2], lunah: [1, 1]}
    terrain: {smoke: [[1, 1]]}
    script: [play a]
    expect: {damage: {parvati: 1, lunah: 0}}

another range is for an action with a target:
  tactics:
    a: {do: [perform: {who: self, action: actions, range: 1-6}]}
  prints: (one with a target)

another player's choices stay theirs:
  tactics:
    a:
      do:
        - later:
            until: round-ends
            trigger:
              when: turn-ends
              used-by: rival
              may: [heal: {who: {all: enemies}}, may: [damage: {who: {all: allies}}]]
  prints: hat player may deal

a moment's roll is its subject's:
  tactics:
    a: {when: enemy-damage-taken, roll: [attack], do: [draw: {}]}
  prints: in any attack roll of their own

what is lent in a roll says that it misses that roll:
  tactics:
    a:
      when: after-my-dice
      do: [grant: {switch: {spend: [block], do: [score: {}]}, until: round-ends}]
  prints: tarting after this roll

other says than whom:
  tactics:
    a: {when: enemy-healing, played-by: gata, do: [damage: {who: {all: characters, other: true}}]}
  prints: each character other than Gata

a resource can be gained out of turn:
  tactics:
    a: {do: [perform: {who: {one: allies, other: true}, action: wind-up}]}
  example:
    home: {characters: {gata: [0, 0], tinker: {at: [1, 0], resources: {charge: 0}}}, hand: [a]}
    script: [play a]
    expect: {resources: {tinker: {charge: 2}}}

a passive's roll is its holder's:
  tactics:
    a: {do: [modify: {attribute: damage-taken, to: 1, roll: [attack], until: round-ends}]}
  prints: in your attack rolls

a change to damage is in time during the roll:
  tactics:
    a:
      when: after-my-dice
      do: [draw: {}, modify: {attribute: damage-dealt, by: 1, until: round-ends}]
  prints: Draw 1 tactic. This round, any

an extension made during an action waits for the next:
  tactics:
    a: {when: my-damage-dealt, do: [extend: {always: [score: {}], until: round-ends}]}
  prints: from the next one declared

all of a resource is paid:
  tactics:
    a: {do: [pay: {resource: charge, amount: all}, score: {points: that-much}]}
  example:
    home: {characters: {tinker: [0, 0]}, hand: [a]}
    script: [play a]
    expect: {resources: {tinker: {charge: 0}}, home: {points: 3}}

a contest says whom it takes:
  tactics:
    a: {when: any-activation, do: [contest: {dice: [red], against: active, pool: brawn, on-success: [draw: {}]}]}
  prints: (no roll unless that is an enemy character)

the player picks the order in which pieces are moved:
  tactics:
    a: {do: [for-each: {who: {all: enemies}, do: [push: {who: each, away-from: self}]}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    away: {characters: {maximus: [0, -1], parvati: [0, -2]}}
    script: [play a, parvati]
    expect: {at: {maximus: [0, -2], parvati: [0, -3]}}

a tactic in another's roll says who you are:
  tactics:
    a: {when: after-enemy-dice, do: [heal: {who: self}]}
  prints: Here “you” is your rolling or active character

an answer to damage on its way doesn't answer itself:
  tactics:
    a:
      do:
        - grant: {until: round-ends, trigger: {when: any-damage-incoming, do: [damage: {who: self}]}}
        - damage: {who: {one: enemies}}
  example:
    home: {characters: {maximus: [0, 0]}, hand: [a]}
    away: {parvati: [1, 0]}
    script: [play a]
    expect: {damage: {maximus: 1, parvati: 1}}

a critical block that a switch has a use for can be kept out of its price:
  tactics:
    a:
      do:
        - grant:
            until: round-ends
            switch: {spend: [block], do: [score: {points: {per: critical-block}}]}
  example:
    home: {characters: {parvati: [0, 0]}, hand: [a]}
    away: {lunah: [-3, 3]}
    play: [parvati, lunah]
    script:
      - play a
      - end
      - contender > parvati
      - roll: orange blank
      - roll: green CD, blue D
      - pass
      - buy a.do-1.switch > 0 critical
      - pass
    expect: {home: {points: 1}}

the player picks the order in which a group acts:
  tactics:
    a: {do: [perform: {who: {all: allies}, action: contender}]}
  example:
    home: {characters: {maximus: [0, 0], lunah: [2, -1]}, hand: [a]}
    away: {parvati: {at: [1, 0], damage: 2}}
    script:
      - play a
      - options: [maximus, lunah]
      - stop

nobody pays for what can change nothing:
  tactics:
    a:
      do:
        - grant:
            until: round-ends
            trigger: {when: my-actions-end, do: [pay: {damage: 1}, damage: {who: {one: minions}}]}
  example:
    home: {characters: {gata: [0, 0]}, hand: [a]}
    script: [play a, end]
    expect: {damage: {gata: 0}}

what follows another's action is not run on as theirs:
  tactics:
    a:
      do:
        - grant:
            until: round-ends
            trigger: {when: my-actions-end, do: [perform: {who: {one: enemies}}, score: {}]}
  prints: 2. Score 1 victory point.

copies of a passive that depends on what it changes leave each other out:
  tactics:
    a:
      do:
        - for-each:
            who: {all: characters}
            do: [modify: {who: {all: allies, speed: 0-4}, attribute: speed, by: 1, until: round-ends}]
  example:
    home: {characters: {maximus: [0, 0]}, hand: [a]}
    away: {parvati: [1, 0], lunah: [-3, 3]}
    script: [play a]
    expect: {speed: {maximus: 6}}  # 3, and 1 for each copy
