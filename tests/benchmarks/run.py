"""Runs the benchmarks: every script in this folder that has a `__main__` block.

python tests/benchmarks/run.py [--write] [NAME...]

NAME is the start of a script's name. With --write, what each prints also replaces its figures in
docs/speed.md, between `<!-- script_name -->` and `<!-- end -->`.
"""

import re
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve()
PAGE = HERE.parents[2] / "docs" / "speed.md"


def chosen(names: list[str]) -> list[Path]:
    scripts = sorted(set(HERE.parent.glob("*.py")) - {HERE})
    scripts = [each for each in scripts if b'\nif __name__ == "__main__":' in each.read_bytes()]
    for name in names:
        if not any(script.stem.startswith(name) for script in scripts):
            sys.exit(
                f"There is no benchmark {name}. Choose from {[each.stem for each in scripts]}."
            )
    return [script for script in scripts if script.stem.startswith(tuple(names) or "")]


def write_up(name: str, figures: str) -> None:
    place = re.compile(rf"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    text, found = place.subn(lambda m: f"{m[1]}{figures}{m[2]}", PAGE.read_text("utf-8"))
    if found:
        PAGE.write_text(text, encoding="utf-8", newline="\n")
    else:
        print(f"{PAGE.name} has no <!-- {name} -->.", file=sys.stderr)


def main(arguments: list[str]) -> int:
    failures = 0
    for script in chosen([each for each in arguments if each != "--write"]):
        print(f"## {script.stem}\n", flush=True)
        started = time.perf_counter()
        command = [sys.executable, "-X", "utf8", script]
        result = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
        print(f"{result.stdout}\n({time.perf_counter() - started:.0f} s)\n", flush=True)
        failures += bool(result.returncode)
        if "--write" in arguments and not result.returncode:
            write_up(script.stem, result.stdout)
    return failures


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
