"""A stranger's pack gives diagnostics, never a traceback, a hang or a file from outside."""

import os
import random
import stat
import zipfile

import pytest

from hexadome_builder.packs import LoadError, load_packs
from hexadome_builder.packs.yaml import limits

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{level}: &a{level} [{f'*a{level - 1}, ' * 9}]\n" for level in range(1, 12)
)


def codes(target):
    return [found.code for found in load_packs([target]).diagnostics]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("#" * (limits.YAML_FILE_BYTES + 1), "too-big"),
        ("name: " + "[" * 200_000, "too-deep"),
        ("name: [" + "a," * limits.VALUES_IN_FILE + "]", "too-big"),
        ("extends: blackout\nname: a #b" + " " * 200_000 + "c", "needs-quotes"),
        (ALIAS_BOMB, "too-many-aliases"),
        ("name: &loop [*loop]", "needs-quotes"),
        ("name: !!python/object/apply:os.getcwd []", "needs-quotes"),
    ],
    ids=["size", "depth", "values", "spaces", "aliases", "loop", "python"],
)
def test_a_hostile_file(sample, text, code):
    assert sample.write("tactics/bad.yaml", text).fault().code == code


def test_the_deepest_nesting_allowed_loads(sample):
    depth = limits.NESTING - 2
    steps = "{may: " * depth + "{draw: {tactics: 1}}" + "}" * depth
    text = f"name: Deep\nwhen: my-activation\ndo: {steps}"
    assert sample.write("tactics/deep.yaml", text).fault().code == "too-deep"
    sample.write("tactics/deep.yaml", text.replace("{may: ", "", 1)[:-1])
    assert "night-shift/deep" in sample.load().library.tactics


def test_aliases_add_up_over_a_pack(sample, monkeypatch):
    monkeypatch.setattr(limits, "ALIASED_VALUES_IN_PACK", 3)
    for number in range(9):
        sample.write(f"states/s{number}.yaml", "name: {en: &same State, es: *same}")
    assert sample.fault().code == "too-many-aliases"


def test_a_flood_of_errors_is_cut_short(sample):
    found = sample.edit("[green, blue]", f"[{'x, ' * 5000}]").faults()
    assert (len(found), found[-1].code) == (limits.ERRORS_IN_FILE + 1, "too-many-errors")


@pytest.mark.parametrize(
    ("limit", "code"),
    [("FILES", "too-many-files"), ("YAML_PACK_BYTES", "too-big")],
)
def test_limits_on_the_whole_pack(sample, monkeypatch, limit, code):
    monkeypatch.setattr(limits, limit, 5)
    assert codes(sample.path) == codes(sample.zipped()) == [code]


@pytest.mark.parametrize(
    ("limit", "code"), [("UNZIPPED_BYTES", "too-big"), ("ZIP_INDEX_BYTES", "too-many-files")]
)
def test_limits_on_a_zip(sample, monkeypatch, limit, code):
    monkeypatch.setattr(limits, limit, 100)
    assert codes(sample.zipped()) == [code]


@pytest.mark.parametrize("name", ["../x.yaml", "/x.yaml", "a\\..\\..\\x.yaml", "C:/x.yaml"])
def test_a_zip_entry_outside_the_pack(sample, name):
    assert codes(sample.zipped(extra=[(name, "name: x")])) == ["outside-pack"]


def test_a_link_in_a_zip(sample):
    link = zipfile.ZipInfo("states/link.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert codes(sample.zipped(extra=[(link, "../../private.yaml")])) == ["outside-pack"]


def test_nothing_outside_a_folder_is_read(sample, tmp_path):
    private = tmp_path / "private.yaml"
    private.write_text("name: Private")
    (sample.path / "states/link.yaml").symlink_to(private)
    (sample.path / "art").symlink_to(tmp_path)
    os.mkfifo(sample.path / "states/pipe.yaml")
    loaded = load_packs([sample.path])
    assert [found.code for found in loaded.diagnostics] == ["outside-pack"] * 3
    assert loaded.packs[0].broken
    for path in ["../private.yaml", str(private), "art/private.yaml", "states/link.yaml"]:
        with pytest.raises(LoadError):
            loaded.packs[0].read(path)


SPLICES = [
    *b": - [ ] { } , # & * ! | > ' \" ? %".split(),
    *(
        b"\n",
        b"\t",
        b" ",
        b"null",
        b"\xff",
        b"\0",
        b"\n---\n",
        b"<<: ",
        b"&a ",
        b"*a",
        b"[]",
        b"{}",
    ),
    *(b"\nextends: lumen\n", b"\nextends: blackout\n", b"99999999999", b"-1", b"\\u", b": null"),
]
ROUNDS = int(os.environ.get("HEXADOME_FUZZ_ROUNDS", "15"))


def mutated(data, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 5, 30])
        lines, words = data.splitlines(keepends=True) or [b""], data.split() or [b""]
        if chance.random() < 0.4:
            data = data.replace(chance.choice(words), chance.choice(words + SPLICES), 1)
        else:
            data = data[:start] + chance.choice([b"", *SPLICES, *lines[:9]]) + data[end:]
    return data


def test_mutated_files_give_only_diagnostics(sample):
    originals = {file: file.read_bytes() for file in sorted(sample.path.rglob("*.yaml"))}
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        for file, data in originals.items():
            is_spared = file.name == "pack.yaml" and seed % 5
            file.write_bytes(data if is_spared else mutated(data, chance))
        loaded = load_packs([sample.path])
        assert all(found.span and found.help for found in loaded.diagnostics), seed
        if not loaded.diagnostics:
            assert len(loaded.packs[0].items) == 6, seed
        elif any(found.severity == "error" for found in loaded.diagnostics):
            assert all(pack.broken for pack in loaded.packs), seed


def test_a_damaged_zip_gives_only_diagnostics(sample):
    archive = sample.zipped()
    data = archive.read_bytes()
    refused = 0
    for seed in range(ROUNDS):
        chance, damaged = random.Random(seed), bytearray(data)
        for _ in range(4):
            damaged[chance.randrange(len(data))] = chance.randrange(256)
        archive.write_bytes(damaged)
        refused += bool(codes(archive))
    assert refused > ROUNDS // 2
