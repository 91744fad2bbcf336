"""What `new` makes is sound, says what its original says, and takes no file's place."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from builder.checks.drafts import SAMPLE, Draft, checked, hexadome
from folders import snapshot
from hexadome_builder.authoring import drafts
from hexadome_builder.authoring.copies import Original
from hexadome_builder.authoring.ids_and_numbers import KINDS_BY_WORD
from hexadome_builder.authoring.new_item import NewItem
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.schema import json_schema
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.model.items import Pack
from hexadome_engine.model.library import KINDS

TWENTY = SAMPLE.parent / "twenty"
WORDS = {kind: word for word, kind in reversed(KINDS_BY_WORD.items())}
BLANKS = [
    word for word in KINDS_BY_WORD if (data_folder("templates") / f"new/{word}.yaml").exists()
]


def new(*arguments):
    result = hexadome("new", *arguments)
    assert result.exit_code == 0, result.output
    return result


def refused(*arguments):
    before = snapshot()
    result = hexadome("new", *arguments)
    assert result.exit_code in (1, 2)
    assert snapshot() == before
    return result.output


@pytest.fixture
def mine():
    new("pack", "mine", "--empty")
    return Draft("mine")


def validator(schema_file):
    effects = json.loads((schema_file.parent / json_schema.EFFECTS).read_bytes())
    registry = Registry().with_resource(json_schema.EFFECTS, Resource.from_contents(effects))
    return Draft202012Validator(json.loads(schema_file.read_bytes()), registry=registry)


def editor_marks(pack):
    """What an editor would do: follow each file's first line to a schema, and apply it."""
    marks = []
    for file in pack.rglob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        pointer = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        marks += validator(file.parent / pointer).iter_errors(yaml.safe_load(text))
    return marks


def test_a_new_pack_passes_strictly_and_prints_at_once(no_documents):
    new("pack", "Noche de Búhos")
    assert checked("Noche de Búhos", "--strict", "--games", "2")["passed"]
    assert hexadome("build", "Noche de Búhos", "--jobs", "1").exit_code == 0
    cards = json.loads(Path("dist/noche-de-buhos/en/manifest.json").read_bytes())["cards"]
    assert sorted(card["kind"] for card in cards) == ["character", "initiative", *["tactic"] * 4]


def test_every_blank_is_commented_sound_and_fits_its_schema(mine):
    assert {"character", "tactic", "state", "scenario", "mission"} <= set(BLANKS)
    for word in BLANKS:
        new(word, f"My {word}")
    assert mine.verdicts() == ["warning unused-state", *["warning never-in-play"] * 4]
    assert editor_marks(mine.path) == []
    assert all(file.read_bytes().count(b"# ") > 2 for file in mine.path.rglob("*.yaml"))


@pytest.mark.parametrize("source", [[], ["--from", "conquest"]])
def test_a_new_mission_is_played_by_four(mine, source):
    new("mission", "Gold Rush", *source)
    pack = mine.load()
    assert pack.manifest.requires == ("core", "team-play")
    assert pack.library.scenarios["mine/gold-rush"].format == "team-play/two-against-two"
    assert mine.verdicts() == []
    assert hexadome("play", "mine", "--scenario", "gold-rush", "--seed", 1).exit_code == 0


