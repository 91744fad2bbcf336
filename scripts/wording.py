"""Rewrites tests/content/wording/, the shipped cards' text, so that changes show in review."""

from pathlib import Path

from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.wording import Wording, known_languages
from hexadome_builder.wording.transcript import pack_transcript

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "content" / "wording"


def text_of(pack: LoadedPack, language: str) -> str:
    return pack_transcript(pack, Wording(pack, language))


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
