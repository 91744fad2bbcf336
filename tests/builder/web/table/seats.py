"""A table's server, and a player who knows only what its JSON routes send."""

import http.client
import json
import os
from contextlib import closing
from random import Random
from urllib.parse import urlencode

from builder.web.client import PATIENCE
from hexadome_builder.simulation.replays.playback import play_again
from hexadome_builder.simulation.replays.replay_files import parse_replay
from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.server import Server
from hexadome_builder.web.table.routes import table_routes
from hexadome_builder.web.table.tables import Tables
from hexadome_engine.sequence.rounds import Result

GAMES = int(os.environ.get("HEXADOME_TABLE_GAMES", 0))
"""In each scenario, for the long run."""
PACKS = ["fan", "language-lab"]
STARTERS = [{"team": "core/green"}, {"team": "core/orange"}]
NAME = "<b id=planted>F&x</b>"
FOX = f"""\
name: '{NAME}'
initiative: 5
speed: 3
energy: 5
health: 3
defense: [green]
brawn: [blue]
agility: [orange]
attacks:
  bite:
    name: Bite
    cost: 2
    dice: [orange]
    range: 1-2
    switches:
      - spend: [special]
        do: [impose: {{who: target, state: dazzled}}]
"""


def write_pack(folder):
    """A character with no tactics yet, and a scenario of one round."""
    files = {
        "pack.yaml": "format: 1\nid: fan\nname: Fan\nrequires: [core]\n",
        "characters/fox.yaml": FOX,
        "scenarios/sprint.yaml": "extends: core/assault\nname: Sprint\nrounds: 1\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


class Refused(Exception):
    pass


class Room:
    def __init__(self, folder):
        self.tables = Tables(ServedFolder(folder))
        self.server = Server([table_routes(self.tables)], 0)

    def close(self):
        self.server.close()
        self.tables.close()

    def raw(self, path, body=None, **query):
        server = self.server
        headers = {"Cookie": f"hexadome-{server.port}={server.secret}"}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as c:
            c.request(
                "GET" if body is None else "POST",
                f"/table/{path}?{urlencode(query)}",
                data,
                headers,
            )
            response = c.getresponse()
            answer = response.read()
        assert response.status < 500, answer
        if response.status != 200:
            raise Refused(answer.decode())
        return answer

    def ask(self, path, body=None, **query):
        return json.loads(self.raw(path, body, **query))

    def start(self, lang="en", **request):
        return Seat(
            self,
            self.ask("games", {"packs": list(self.tables.folder.packs()), **request})["id"],
            lang,
        )

    def sandbox(self, home, away, hands=((), ()), **more):
        """Each side's characters, by their names: a hex, or the fields of a position."""
        seat = self.start(mode="sandbox")
        seats = [
            {
                "characters": {
                    name if "/" in name else f"core/{name}": {"at": at}
                    if isinstance(at, str)
                    else at
                    for name, at in cast.items()
                },
                "hand": [f"core/{id}" for id in hand],
            }
            for cast, hand in zip((home, away), hands, strict=True)
        ]
        seat.send("position", {"seats": seats, **more})
        return seat

    def assert_ends_as_its_replay(self, id):
        """The replay's file is played again by the plain engine, with no table."""
        replay = parse_replay(self.raw(f"games/{id}/replay"), "game.json")
        with self.tables.at(id) as table:
            attempt = play_again(replay, table.shelf.library)
            assert isinstance(replay.ending, Result), replay.ending
            assert attempt.is_whole and attempt.answers == replay.answers
            assert attempt.played.game.ledger == table.game.ledger
        return replay.ending

    def long_run(self):
        """Requests for games in every scenario, with every way of seating and of making teams."""
        scenarios = self.ask("lobby")["scenarios"]
        for seed, scenario in enumerate(scenarios * GAMES):
            random = Random(seed)
            others = random.choices(
                ["person", "sensible", "rowdy"], [1, 2, 3], k=scenario["seats"] - 1
            )
            yield {
                "packs": PACKS,
                "feature": "characters/language-lab/tinker" if seed % 3 == 0 else None,
                "scenario": scenario["id"],
                "rules": random.choice(["core/revised", "core/original"]),
                "seed": seed,
                "players": random.sample(["person", *others], scenario["seats"]),
                "draft": random.random() < 0.25,
            }


class Seat:
    def __init__(self, room, id, lang="en"):
        self.room, self.id, self.lang = room, id, lang
        self.frames = []
        self._take(self.get(""))

    def get(self, path, **query):
        return self.room.ask(f"games/{self.id}{path}", lang=self.lang, **query)

    def send(self, change, body=None):
        query = {key: self.screen[key] for key in ("epoch", "turn")}
        query |= {"frames": len(self.frames), "lang": self.lang}
        self._take(self.room.ask(f"games/{self.id}/{change}", body or {}, **query))

    def move(self, choose=None, *rest, **more):
        self.send("move", {"choose": choose, "rest": rest, **more})

    def follow_hint(self):
        self.send("move", self.get("/hint"))

    def _take(self, screen):
        self.screen = {"dice": self.screen["dice"], **screen} if screen["start"] else screen
        self.prompt = screen["prompt"]
        del self.frames[screen["start"] :]
        for changes in screen["frames"]:
            self.frames.append((self.frames[-1] if self.frames else {}) | changes)

    @property
    def now(self):
        return self.frames[-1]

    @property
    def table(self):
        with self.room.tables.at(self.id) as table:
            return table

    @property
    def labels(self):
        return [option["label"] for option in self.prompt["options"]]

    def key(self, name):
        """Of the piece whose id ends so."""
        pieces = ((key, each) for key, each in self.now.items() if key[1:].isdigit())
        return next(key for key, each in pieces if each["item"].endswith(f"/{name}"))

    def piece(self, name):
        return self.now[self.key(name)]

    def action(self, key):
        return next(each for each in self.prompt["reach"]["actions"] if each["id"].endswith(key))

    def force(self, *faces):
        """Sets the dice of the latest deed, each to the face that has these symbols."""
        for index, symbols in enumerate(faces):
            die = self.screen["sandbox"]["thrown"][index]
            face = self.screen["dice"][die["die"]]["faces"].index(symbols.split())
            self.send("face", {"number": die["number"], "face": face})

    def play_at_random(self, random):
        """One click, of any kind that the page can make."""
        if self.prompt is None:
            return self.send("reveal")
        prompt, option = self.prompt, random.choice(self.prompt["options"])
        if prompt["topic"] == "plan":
            return self.move(*random.sample(self.labels, len(self.labels)))
        if reach := prompt.get("reach"):
            aims = [
                (each["label"], aim["label"])
                for each in prompt["options"]
                for action in reach["actions"]
                if action["id"] == each.get("action")
                for aim in (action["targets"] or {}).values()
                if "label" in aim
            ]
            if aims and random.random() < 0.7:
                return self.move(*random.choice(aims))
            if reach["routes"] and random.random() < 0.6:
                hexes = random.sample(sorted(reach["routes"]), min(8, len(reach["routes"])))
                return self.move(walk=min(hexes, key=from_the_middle))
        return self.move(option["label"], hold=random.random() < 0.1)


def from_the_middle(hex):
    q, r = map(int, hex.split(","))
    return max(abs(q), abs(r), abs(q + r))


def words(runs):
    return "".join(run if isinstance(run, str) else run.get("name", "") for run in runs)
