# A character. Change anything; `hexadome check` tells you what doesn't work, and how to mend it.
# You write no rules text: the card's wording is made from the steps below.
name: $name
number: $number

initiative: 5  # The higher one says who activates first. Published characters have 3 to 7.
speed: 4  # Movement points for each Move: 3 to 5.
energy: 5  # Action points in each activation: 3 to 5.
health: 4  # The damage that sends it to the infirmary: 2 to 7.

# Red, orange and yellow dice mostly give successes; black, green and blue ones mostly give blocks.
# A pool can also hold a fixed symbol: success, block or special.
defense: [green, blue]
brawn: [blue]  # Rolled to stop an enemy from stepping away.
agility: [orange, yellow]  # Rolled to step away from an enemy.

# Switches for any of its rolls: spend these symbols to do these steps.
switches:
  - spend: [block, special]
    do:
      - displace: {who: self}

attacks:
  strike:  # The attack's id, which is never printed.
    name: Strike
    cost: 3  # In action points.
    dice: [red, orange, yellow]
    range: 1-4
    switches:  # For this attack only.
      - spend: [special, special]
        do:
          - impose: {state: dazzled, who: target}

actions:
  patch-up:
    name: Patch Up
    cost: 2
    dice: [orange, yellow]
    range: 0-2
    on-success:
      - heal: {who: target, amount: 1}

skills:
  momentum:
    name: Momentum
    when: my-damage-dealt
    may:
      - displace: {who: self}

# To use one of these, delete its "# ". Put the picture in the pack first.
# flavor: A line of colour, with no effect on play.
# colour: "#B3202C"
# art: art/$id.png
