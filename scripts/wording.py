"""Rewrites tests/content/wording/, the shipped cards' text, so that changes show in review."""

from pathlib import Path

from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.wording import Wording, known_languages
from hexadome_builder.wording.transcript import transcript

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "content" / "wording"


def text_of(pack: LoadedPack, language: str) -> str:
    wording = Wording(pack, language)
    blocks = []
    for item in pack.items:
        if lines := transcript(item, wording):
            blocks.append("\n".join((f"# {wording.text(item.name)} ({item.id})", *lines)))
    return "\n\n".join(blocks) + "\n"


def files() -> dict[Path, str]:
    return {
        FOLDER / f"{pack.manifest.id}.{language}.txt": text_of(pack, language)
        for pack in load_packs().packs
        for language in known_languages(pack)
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
