"""`says` prints in place of the generated text, and can't go on saying what the steps don't."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from builder.checks.drafts import LUMEN, Draft, hexadome
from hexadome_builder.checks.played.examples import run_examples
from hexadome_builder.cli import main
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript

BOLT = "tactics/bolt.yaml"
STEPS = """\
name: Bolt  # a favourite
when: my-activation
do:
  - damage: {who: {one: enemies, range: 1-3}, amount: 2}
"""
WORDS = "says: Zap an enemy within 3 for 2 [damage].\n"
CODE = "crtbqgcp"
"""Packs store it, so it must never change."""
DRAW = "when: my-activation, may: [draw: {}], once-per: round"
SLOW = "passive: [modify: {attribute: speed, by: -1}]"


@pytest.fixture
def pack():
    return Draft("mine").write("pack.yaml", "{format: 1, id: mine, name: Mine}")


def own(pack, *codes):
    wanted = codes or ("unconfirmed-words", "words-differ", "senseless-effect", "unknown-icon")
    return [each for each in pack.findings() if each.code in wanted]


def printed(pack, language="en"):
    loaded = pack.load()
    return [
        line.strip()
        for each in loaded.items
        for line in transcript(each, Wording(loaded, language))
    ]


def read(pack, name=BOLT):
    return (pack.path / name).read_text(encoding="utf-8")


EVERY_KIND = {
    "tactics/a.yaml": "{name: A, when: my-activation, do: [draw: {}], @}",
    "tactics/b.yaml": """{name: B, when: my-activation,
        do: [perform: {who: self, own-action: {name: Own, always: [draw: {}], @}}]}""",
    "actions/a.yaml": "{name: A, cost: 2, always: [draw: {}], @}",
    "characters/gata.yaml": """{extends: core/gata,
        switches: [{spend: [special], do: [draw: {}], @}],
        attacks: {a: {name: A, cost: 3, dice: [red], range: 1, on-success: [draw: {}], @},
                  b: {name: B, cost: 3, dice: [red], range: 1,
                      switches: [{spend: [special], do: [draw: {}], @}]}},
        actions: {c: {name: C, cost: 3, always: [draw: {}], @}},
        skills: {d: {name: D, DRAW, @}, e: {name: E, SLOW, @}}}""",
    "states/whole.yaml": "{name: Whole, red: {SLOW}, blue: {SLOW}, @}",
    "states/sides.yaml": "{name: Sides, red: {SLOW, @}, blue: {triggers: [{DRAW, @}]}}",
    "terrain/whole.yaml": "{name: Mud, occupant: {SLOW}, @}",
    "terrain/inside.yaml": "{name: Tar, occupant: {SLOW, @}}",
    "scenarios/a.yaml": """{name: A, extends: core/assault, rules: {a: {name: A, SLOW, @}},
        events: {b: {name: B, when: round-starts, do: [heal: {who: {all: characters}}], @}}}""",
}
PLACES = sum(text.count("@") for text in EVERY_KIND.values())


def write_every_kind(pack, field):
    for name, text in EVERY_KIND.items():
        pack.write(name, text.replace("DRAW", DRAW).replace("SLOW", SLOW).replace("@", field))
    return pack


def test_every_kind_prints_its_words_in_each_language_and_must_be_confirmed(pack):
    write_every_kind(pack, "says: {en: 'Mine: 1 [red].', es: 'Mío: 1 [red].'}")
    assert [each.code for each in own(pack)] == ["unconfirmed-words"] * PLACES
    assert f"Confirmed {PLACES} texts." in hexadome("confirm", "mine", "--yes").stdout
    assert own(pack) == []
    for language, words, generated in (("en", "Mine", "1 tactic"), ("es", "Mío", "1 táctica")):
        text = "\n".join(printed(pack, language))
        assert text.count(f"{words}: 1 [red].") == PLACES
        assert generated not in text


def test_every_kind_prints_unscripted_prose_beside_its_steps(pack):
    before = "\n".join(printed(write_every_kind(pack, "confirmed: none")))
    after = "\n".join(printed(write_every_kind(pack, "unscripted: Hum.")))
    assert after.count("[unscripted] Hum.") == PLACES
    assert re.sub(r"\s\[unscripted\] Hum\.", "", after) == before
    assert [each.code for each in own(pack, "unscripted", "senseless-effect")] == [
        "unscripted"
    ] * PLACES


def test_the_steps_beside_prose_are_played(pack):
    pack.write(BOLT, STEPS + "unscripted: Hum.\n").write(
        "examples/bolt.yaml",
        """\
        name: Bolt
        home: {characters: {gata: [0, 0]}, hand: [bolt]}
        away: {maximus: [1, 0]}
        script: [play bolt]
        expect: {damage: {maximus: 2}}
        """,
    )
    assert run_examples(pack.load()).diagnostics == []


def test_prose_inside_a_step_is_printed(pack):
    trigger = "{when: my-activation-ends, do: [draw: {}], unscripted: Hum.}"
    pack.write(
        BOLT,
        f"{{name: B, when: my-activation, do: [grant: {{trigger: {trigger}, until: round-ends}}]}}",
    )
    assert printed(pack)[-1] == "[unscripted] Hum."


def test_lines_are_set_as_switches_and_effects(pack):
    says = "'[special] [success]: Draw.\n\n  [on-success] Cheer [orange].\n\n  [speed]: fast'"
    pack.write("actions/a.yaml", f"name: A\ncost: 2\nalways: [draw: {{}}]\nsays: {says}\n")
    loaded = pack.load()
    lines = Wording(loaded).action(loaded.items[0]).lines
    assert [(line.kind, len(line.price)) for line in lines] == [
        ("switch", 2),
        ("on-success", 0),
        ("text", 0),
    ]
    assert lines[1].text[1].die == "core/orange"


def test_the_error_gives_both_texts_a_command_and_a_line_that_each_mend_it(pack):
    pack.write(BOLT, f"{STEPS}{WORDS}number: '7'\n")
    (found,) = own(pack)
    assert (found.severity, found.span.line) == ("error", 5)
    assert "Zap an enemy" in found.message
    assert "eal 2 [damage]" in found.message
    quoted = re.findall("`(.*?)`", found.help)
    assert hexadome(*shlex.split(quoted[0])[1:], "--yes").exit_code == 0
    assert read(pack) == f"{STEPS}{WORDS}{quoted[-1]}\nnumber: '7'\n"
    assert quoted[-1] == f"confirmed: {CODE}"
    assert own(pack) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("amount: 2", "amount: 3"),
        ("enemies", "allies"),
        ("1-3", "2-3"),
        ("damage:", "heal:"),
        ("my-activation", "my-activation-ends"),
        ("2}\n", "2}\n  - draw: {}\n"),
    ],
)
def test_a_change_of_the_mechanics_is_an_error_again(pack, old, new):
    pack.write(BOLT, f"{STEPS.replace(old, new)}{WORDS}confirmed: {CODE}\n")
    (found,) = own(pack, "unconfirmed-words")
    assert "have changed" in found.message


def test_another_layout_spelling_name_or_pack_needs_no_new_confirmation(pack):
    pack.edit("id: mine", "id: theirs", "pack.yaml").write(
        "tactics/other.yaml",
        f"""\
        Confirmed: {CODE.upper()}
        Says: {{en: Zap one within three for two., fr: Deux dégâts à 3.}}
        flavour: Ouch.
        copies: 2
        name: {{en: Other, fr: Autre}}
        do:
          damage:
            amount: "2"
            who:
              range: 1 – 3
              one: Enemies
        when: My Activation
        """,
    )
    assert own(pack) == []


def test_nothing_is_printed_from_unconfirmed_words(pack):
    pack.write(BOLT, STEPS + WORDS)
    result = hexadome("build", "mine", "--out", "out")
    assert (result.exit_code, Path("out").exists()) == (1, False)
    assert "unconfirmed-words" in result.output


def test_confirm_writes_only_what_is_agreed_to_and_only_the_file_named(pack):
    for name in "abc":
        pack.write(f"tactics/{name}.yaml", STEPS.replace("Bolt", name) + WORDS)
    assert hexadome("confirm", "mine").exit_code == 2
    assert hexadome("confirm", "mine/tactics/c.yaml", "-y").exit_code == 0
    assert len(own(pack)) == 2
    assert CliRunner().invoke(main, ["confirm", "mine"], input="n\ny\n").exit_code == 1
    assert [each.span.file for each in own(pack)] == ["mine/tactics/a.yaml"]


def test_inherited_words_are_confirmed_where_the_steps_change(pack):
    pack.write(BOLT, STEPS + WORDS).write("tactics/same.yaml", "extends: bolt\nname: Same\n")
    pack.write("tactics/late.yaml", "extends: bolt\nname: Late\nwhen: my-activation-ends\n")
    assert "mine/tactics/late.yaml" in [each.span.file for each in own(pack)]
    hexadome("confirm", "mine", "--yes")
    assert own(pack) == []
    assert "confirmed" not in read(pack, "tactics/same.yaml")


DAZZLE = "impose: {state: dazzled, who: {one: enemies, range: 2-4}}"


@pytest.mark.parametrize(
    ("step", "says", "fault"),
    [
        ("draw: {tactics: 2}", "Draw 2.", None),
        ("draw: {tactics: 2}", "Roba dos.", None),
        ("draw: {tactics: 2}", "Draw 12.", "lack the number 2, and have the number 12"),
        ("draw: {tactics: 2}", "{en: Draw two., es: Roba tres.}", "lack the number 2"),
        ("draw: {tactics: 1}", "Draw a card.", None),
        ("draw: {tactics: 1}", "Draw two cards from a deck.", "have the number 2"),
        (DAZZLE, "Dazzle a foe 2-4 hexes away.", None),
        (DAZZLE, "Dazzle a foe within 4.", "lack the number 2"),
        (DAZZLE, "Stun a foe 2-4 hexes away.", "lack the state Dazzled"),
        (DAZZLE, "{es: Un enemigo a 2–4 queda Dazzled.}", None),
        ("impose: {state: minus-2-speed, who: self}", "'Take -2 [speed].'", None),
    ],
)
def test_words_that_lack_a_number_or_a_state_get_a_warning(pack, step, says, fault):
    pack.write(BOLT, f"name: B\nwhen: my-activation\ndo: [{step}]\nsays: {says}\n")
    found = [(each.severity, (fault or "") in each.message) for each in own(pack, "words-differ")]
    assert found == ([("warning", True)] if fault else [])


def test_words_that_leave_out_a_switch_get_a_warning(pack):
    action = "{name: A, cost: 2, dice: [red], switches: [{spend: [special, block], do: [draw: {}]}]"
    pack.write("actions/a.yaml", action + ", says: Draw.}")
    assert "[block][special]:" in own(pack, "words-differ")[0].message
    pack.write("actions/a.yaml", action + ", says: '[block][special]: Draw 1.'}")
    assert own(pack, "words-differ") == []


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("actions/a", "attack: true, cost: 3, dice: [red], range: 1, says: Win.", "no steps"),
        ("tactics/a", "when: my-activation, unscripted: Hum., says: Win.", "no steps"),
        ("states/a", "says: You win.", "no steps"),
        ("states/a", f"says: All 1., red: {{{SLOW}, says: Side 1.}}", "never print"),
        (
            "tactics/a",
            "when: my-activation,"
            f" do: [grant: {{until: round-ends, trigger: {{{DRAW}, says: X}}}}]",
            "never print",
        ),
        ("tactics/a", "when: my-activation, do: [draw: {}], says: 'Get [sucess].'", "no icon"),
    ],
)
def test_words_that_cant_print_as_meant_are_an_error(pack, name, text, message):
    pack.write(f"{name}.yaml", f"{{name: A, {text}}}")
    (found,) = own(pack, "senseless-effect", "unknown-icon")
    assert message in found.message


def test_the_report_has_both_texts_as_text(pack, no_documents):
    pack.write(BOLT, f"{STEPS}says: Zap <b>one</b> within 3 for 2.\n")
    hexadome("check", pack.path.resolve(), "--html", "r.html", "--games", "0", "--jobs", "1")
    page = Path("r.html").read_text(encoding="utf-8")
    printed, played = re.findall("<td.*?</td>", page)
    assert "Zap &lt;b&gt;one" in printed
    assert "eal 2 [damage]" in played
    assert str(Path.cwd()) not in page


def test_diff_has_both_texts_whichever_changed(pack):
    pack.write(BOLT, f"{STEPS}{WORDS}confirmed: {CODE}\n")
    shutil.copytree("mine", "old")

    def changes():
        hexadome("confirm", "mine", "--yes")
        (item,) = json.loads(hexadome("diff", "old", "mine", "--format", "json").stdout)["items"]
        return [tuple(change.values()) for change in item["changes"]]

    pack.edit("Zap", "Fry", BOLT)
    words, played = changes()
    assert (words[1][:3], words[2][:3]) == ("Zap", "Fry")
    assert re.match(r"As played: .*eal 2 \[damage\]", played[0])
    pack.edit("Fry", "Zap", BOLT).edit("enemies", "allies", BOLT)
    words, played = changes()
    assert words[0] == "As printed: Zap an enemy within 3 for 2 [damage]."
    assert (played[0], "enemy" in played[1], "ally" in played[2]) == ("As played", True, True)


def test_a_spreadsheet_carries_the_words_and_cant_get_round_them(sample):
    lines = '"[special]: Draw.\\n=2, \\"or\\" so"'
    sample.add("skills", lore=f"{DRAW}, says: {{en: {lines}, es: Roba.}}, unscripted: Hum.")
    hexadome("confirm", "night-shift", "--yes")
    before = read(sample, LUMEN)
    for sheet in ("cards.xlsx", "cards.csv"):
        hexadome("export", "night-shift", sheet)
        assert "no changes" in hexadome("import", sheet, "night-shift", "--yes").stdout
    fresh = Draft("fresh").write("pack.yaml", "{format: 1, id: fresh, name: Fresh}")
    shutil.copytree(sample.path / "states", "fresh/states")
    assert hexadome("import", "cards.xlsx", "fresh", "--yes").exit_code == 0
    assert own(fresh, "unconfirmed-words") == []
    assert printed(fresh) == [line for line in printed(sample) if line in printed(fresh)]
    assert '=2, "or" so' in printed(fresh)

    Draft(".").edit("draw: {}", "draw: {tactics: 3}", "cards.csv")
    assert "hexadome confirm" in hexadome("import", "cards.csv", "night-shift", "--yes").stdout
    assert read(sample, LUMEN) != before
    assert [each.severity for each in own(sample, "unconfirmed-words")] == ["error"]
