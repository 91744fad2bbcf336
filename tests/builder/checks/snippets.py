"""Pieces of YAML from which tests put abilities together."""

DRAW = "[draw: {tactics: 1}]"
NO_DICE_ADDED = f"when: my-activation, do: {DRAW}"


def switch(price, steps=DRAW):
    return f"{{spend: [{price}], do: {steps}}}"


def action(dice, *switches, more=""):
    return f"cost: 1, range: 1-3, dice: [{dice}], switches: [{', '.join(switches)}], {more}"
