"""A real Dask scheduler and two workers, on loopback."""

import json
import shutil
import socket
import subprocess
import sys
import time

import pytest

from builder.simulation.playtest.test_running import without_source
from builder.simulation.playtest.world import command, fan_pack, loaded, run
from hexadome_builder.simulation.playtest import cluster
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.running import playtest
from hexadome_engine import bots

pytestmark = pytest.mark.usefixtures("world")


class Cluster:
    def __init__(self, folder):
        self._folder, self.processes = folder, []

    def start(self, *words):
        """Each has a working folder of its own, which holds no pack."""
        home = self._folder / str(len(self.processes))
        home.mkdir()
        with (home / "log").open("w") as log:
            words = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
            words += ["--dashboard-address", "127.0.0.1:0"]
            self.processes.append(subprocess.Popen(words, cwd=home, stdout=log, stderr=log))
        return self.processes[-1], home

    def scheduler(self):
        process, home = self.start("scheduler", "--port", "0", "--scheduler-file", "found.json")
        for _ in range(1200):
            assert process.poll() is None, (home / "log").read_text()
            try:
                return process, json.loads((home / "found.json").read_text())["address"]
            except (OSError, ValueError):
                time.sleep(0.1)
        raise AssertionError("The scheduler did not start.")

    def worker(self, address):
        # With no nanny, a worker is one process, and stays dead.
        words = ("--no-nanny", "--nthreads", "2", "--local-directory", ".")
        return self.start("worker", address, *words)[0]


@pytest.fixture
def dask(tmp_path):
    own = Cluster(tmp_path)
    yield own
    for process in own.processes:
        process.kill()
        process.wait()


def test_a_cluster_gives_the_same_results_though_a_worker_dies(dask, monkeypatch):
    from distributed import Client

    scheduler, address = dask.scheduler()
    workers = [dask.worker(address), dask.worker(address)]
    options = {"games": 16, "sweeps": ("health=5",), "bot": "rowdy", "cache": None}
    expected = without_source(run(fan_pack(), **options))
    pack = loaded("fan")
    shutil.rmtree("fan")

    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
        pids = client.run(lambda: __import__("os").getpid())
        doomed = next(at for at, pid in pids.items() if pid == workers[0].pid)

        def kill_a_busy_worker(progress):
            if workers[0].poll() is None and progress.played >= 12 and client.processing()[doomed]:
                workers[0].kill()
                workers[0].wait()

        report = playtest(pack, Options(scheduler=address, **options), kill_a_busy_worker)
        assert workers[0].poll() is not None
        assert len(client.nthreads()) == 1
    assert without_source(report) == expected

    with monkeypatch.context() as patch:
        patch.setattr(bots.random_bot, "RANDOM_SHARE", 0.5)
        with pytest.raises(PlaytestError, match="other rules, or with another bot"):
            playtest(pack, Options(scheduler=address, **options | {"seed": 1}))

    def kill_the_scheduler(progress):
        if progress.played:
            scheduler.kill()

    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 2)
    options |= {"games": 400, "scheduler": address}
    summary = playtest(pack, Options(**options), kill_the_scheduler).json()
    assert f"The cluster at {address} failed" in summary["stopped"]
    assert 0 < summary["games"] < 400


def test_a_scheduler_that_is_not_there_is_explained(monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        result = command(fan_pack(), "--scheduler", f"127.0.0.1:{reserved.getsockname()[1]}")
    assert result.exit_code == 2
    assert "No Dask scheduler answers" in result.stderr


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = command(fan_pack(), "--scheduler", "unused")
    assert result.exit_code == 2
    assert '".[dask]"' in result.stderr
