"""Makes the changes that a playtest has suggested, as one step of the history."""

from copy import deepcopy

from hexadome_builder.common.saving.changes import CannotSave, Change
from hexadome_builder.packs.edit.yaml_writer import Plain
from hexadome_builder.simulation.games.mechanics import fingerprint
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_builder.web.studio.files.editing import EditedFile
from hexadome_builder.web.studio.files.open_packs import OpenedPack
from hexadome_builder.web.studio.forms.values import value_at

_OUTDATED = "The card has changed since these games. Run the playtest again."


def apply(opened: OpenedPack, key: str, character: str, number: int) -> None:
    """`key` is the playtest's, and `character` is by its key in the playtest's summary."""
    test, pack = opened.live.playtests.latest.get(key), opened.draft().pack
    found = test.result.summary["characters"].get(character) if test and test.result else None
    if not (
        test and test.snapshot.pack and found and 0 <= number < len(found["suggestions"] or ())
    ):
        raise CannotSave("That suggestion is no longer there. Run the playtest again.")
    wanted: dict[str, tuple[EditedFile, Plain]] = {}
    for change in found["suggestions"][number]["changes"]:
        # A character and a tactic can share an id, and only the tactic has steps of its own.
        kinds = (
            ["tactics"] if change["field_path"][0] in ("do", "may") else ["characters", "tactics"]
        )
        address = next(
            ((k, change["item"]) for k in kinds if (k, change["item"]) in pack.files), None
        )
        if address is None:
            raise CannotSave(
                f"`{change['item']}` is another pack's card. Copy it into yours first."
            )
        now, then = pack.files[address], test.snapshot.pack.files.get(address)
        if not (
            now.item and then and then.item and fingerprint(now.item) == fingerprint(then.item)
        ):
            raise CannotSave(_OUTDATED)
        file = EditedFile(opened, f"{now.kind}/{now.name}")
        _make(change, wanted.setdefault(file.key, (file, deepcopy(file.value)))[1])
    changes = [Change(file.path, file.data, file.rewritten(v, [])) for file, v in wanted.values()]
    opened.save(changes, {"did": "edit", "name": found["name"], "item": key})


def _make(change: Json, value: Plain) -> None:
    *path, last = change["field_path"]
    holder, old, new = value_at(value, tuple(path)), change["old"], change["new"]
    if new is None:
        holder.pop(last, None)
    elif isinstance(new, dict):
        holder[last] = new | {key: each for key, each in holder[last].items() if key not in old}
    elif isinstance(new, list):
        # It gives dice by their short ids, and adds only one that the pool has.
        ids = {each.rpartition("/")[2]: each for each in holder[last]}
        holder[last] = [ids.get(each, each) for each in new]
    else:
        holder[last] = new