def test_what_the_comments_offer_works_once_uncommented():
    new("pack", "mine")
    for file in Path("mine").rglob("*.yaml"):
        text = re.sub(r"(?m)^# (?!yaml)([a-z]+: )", r"\1", file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")
    pack = Draft("mine").load()
    assert (pack.manifest.author, pack.manifest.colour) == ("Your name", "#3D5A80")
    assert pack.library.characters["mine/rookie"].art == "art/rookie.png"


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("No", "no"),
        ("007", "007"),
        ("Code: Red #2", "code-red-2"),
        ("Jotum’s Élan, Jr.", "jotums-elan-jr"),
        ('[success] "$name" {{ 7*7 }}', "success-name-7-7"),
        ("../../Up", "up"),
        ("Con", "con-1"),
        ("Жук", "жук"),
    ],
)
def test_a_name_is_kept_and_gives_a_safe_id(mine, name, id):
    new("character", name)
    library = mine.load().library
    assert library.characters[f"mine/{id}"].name.in_language("en") == name
    assert len(library.tactics_of(f"mine/{id}")) == 4
    assert yaml.safe_load((mine.path / f"characters/{id}.yaml").read_bytes())["name"] == name


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["pack", "night-shift"], "already there"),
        (["pack", "Night-Shift"], "same name"),
        (["pack", "night-shift/inner"], "inside the pack"),
        (["pack", "."], "would become part of the pack"),
        (["pack", "core"], "--id my-core"),
        (["pack", "other", "--character", "?!"], "no file name"),
        (["character", "LUMEN"], "--id lumen-2"),
        (["character", "猫"], "fonts can't print"),
        (["character", "Nova", "night-shift"], "--pack night-shift"),
        (["character", "Nova", "--from", "gatta"], "Did you mean `gata`"),
        (["character", "Nova", "--pack", "core"], "comes with hexadome"),
        (["tactic", "Trick", "--character", "lumne"], "Did you mean `lumen`"),
        (["state", "Dazzled"], "would come to mean the new one"),
        (["die", "Purple"], "--from"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(sample, arguments, words):
    assert words in refused(*arguments)


def test_with_several_packs_it_asks_which(sample, mine):
    assert "Which pack: `mine` or `night-shift`? Name it with --pack." in refused("state", "Wet")


def test_nothing_is_written_through_a_link_that_leaves_the_pack(mine):
    Path("elsewhere").mkdir()
    (mine.path / "states").symlink_to("../elsewhere", target_is_directory=True)
    assert "leaves the pack" in refused("state", "Wet")


def test_files_spelt_another_way_are_neither_overwritten_nor_doubled(mine):
    mine.write("Tactics/old/Nova 1.YML", "extends: core/dodge\nnumber: mi-002\n")
    assert "Nova 1.YML` is already there" in refused("tactic", "nova-1")
    new("character", "Nova")
    assert (mine.path / "Tactics/nova-1-2.yaml").is_file()
    assert mine.verdicts() == []


def test_the_state_that_a_broken_card_waits_for_can_be_made(sample, monkeypatch):
    sample.edit("state: dazzled", "state: soaked")
    monkeypatch.chdir("night-shift/characters")
    new("tactic", "Trick")
    new("state", "Soaked")
    pack = Draft("..").load()
    assert pack.library.tactics["night-shift/trick"].number == "NS06"


def test_a_copy_of_any_item_is_worded_like_its_original(mine):
    sources = load_packs([*shipped_packs(), TWENTY]).packs
    for source in sources:
        draft = drafts.Draft.of("mine")
        kinds = {file.item: file.kind for file in source.files.values()}
        # One example is as good as the hundreds, and a character brings its tactics.
        items = [i for i in source.items if kinds[i] not in ("examples", "tactics")]
        for item in items:
            name = item.name.in_language("en")
            id = f"copy-{item.id.partition('/')[2]}"
            NewItem(draft, WORDS[kinds[item]], name, id).copy(Original(item, source))
        after = draft.load_with_changes()
        assert after.diagnostics == []
        for item in items:
            copy = after.library.of_kind(kinds[item])[f"mine/copy-{item.id.partition('/')[2]}"]
            pairs = [(item, copy)]
            pairs += zip(*(lib.tactics_of(each.id) for lib, each in
                ((source.library, item), (after.library, copy))), strict=False)  # fmt: skip
            for old, made in pairs:
                assert transcript(made, Wording(after.packs[0])) == transcript(old, Wording(source))


def test_a_copy_from_a_neighbour_requires_it_and_keeps_clear_of_its_numbers(mine, sample):
    mine.write("tactics/first.yaml", "extends: core/dodge\nnumber: NS00\n")
    new("character", "Nova", "--from", "night-shift/lumen", "--pack", "mine")
    pack = mine.load()
    assert pack.manifest.requires == ("core", "night-shift")
    assert "night-shift]  # The packs" in (mine.path / "pack.yaml").read_text(encoding="utf-8")
    deck = pack.library.tactics_of("mine/nova")
    assert [tactic.played_by for tactic in deck] == ["mine/nova", None, None, "mine/nova"]
    assert mine.verdicts() == []
    assert editor_marks(mine.path / "characters") == []


def test_a_copy_writes_short_ids_where_no_shipped_pack_could_make_them_ambiguous(mine):
    new("report", "Sunday", "--from", "worked-example", "--pack", "mine")
    report = yaml.safe_load((mine.path / "reports/sunday.yaml").read_bytes())
    ana = report["sides"]["red"]["ana"]
    assert (report["mission"], ana["army"]["tank"]["traits"]) == ("front-line", ["vehicle"])
    assert ana["secondaries"][1] == "team-play-tabletop/recon"
    new("mission", "Gold Rush", "--pack", "mine")
    assert mine.load().manifest.requires == ("core", "team-play-tabletop", "team-play")


def test_numbers_skip_those_of_a_required_pack(mine, sample):
    mine.edit("[core]", "[night-shift]", "pack.yaml")
    mine.write("tactics/first.yaml", "extends: core/dodge\nnumber: NS00\n")
    new("tactic", "Next", "--pack", "mine")
    assert mine.load().library.tactics["mine/next"].number == "NS06"


def test_a_copy_from_afar_brings_what_it_names(mine):
    new("character", "Nova", "--from", SAMPLE / "characters/lumen.yaml")
    pack = mine.load()
    assert pack.manifest.requires == ("core",)
    (step,) = pack.library.characters["mine/nova"].actions["flare"].on_success
    assert step.state == "mine/lit-up"
    assert mine.verdicts() == []


def test_a_copied_tactic_changes_hands_or_is_one_more_choice(sample):
    new("tactic", "Hack", "--from", "access-denied", "--character", "gata")
    new("tactic", "Again", "--from", "access-denied")
    tactics = sample.load().library.tactics
    assert tactics["night-shift/hack"].played_by == "core/gata"
    assert tactics["night-shift/again"].character == "core/hexx3r"
    assert sample.verdicts() == []


def test_a_copied_pack_stands_on_its_own(sample):
    sample.edit("lit-up, who: target}", "night-shift/lit-up, who: target}  # mine")
    new("pack", "day-shift", "--from", "night-shift")
    shutil.rmtree("night-shift")
    copy = Draft("day-shift")
    assert copy.load().manifest.name.in_language("es") == "Day Shift"
    assert (
        b"day-shift/lit-up, who: target}  # mine"
        in (copy.path / "characters/lumen.yaml").read_bytes()
    )
    assert editor_marks(copy.path) == []


def test_schemas_are_refreshed_on_request_only(sample):
    new("tactic", "Trick")
    stale = sample.write("schemas/tactic.schema.json", "{}").path / "schemas/tactic.schema.json"
    assert "hexadome schemas night-shift" in new("tactic", "Treat").stderr
    assert stale.read_bytes() == b"{}"
    (sample.path / "tactics/sub").mkdir()
    (sample.path / "tactics/trick.yaml").rename(sample.path / "tactics/sub/trick.yaml")
    assert "--force" in hexadome("schemas").stderr
    assert hexadome("schemas", "--force").exit_code == 0
    impose = json.loads((sample.path / "schemas/effects.schema.json").read_bytes())["$defs"][
        "Impose"
    ]
    assert "dazzled" in impose["properties"]["state"]["examples"]
    assert "target" in impose["properties"]["who"]["examples"]
    assert editor_marks(sample.path) == []
    assert hexadome("schemas").stdout == "The editor help is up to date.\n"
    sample.edit("speed: 4", "speeed: 4")
    assert len(editor_marks(sample.path)) == 2


@pytest.mark.parametrize("id", shipped_packs())
def test_the_published_schemas_accept_every_shipped_file(id):
    root = shipped_packs()[id]
    for folder, cls in {"": Pack, **KINDS}.items():
        stock = validator(data_folder("schemas") / json_schema.file_name(cls))
        for file in (root / folder).glob("**/*.yaml" if folder else "*.yaml"):
            data = yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            assert [error.message for error in stock.iter_errors(data)] == [], file
