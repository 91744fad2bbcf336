# Samples for docs/language.md, by part and field. Each is a step, or a trigger if it has `when`.
# A verb or field without one stops the page from being written.

first:
  - "damage: {who: target, amount: 2}"
  - "heal: {who: {one: allies, range: 0-3}}"
  - "impose: {state: dazzled, who: target}"
  - "clear: {who: self}"
  - "displace: {who: target, amount: 2}"
  - "place: {who: self, to: {range: 1-3}}"
  - "add: {dice: [orange]}"
  - "cancel: {symbol: block}"
  - "gain: {movement-points: 2}"
  - "draw: {tactics: 1}"
  - "modify: {attribute: speed, by: 1, until: round-ends}"
  - "[pay: {action-points: 1}, heal: {who: self, if: {self: {in: smoke}}}]"

verbs:
  damage:
    - "damage: {who: {one: enemies, range: 1-3}, amount: 2}"
    - "damage: {who: {all: enemies, range: 1}, amount: 3, shared: true}"
  heal: ["heal: {who: {all: allies, range: 0-2}, amount: 1}", "heal: {who: self, amount: all}"]
  frag: ["frag: {who: {one: enemies, range: 1, damage: 3+}}"]
  prevent: ["{when: my-damage-incoming, once-per: round, may: [prevent: {amount: 1}]}"]
  redirect: ["{when: ally-defense-declared, of: {range: 1}, may: [redirect: {to: self}]}"]
  displace:
    - "displace: {who: self}"
    - "displace: {who: target, amount: 2, away-from: self}"
    - "displace: {who: {all: obstacles}, towards: {zone: scoring}}"
    - "displace: {who: target, then: [impose: {state: dazzled, who: each, if: {each: {in: smoke}}}]}"
  push:
    - "push: {who: target, amount: 2, away-from: self, if-stopped: [damage: {who: each}]}"
  revive: ["revive: {who: {one: allies, where: infirmary}, damage: 2}"]
  set-face: ["set-face: {except: red}"]
  contest: ["contest: {dice: [red], against: target, pool: brawn, on-success: [displace: {who: target}]}"]
  place: ["place: {who: self, to: {range: 2-4}}", "place: {who: target, to: {next-to: self}}"]
  swap: ["swap: {who: self, with: {one: allies, range: 1-5}}"]
  impose:
    - "impose: {state: dazzled, who: target}"
    - "impose: {state: poisoned, who: target, amount: 2}"
    - "impose: {state: hidden, who: self, until: turn-ends}"
  clear:
    - "clear: {who: target}"
    - "clear: {who: self, state: burning, amount: 1}"
    - "clear: {who: {all: enemies}, imposed-by: self}"
  turn:
    - "turn: {who: target, to: red}"
    - "turn: {who: target, amount: 1}"
  transfer: ["transfer: {who: self, to: target, amount: 1}"]
  flip: ["flip: {who: self}"]
  add: ["add: {dice: [orange, success]}", "add: {dice: [black], times: {per: damage, max: 2}}"]
  replace: ["replace: {dice: [red, red]}"]
  convert: ["convert: {from: yellow, to: red}", "convert: {from: special, to: block, amount: all}"]
  keep: ["keep: {who: target, one-of: [green, blue]}"]
  drop: ["drop: {amount: 1, dice: [green]}"]
  reroll: ["reroll: {amount: {up-to: 2}}"]
  cancel: ["cancel: {symbol: block}", "cancel: {who: self, symbol: success, chosen-by: rival}"]
  roll: ["roll: {dice: [yellow], on-success: [draw: {}], otherwise: [discard: {}]}"]
  gain:
    - "gain: {action-points: 1}"
    - "gain: {movement-points: {per: speed}}"
    - "gain: {resource: charge, amount: 2}"
  lose:
    - "{when: enemy-actions-start, of: {range: 1}, do: [lose: {who: that, action-points: 1}]}"
    - "lose: {who: target, resource: charge, amount: all}"
  tally: ["tally: {dice: [yellow], per-success: [draw: {}], per-special: [discard: {}]}"]
  throw:
    - "throw: {sides: 3, do: [damage: {who: target, amount: that-much}]}"
    - "throw: {below: {per: round}, do: [draw: {}]}"
  regain: ["{when: any-command-points-spent, once-per: round, do: [regain: {command-points: 1}]}"]
  score: ["score: {points: 1}"]
  pay:
    - "[pay: {tactics: 1}, heal: {who: self}]"
    - "[pay: {movement-points: {up-to: 3}}, add: {dice: [orange], times: that-much}]"
    - "[pay: {state: focused}, draw: {tactics: 2}]"
    - "[pay: {resource: charge, amount: any}, damage: {who: target, amount: that-much}]"
    - "[pay: {state: any}, heal: {who: self}]"
  draw: ["draw: {tactics: 2}"]
  discard: ["discard: {player: rival, at-random: true}"]
  take:
    - "take: {from: deck}"
    - "take: {from: deck, top: 3}"
    - "take: {player: rival, from: hand, to: discards}"
    - "take: {from: discards, to: aside}"
    - "take: {player: either, from: deck, top: 3, to: their-hand}"
  return:
    - "return: {tactics: {up-to: 3}, from: discards}"
    - "return: {from: hand, tactics: any, redraw: true}"
  counter: ["{when: enemy-switch-bought, once-per: round, may: [counter: {}]}"]
  reorder: ["reorder: {player: rival}", "{when: my-initiative-revealed, may: [reorder: {cards: revealed}]}"]
  put:
    - "put: {terrain: barrier, at: {range: 1}, until: round-ends}"
    - "put: {minion: drone, at: {range: 1-2}, amount: 2}"
    - "put: {terrain: snare, decoys: 2, at: {range: 1-3}}"
  lift:
    - "lift: {terrain: smoke, amount: all}"
    - "lift: {terrain: smoke, to: {range: 0-3}}"
    - "lift: {terrain: ball, at: {range: 0-1}, carried-by: self}"
  dismiss: ["dismiss: {who: {one: obstacles, range: 1}}"]
  may: ["may: [displace: {who: self}]"]
  all: ["all: {if: {underdog: true}, do: [draw: {}, heal: {who: self}]}"]
  either:
    - "either: [draw: {}, gain: {movement-points: 2}]"
    - "either: {chosen-by: rival, of: [draw: {}, damage: {who: target}]}"
  choose: ["[choose: {who: {one: enemies, range: 1-4}}, damage: {who: chosen}, displace: {who: chosen}]"]
  for-each: ["for-each: {who: {all: enemies}, do: [damage: {who: each, amount: {per: token, of: each}}]}"]
  later: ["later: {until: round-ends, trigger: {when: enemy-movement, do: [damage: {who: that}]}}"]
  perform:
    - "perform: {who: {one: allies, range: 1}, action: attacks}"
    - "{when: my-activation, may: [perform: {who: self, own-attack: {name: Kick, dice: [orange], range: 1}}]}"
    - "perform: {who: self, action: contender, afterwards: true, range: 1-2, from: target}"
  repeat: ["repeat: {target: other, optional: true}"]
  modify:
    - "modify: {who: {all: allies, range: 1-2}, attribute: speed, by: 1}"
    - "modify: {attribute: cost, action: attacks, by: -1, until: activation-ends}"
    - "modify: {attribute: damage-taken, by: -1, against: {all: enemies, range: 4+}}"
    - "modify: {attribute: damage-dealt, by: 1, through: actions, once-each: true}"
  modify-pool:
    - "modify-pool: {roll: defense, add: [black]}"
    - "modify-pool: {roll: agility, to: [red, orange]}"
  give-cover: ["give-cover: {who: {all: allies, range: 1}}"]
  deny-cover: ["deny-cover: {who: {all: enemies}, against: self}"]
  limit-sight: ["limit-sight: {who: target, beyond: 3, until: round-ends}"]
  conceal: ["conceal: {beyond: 4}"]
  expose: ["expose: {who: target, until: round-ends}"]
  ignore:
    - "ignore: {what: smoke}"
    - "ignore: {what: pieces}"
    - "ignore: {what: sight}"
  forbid:
    - "forbid: {to: be-moved, against: {all: enemies}}"
    - "forbid: {to: draw-tactics, player: rival, until: round-ends}"
    - "forbid: {who: target, to: attack, until: round-ends, ends-when: my-damage-taken}"
  resist: ["resist: {states: [poisoned, burning]}"]
  secure: ["secure: {if: {self: {damaged: false}}}"]
  require:
    - "require: {who: {all: enemies, range: 1}, to: attack}"
    - "require: {who: target, to: attack, at: self, timing: whenever-able, until: round-ends}"
    - "require: {to: act, action: move, timing: next-action, until: activation-ends}"
  limit-targets: ["limit-targets: {who: target, action: attacks, to: self, until: round-ends}"]
  widen-targets: ["widen-targets: {action: contender, to: {all: enemies, damaged: true}}"]
  silence: ["silence: {who: target, except: move, until: round-ends}"]
  grant:
    - "grant: {until: round-ends, trigger: {when: my-damage-dealt, do: [heal: {who: self}]}}"
    - "grant: {who: {all: allies}, switch: {spend: [special], do: [add: {dice: [block]}]}}"
    - "grant: {until: round-ends, attack: {name: Jab, cost: 1, dice: [yellow], range: 1}}"
  extend: ["extend: {action: attacks, on-success: [impose: {state: burning, who: target}]}"]
  lift-limit: ["lift-limit: {skill: dead-mans-hand, until: activation-ends}"]

