"""Is what is printed what is played? Readers who see only the text write rule examples for it.

python scripts/blind_reading.py draw FOLDER --seed N    100 abilities and 20 scenario rules
python scripts/blind_reading.py proof FOLDER/reader-1   a reader's slips of form; plays nothing
python scripts/blind_reading.py play FOLDER             every example

A reader gets `cards.md`, and writes `examples/sample-N.yaml` beside it. `drawn/` is not for them.
"""

import argparse
import shutil
import sys
import tempfile
from itertools import islice
from pathlib import Path

from hexadome_builder.checks.played.examples import check_example
from hexadome_builder.checks.static.suite import item_checks
from hexadome_builder.common.diagnostics import has_errors
from hexadome_builder.packs import load_packs
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import pack_transcript, transcript
from hexadome_engine.model.examples import Example

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from drawn_items import HOMES, write_pack
from generating import LAB, Generator, as_yaml, lab

KINDS = {"tactic": 24, "skill": 24, "action": 14, "attack": 14, "switch": 12, "state": 12}
KINDS |= {"rule": 10, "event": 10}
READERS = 4


def loaded_with(files):
    with tempfile.TemporaryDirectory() as folder:
        write_pack(Path(folder), LAB.name, files)
        return load_packs([LAB, folder]).packs[-1]


def accepted(kind, seed):
    """Random items of a kind, on which `check` has nothing to say before its games."""
    cls, folder, housed = HOMES[kind]
    generator = Generator(lab().library, f"{seed} {kind}")
    while True:
        batch = [housed(as_yaml(generator.ability(cls, sizes=(3, 6, 12)))) for _ in range(30)]
        for data in batch:
            data |= {"extends": "core/assault"} if folder == "scenarios" else {}
        pack = loaded_with({f"{folder}/sample-{n}": data for n, data in enumerate(batch)})
        items = {item.id: item for item in pack.items}
        for n, data in enumerate(batch):
            findings = item_checks(pack, items[f"drawn/sample-{n}"])
            # A drawn character comes without its tactics.
            if not has_errors((f for f in findings if f.code != "tactic-count"), strict=True):
                yield folder, data


def draw(folder, seed):
    drawn = [each for kind, n in KINDS.items() for each in islice(accepted(kind, seed), n)]
    files = {f"{home}/sample-{n}": data for n, (home, data) in enumerate(drawn)}
    write_pack(folder / "drawn", LAB.name, files)
    props, pack = load_packs([LAB, folder / "drawn"]).packs
    wording, items = Wording(pack, "en"), {item.id: item for item in pack.items}
    for reader in range(READERS):
        blocks = [
            f"# sample-{n} ({home})\n" + "\n".join(transcript(items[f"drawn/sample-{n}"], wording))
            for n, (home, _) in enumerate(drawn)
            if n % READERS == reader
        ]
        desk = folder / f"reader-{reader + 1}"
        (desk / "examples").mkdir(parents=True)
        (desk / "cards.md").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")
        (desk / "props.md").write_text(pack_transcript(props, Wording(props, "en")), "utf-8")


def with_examples(folder, desks):
    with tempfile.TemporaryDirectory() as scratch:
        pack = shutil.copytree(folder / "drawn", Path(scratch, "drawn"))
        for desk in desks:
            shutil.copytree(desk / "examples", pack / "examples", dirs_exist_ok=True)
        loaded = load_packs([LAB, pack])
    for found in loaded.diagnostics:
        if found.severity == "error":
            print(f"{Path(found.span.file).name}:{found.span.line}: {found.message} {found.help}")
    return loaded.packs[-1]


def play(folder):
    pack = with_examples(folder, folder.glob("reader-*"))
    examples = [item for item in pack.items if isinstance(item, Example)]
    failures = {example: check_example(pack, example) for example in examples}
    for example, faults in failures.items():
        for found in faults:
            print(f"{example.id}, line {found.span.line}: {found.message} {found.help}")
    print(f"{sum(not faults for faults in failures.values())} of {len(examples)} hold.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("step", choices=("draw", "proof", "play"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    if arguments.step == "draw":
        draw(folder, arguments.seed)
    elif arguments.step == "proof":
        with_examples(folder.parent, [folder])
    else:
        play(folder)


if __name__ == "__main__":
    main()
