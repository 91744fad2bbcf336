"""Effects so long or so nested that playing or wording them could take hours."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.effects.selectors import Area
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import misuses_in
from hexadome_engine.language.verbs.flow import ForEach
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import is_example

MOST_STEPS = 100
MOST_STEPS_IN_A_ROW = 30
MOST_PARTS = 500
_DEEPEST = ((ForEach, 2, "`for-each` steps"), (Area, 6, "descriptions of pieces or hexes"))

TOO_INTRICATE = Code(
    "too-intricate",
    ("error",),
    f"""An item's effects are far longer or more nested than a card could hold.

    The limits are {MOST_STEPS} steps and {MOST_PARTS} parts of any kind in an item,
    {MOST_STEPS_IN_A_ROW} steps in one list, a `for-each` inside one other, and descriptions six
    deep. They keep a stranger's pack from tying up your computer.
    """,
    """
    == tactics/windfall.yaml
    name: Windfall
    when: my-activation
    do:
      - for-each:
          who: {all: allies}
          do:
            - for-each:
                who: {all: enemies}
                do:
                  - <for-each: {who: {all: minions}, do: [draw: {}]}|draw: {}>
    """,
)


def complexity_error(index: PackIndex, item: Item) -> Diagnostic | None:
    # An example is only a list of answers, however long.
    return None if is_example(item) else next(_excesses(index, item), None)


def can_be_worded(index: PackIndex, item: Item) -> bool:
    return not (complexity_error(index, item) or any(misuses_in(item)))


def _excesses(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    parts, help = index.parts(item), "Simplify it, or split it over several cards."
    steps = sum(isinstance(part, Step) for part, _ in parts)
    for count, most, what in ((steps, MOST_STEPS, "steps"), (len(parts), MOST_PARTS, "parts")):
        if count > most:
            message = f"This item has {count:,} {what}, and the limit is {most}."
            yield TOO_INTRICATE.at(index.locate(item, "name"), message, help)
    for part, around in parts:
        for field, value in vars(part).items():
            is_list = isinstance(value, tuple) and len(value) > MOST_STEPS_IN_A_ROW
            if is_list and isinstance(value[0], Step):
                message = f"This has {len(value)} steps, and the limit is {MOST_STEPS_IN_A_ROW}."
                yield TOO_INTRICATE.at(index.locate(part, field), message, help)
        for cls, most, what in _DEEPEST:
            if isinstance(part, cls) and sum(isinstance(each, cls) for each in around) >= most:
                message = f"Here {what} are nested more than {most} deep."
                yield TOO_INTRICATE.at(index.locate(part), message, help)