Group:
  nearest-to: "damage: {who: {one: enemies, nearest-to: self}}"
  one: "displace: {who: {one: pieces}}"
  all: "heal: {who: {all: allies}}"
  several: "displace: {who: {several: obstacles}}"
  up-to: "damage: {who: {several: enemies, up-to: 2}}"

Area:
  range: "damage: {who: {one: enemies, range: 2-5}}"
  needs-sight: "damage: {who: {one: enemies, range: 2-5, needs-sight: false}}"
  from: "damage: {who: {all: enemies, range: 0-2, from: target}}"
  from-hex: "damage: {who: {all: enemies, range: 0-1, needs-sight: false, from-hex: {in: smoke}}}"
  next-to: "damage: {who: {one: enemies, next-to: {one: obstacles}}}"
  next-to-hex: "place: {who: self, to: {next-to-hex: {zone: scoring}}}"
  in-line-with: "damage: {who: {all: enemies, in-line-with: self}}"
  put-by: "damage: {who: {all: enemies, in: smoke, put-by: self}}"
  in-range: "damage: {who: {all: enemies, in-range: true}}"
  in: "heal: {who: {all: allies, in: smoke}}"
  zone: "displace: {who: {one: enemies, zone: scoring}}"
  outside: "place: {who: self, to: {range: 1-4, outside: scoring}}"

