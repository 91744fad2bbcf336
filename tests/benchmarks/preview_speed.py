"""Times the studio from an edit to the new card in Chromium, beside `build` of that card.

python tests/benchmarks/preview_speed.py [CHARACTERS...]
"""

import os
import re
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import measuring
from check_speed import generate
from playwright.sync_api import sync_playwright

from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.server import Server
from hexadome_builder.web.studio.files.open_packs import OpenPacks
from hexadome_builder.web.studio.routes import studio_routes

SIZES = (1, 10, 40)
SAVES = 7
IDLE_SECONDS = 5
PAUSE_MS = 600
NAME = "#editor input[type=text] >> nth=0"
CARD = ".card.large img"
NEXT_PICTURE = Path(__file__).parents[1] / "javascript" / "time-next-picture.js"


def rename(pack, name):
    file = pack / "characters" / "fighter-0.yaml"
    file.write_text(re.sub("^name: .*", f"name: {name}", file.read_text("utf-8")), "utf-8")


def saves(page):
    """Seconds on the clock and of the server's CPU. Each renames a character and its tactics."""
    for number in range(SAVES):
        page.locator(CARD).first.evaluate(NEXT_PICTURE.read_text("utf-8"))
        started, cpu = time.time(), time.process_time()
        page.locator(NAME).fill(f"Draft {number}")
        wall = page.evaluate("window.shown") / 1000 - started
        page.wait_for_timeout(PAUSE_MS)
        yield wall, time.process_time() - cpu


def build_seconds(pack):
    rename(pack, "Final")
    command = [*measuring.HEXADOME, "build", pack, "--only", "fighter-0"]
    return measuring.measure(command, pack.parent).wall


def measure(pack, page):
    packs = OpenPacks(ServedFolder(pack), pack / "hexadome.yaml")
    with closing(packs), closing(Server(studio_routes(packs), 0)) as server:
        live = packs.named("").live
        page.goto(server.link(item="characters/fighter-0"))
        page.wait_for_selector(f'body[data-unfinished=""] {CARD}', timeout=0)
        page.wait_for_timeout(1500)
        walls, cpus = zip(*saves(page), strict=True)

        page.goto(server.address)
        page.wait_for_selector('body[data-unfinished=""]', timeout=0)
        live.matchups.close()
        page.wait_for_timeout(3000)
        live.now.check.job.close()
        page.wait_for_timeout(1000)
        cpu = time.process_time()
        time.sleep(IDLE_SECONDS)
        idle = (time.process_time() - cpu) / IDLE_SECONDS
    return median(walls), max(walls), median(cpus), idle


def main():
    times = ("Median s", "Worst s", "CPU s", "`build` s")
    measuring.print_headings("Characters", "Files", *times, "Idle CPU", "Load")
    with sync_playwright() as playwright:
        program = shutil.which(os.environ.get("HEXADOME_CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for characters in map(int, sys.argv[1:] or SIZES):
            with tempfile.TemporaryDirectory() as scratch, closing(browser.new_page()) as page:
                os.environ["HEXADOME_CACHE"] = str(Path(scratch, "cache"))
                pack = Path(scratch, "bench")
                generate(pack, characters)
                *seconds, idle = measure(pack, page)
                times = [f"{each:.2f}" for each in (*seconds, build_seconds(pack))]
            load = f"{os.getloadavg()[0]:.1f}"
            measuring.print_row(characters, 6 * characters + 1, *times, f"{idle:.2%}", load)


if __name__ == "__main__":
    main()
