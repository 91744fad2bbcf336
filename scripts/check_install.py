"""Installs hexadome as a user would, outside the checkout, and sees that it is whole.

python scripts/check_install.py [wheel|git]

`git` installs the last commit from a file URL, so it fails if that differs from the files here.
The installed copy runs where the locale is ASCII, in a folder with a space and an accent.
"""

import ast
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator, Mapping
from importlib.metadata import distributions
from pathlib import Path

from hexadome_builder.cli import COMMANDS

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = [
    file.parent for top in ("engine", "builder") for file in (ROOT / top).glob("*/__init__.py")
]
PLACES = {
    **{package.relative_to(ROOT).as_posix(): package.name for package in PACKAGES},
    **{name: f"hexadome_builder/_data/{name}" for name in ("schemas", "content", "templates")},
}
EXTRAS = {"dask", "distributed"}
"""The libraries that a plain install leaves out."""
BUILD = "build night-shift --lang es --no-cache --jobs 2 --export json --out"
SESSION = (
    'new pack mine --character "Iron Moth"',
    "new tactic Ambush --pack mine",
    "schemas mine",
    "check night-shift --games 0 --html report.html",
    "export night-shift cards.xlsx",
    "export night-shift cards.csv",
    "import cards.xlsx night-shift --dry-run",
    "diff night-shift night-shift",
    "explain text-overflow",
    "odds lumen.arc-lamp maximus --pack night-shift",
    "sight assault --from=0,0 --svg sight.svg",
    "play night-shift --save game.json",
    "replay game.json",
    "playtest night-shift --games 2 --jobs 2 --out playtest",
)
FOREIGN = {
    "LC_ALL": "C",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONWARNDEFAULTENCODING": "1",
}
CARELESS_ENCODING = b"EncodingWarning"


def run(*command: object, folder: Path, environment: Mapping[str, str] = {}) -> bytes:
    inherited = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
    result = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env={**inherited, "HEXADOME_CACHE": str(folder / "cache"), **environment},
        capture_output=True,
        check=False,
    )
    lines = result.stderr.splitlines()
    if result.returncode or any(b"hexadome_" in x and CARELESS_ENCODING in x for x in lines):
        said = (result.stdout[-3000:] + result.stderr[-3000:]).decode(errors="replace")
        sys.exit(f"This failed: {shlex.join(map(str, command))}\n{said}")
    return result.stdout


def install(source: str, scratch: Path) -> Path:
    """With the libraries' versions that are in use here, so that equal cards are equal bytes."""
    pins = {f"{each.name}=={each.version}\n" for each in distributions() if each.name != "hexadome"}
    (scratch / "pins.txt").write_text("".join(pins), encoding="utf-8")
    pip = (sys.executable, "-m", "pip", "--quiet")
    if source == "git":
        wanted: object = f"git+{ROOT.as_uri()}"
    else:
        run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT, folder=scratch)
        (wanted,) = scratch.glob("*.whl")
    venv.create(scratch / "venv", symlinks=os.name != "nt")
    programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    into = ("--python", scratch / "venv")
    run(*pip, *into, "install", "--no-compile", "-c", "pins.txt", wanted, folder=scratch)
    return programs


def files_in(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def left_out(installed: Path) -> Iterator[str]:
    for source, place in PLACES.items():
        there = files_in(installed / place)
        for name, content in files_in(ROOT / source).items():
            if there.get(name) != content:
                yield f"{source}/{name}"


def libraries_imported() -> set[str]:
    """Late imports too, which no quick run would reach."""
    names = set()
    for file in (file for source in PLACES for file in (ROOT / source).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module.partition(".")[0])
    return names - sys.stdlib_module_names - EXTRAS - {"_typeshed"}


def main(source: str = "wheel") -> None:
    if source not in ("wheel", "git"):
        sys.exit(f"There is no way to install from `{source}`. Choose wheel or git.")
    with tempfile.TemporaryDirectory() as name:
        programs = install(source, Path(name))
        desk = Path(name, "Mis cartas ñ")
        shutil.copytree(ROOT / "tests/packs/night-shift", desk / "night-shift")

        where = "import sysconfig; print(sysconfig.get_path('purelib'))"
        installed = Path(run(programs / "python", "-c", where, folder=desk).decode().strip())
        if missing := list(left_out(installed)):
            sys.exit(f"The install lacks these files, or has other versions: {missing}")
        modules = [*sorted(libraries_imported()), "hexadome_builder.cli"]
        run(programs / "python", "-c", f"import {', '.join(modules)}", folder=desk)

        tried = {line.split()[0] for line in (BUILD, *SESSION)}
        helps = [f"{command} --help" for command in COMMANDS if command not in tried]
        for line in (f"{BUILD} installed", *SESSION, *helps):
            run(programs / "hexadome", *shlex.split(line), folder=desk, environment=FOREIGN)

        here = Path(sys.executable).with_name("hexadome")
        run(here, *BUILD.split(), "checkout", folder=desk)
        theirs, ours = files_in(desk / "installed"), files_in(desk / "checkout")
        if "night-shift/es/cards.pdf" not in ours or theirs != ours:
            differing = [file for file in {*theirs, *ours} if theirs.get(file) != ours.get(file)]
            sys.exit(f"The installed copy prints other files than the checkout: {differing}")
    print(f"The {source} install is whole, and prints the same {len(ours)} files as the checkout.")


if __name__ == "__main__":
    main(*sys.argv[1:])
