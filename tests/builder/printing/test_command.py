"""`hexadome build`, and options as people write them."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from builder.printing.workshop import Printout, Workshop
from hexadome_builder.authoring.saved_settings import save_settings
from hexadome_builder.cli.build import build
from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.options import Size
from hexadome_builder.printing.base.settings import options_from

NIGHT_SHIFT = Path(__file__).parents[2] / "packs" / "night-shift"


def run(*arguments: object) -> Result:
    return CliRunner().invoke(build, [*map(str, arguments), "--jobs", "1"], catch_exceptions=False)


def test_the_sample_pack_prints_with_saved_options(shop: Workshop) -> None:
    Path("hexadome.yaml").write_bytes(b"paper: Letter\nbleed: 3\n")
    result = run(NIGHT_SHIFT, "--bleed", "0", "--lang", "es", "--format", "json")
    (output,) = json.loads(result.stdout)["outputs"]
    assert (result.exit_code, output["cards"]) == (0, 6)
    printout = Printout(Path("dist/night-shift/es"))
    assert printout.paper(1) == pytest.approx((215.9, 279.4), abs=0.01)
    first, second = printout.cards[1:3]
    assert first.box.right == pytest.approx(second.box.x)
    assert "Apagón" in printout.text(first)


def test_content_errors_exit_1_and_write_nothing(shop: Workshop) -> None:
    shop.write("tactics/feint.yaml", "nmae: Feint")
    result = run(shop.pack)
    assert result.exit_code == 1 and "feint.yaml:1" in result.stdout
    assert not Path("dist").exists()


@pytest.mark.parametrize(
    ("flag", "text", "field", "value"),
    [
        ("paper", "8.5x11in", "paper", Size(215.9, 279.4)),
        ("paper", "200 x 300", "paper", Size(200, 300)),
        ("bleed", "1,5 mm", "bleed", 1.5),
        ("back-offset", "-1.5,0.5", "back_offset", (-1.5, 0.5)),
        ("back-offset", ["1", "2"], "back_offset", (1, 2)),
        ("size", ["tactic=poker"], "sizes", {"tactic": Size(63.5, 88.9)}),
        ("export", ["png,tts", "png"], "exports", ("png", "tts")),
    ],
)
def test_options_are_read_as_meant(flag: str, text: str, field: str, value: object) -> None:
    assert getattr(options_from({flag: text}), field) == value


@pytest.mark.parametrize(
    ("flag", "text", "said"),
    [
        ("paper", "leter", "Did you mean `letter`"),
        ("bleed", "-1", "from 0 to 10"),
        ("bleed", "nan", "not a length"),
        ("size", "tactic=20x30", "from 70%"),
        ("size", "63x88", "kind of card"),
        ("back-offset", "1", "two lengths"),
    ],
)
def test_a_wrong_option_says_what_to_write(flag: str, text: str, said: str) -> None:
    with pytest.raises(OptionError, match=f"--{flag}: .*{said}"):
        options_from({flag: text})


def test_saved_options_add_up_and_are_checked(tmp_path: Path) -> None:
    file = tmp_path / "hexadome.yaml"
    save_settings({"back-offset": "1,-1", "size": ["tactic=poker"]}, file)
    save_settings({"low-ink": "True", "size": ["character=tarot"]}, file)
    options = options_from({}, file)
    assert (options.back_offset, options.low_ink, len(options.sizes)) == ((1, -1), True, 2)
    file.write_bytes(b"bled: 3")
    with pytest.raises(OptionError, match=r"hexadome\.yaml.*Did you mean `bleed`"):
        options_from({}, file)
