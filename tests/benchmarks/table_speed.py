"""Times the table's answer to a click in Chromium, round by round, and the bot's activations.

python tests/benchmarks/table_speed.py [GAMES]
"""

import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

import measuring
from playwright.sync_api import sync_playwright

from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.server import Server
from hexadome_builder.web.table.new_tables import GameRequest, new_table
from hexadome_builder.web.table.routes import table_routes
from hexadome_builder.web.table.tables import Tables

GAMES = 3
BOT = 99
"""Its row comes after those of the rounds."""
TIME_A_CLICK = Path(__file__).parents[1] / "javascript" / "time-a-click.js"


def clicks(page, game):
    """For each: its round, the bot's activations in it, and seconds on the clock and of CPU."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def cpu_times():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return time.process_time(), next(m["value"] for m in metrics if m["name"] == "ThreadTime")

    while not page.locator(".ending").count():
        page.click(".ask-hint")
        page.wait_for_selector(".hint button")
        round, told, before = game.round, len(game.ledger), cpu_times()
        wall = page.locator(".hint button").evaluate(TIME_A_CLICK.read_text("utf-8")) / 1000
        by_bot = sum(entry.kind == "activation" and entry.seat == 1 for entry in game.ledger[told:])
        yield round, by_bot, wall, *(b - a for a, b in zip(before, cpu_times(), strict=True))


def main(games):
    rows = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ["HEXADOME_STATE"] = os.environ["HEXADOME_CACHE"] = str(Path(scratch, "state"))
        program = shutil.which(os.environ.get("HEXADOME_CHROMIUM", "chromium"))
        page = playwright.chromium.launch(executable_path=program).new_page()
        page.add_init_script("localStorage.setItem('table-pace', 'skip')")
        tables = Tables(ServedFolder(Path(scratch)))
        with closing(tables), closing(Server([table_routes(tables)], 0)) as server:
            for seed in range(games):
                request = GameRequest(scenario="core/conquest", seed=seed)
                id = tables.add(new_table(request, tables.shelves.open([])))
                with tables.at(id) as table:
                    game = table.game
                page.goto(server.link("table/", game=id))
                for round, by_bot, *seconds in clicks(page, game):
                    rows[BOT if by_bot else round].append([s / max(1, by_bot) for s in seconds])
    what = f"Click ({measuring.machine()}, load {os.getloadavg()[0]:.1f})"
    cpu = ("Server CPU s", "Page CPU s", "Worst CPU s, both")
    measuring.print_headings(what, "Clicks", "Median s", *cpu)
    for round in sorted(rows.keys() - {0}):
        medians = map(median, zip(*rows[round], strict=True))
        worst = max(server + page for _, server, page in rows[round])
        name = "Each activation of the bot that follows one" if round == BOT else f"Round {round}"
        measuring.print_row(name, len(rows[round]), *(f"{s:.3f}" for s in (*medians, worst)))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
