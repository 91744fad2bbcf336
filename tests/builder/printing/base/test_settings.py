from hexadome_builder.authoring.saved_settings import save_settings
from hexadome_builder.printing.base.options import Size
from hexadome_builder.printing.base.settings import options_from


def test_saving_a_size_keeps_those_that_the_file_has_as_a_map(tmp_path) -> None:
    file = tmp_path / "hexadome.yaml"
    file.write_bytes(b"size: {tactic: poker, minion: 60x85}\n")
    save_settings({"size": ["minion=63x88"]}, file)
    assert options_from({}, file).sizes == {"tactic": Size(63.5, 88.9), "minion": Size(63, 88)}