Spot:
  blocked: "place: {who: self, to: {next-to-hex: {blocked: true, range: 1-3}}}"
  holds: "put: {terrain: smoke, at: {holds: {one: allies}}}"
  free: "put: {terrain: smoke, at: {range: 1, free: true}}"
  marker: "heal: {who: self, if: {self: {range: 0-1, from-hex: {marker: held}}}}"
  hex: "put: {terrain: smoke, at: {range: 0-2, needs-sight: false, from-hex: {hex: [0, 0]}}}"
  any-of: "place: {who: self, to: {any-of: [in: smoke, zone: deployment]}}"

Filter:
  obstacle: "displace: {who: {one: obstacles, obstacle: barrier}}"
  carrying: "displace: {who: {one: allies, carrying: ball}}"
  with-resource: "damage: {who: {one: enemies, with-resource: charge}}"
  imposed-by: "damage: {who: {all: enemies, with-state: marked, imposed-by: self}}"
  captain: "add: {dice: [orange], if: {target: {captain: true}}}"
  with-state: "damage: {who: {one: enemies, with-state: [dazzled, taunted]}}"
  without-state: "heal: {who: {one: allies, without-state: any}}"
  damaged: "damage: {who: {one: enemies, damaged: false}}"
  damage: "heal: {who: {one: allies, damage: 2+}}"
  initiative: "displace: {who: {one: enemies, initiative: 0-4}}"
  speed: "displace: {who: {one: enemies, speed: 5+}}"
  energy: "displace: {who: {one: enemies, energy: 0-3}}"
  health: "damage: {who: {one: enemies, health: 5+}}"
  lowered: "damage: {who: {one: enemies, lowered: speed}}"
  sees: "impose: {state: dazzled, who: {all: enemies, sees: self}}"
  in-cover: "damage: {who: {one: enemies, in-cover: false}}"
  active: "heal: {who: {one: allies, active: false}}"
  other: "heal: {who: {one: allies, other: true}}"
  is: "displace: {who: {all: allies, is: minions}}"
  minion: "dismiss: {who: {all: allies, minion: drone}}"
  activated: "impose: {state: minus-2-energy, who: {one: enemies, activated: false}}"
  side-of: "dismiss: {who: {one: minions, side-of: target}}"
  where: "clear: {who: {all: allies, where: bench}}"
  any-of: "damage: {who: {one: enemies, any-of: [in: smoke, damaged: true]}}"

