from builder.checks.drafts import hexadome

MEANINGLESS = "{name: A, when: round-starts, do: [damage: {who: target}]}"


def test_the_text_of_a_pack_is_shown_in_any_language():
    assert "Impose Marked on a piece." in hexadome("text", "human-fate").stdout
    assert "Imposez Marqué" in hexadome("text", "human-fate", "--lang", "fr").stdout


def test_an_ability_with_no_meaning_is_not_worded(tmp_path):
    (tmp_path / "tactics").mkdir()
    (tmp_path / "pack.yaml").write_text("{format: 1, id: mine, name: Mine}", encoding="utf-8")
    (tmp_path / "tactics" / "a.yaml").write_text(MEANINGLESS, encoding="utf-8")
    for command in (["text"], ["diff", "core"]):
        result = hexadome(*command, tmp_path)
        assert result.exit_code == 1
        assert "unknown-name" in result.output