Condition:
  self: "draw: {if: {self: {zone: scoring}}}"
  target: "add: {dice: [red], if: {target: {range: 5+}}}"
  that: "{when: enemy-activation-ends, do: [damage: {who: that, if: {that: {in: smoke}}}]}"
  attacker: "{when: my-damage-taken, do: [damage: {who: attacker, if: {attacker: {range: 1}}}]}"
  active: "draw: {if: {active: {is: enemies}}}"
  imposer: "damage: {who: self, if: {imposer: {range: 3+, needs-sight: false}}}"
  chosen: "[choose: {who: {one: allies}}, heal: {who: chosen}, draw: {if: {chosen: {damaged: false}}}]"
  each: "for-each: {who: {all: allies}, do: [displace: {who: each, if: {each: {damaged: true}}}]}"
  some: "draw: {if: {some: {one: allies, range: 1}}}"
  none: "heal: {who: self, if: {none: {one: enemies, sees: self}}}"
  count: "draw: {if: {count: {per: tactic-in-hand}, is: 0-1}}"
  is: "add: {dice: [red], if: {count: {per: round}, is: 4+}}"
  underdog: "gain: {action-points: 1, if: {underdog: true}}"
  succeeded: "discard: {if: {succeeded: false}}"
  caused-by: "{when: my-damage-incoming, if: {caused-by: burning}, do: [prevent: {}]}"
  any-of: "draw: {if: {any-of: [underdog: true, self: {damaged: true}]}}"
  not: "discard: {if: {not: {self: {zone: scoring}}}}"

Count:
  to: "heal: {who: self, amount: {per: damage-dealt, to: target}}"
  per: "damage: {who: target, amount: {per: {all: allies, next-to: target}}}"
  of: "damage: {who: target, amount: {per: damage, of: target}}"
  state: "heal: {who: self, amount: {per: token, state: poisoned, of: {all: enemies}}}"
  every: "add: {dice: [yellow], times: {per: damage, every: 2}}"
  beyond: "add: {dice: [yellow], times: {per: tactic-in-hand, beyond: {per: rival-tactic}}}"
  each: "modify: {attribute: speed, by: {per: damage, each: -1}}"
  max: "add: {dice: [orange], times: {per: movement-spent, max: 3}}"
  up-to: "discard: {tactics: {up-to: 2}}"

Trigger:
  when: "{when: my-activation-starts, do: [heal: {who: self}]}"
  of: "{when: ally-damage-taken, of: {range: 1-3}, do: [draw: {}]}"
  against: "{when: before-my-roll, against: {one: enemies, damaged: true}, do: [add: {dice: [red]}]}"
  roll: "{when: after-my-dice, roll: defense, may: [reroll: {}]}"
  action: "{when: after-my-action, action: move, may: [displace: {who: self}]}"
  if: "{when: round-ends, if: {underdog: true}, do: [draw: {}]}"
  once-per: "{when: my-activation, once-per: game, may: [gain: {action-points: 2}]}"
  used-by: "{when: my-action-switch-bought, used-by: rival, may: [pay: {tactics: 1}, counter: {}]}"
  do: "{when: my-frag, do: [gain: {action-points: 1}]}"
  may: "{when: my-damage-dealt, may: [heal: {who: self, amount: that-much}]}"
