import os
import signal
import subprocess
import sys
import tempfile
from itertools import count

import pytest

from hexadome_builder.common import process_pool
from hexadome_builder.common.process_pool import ProcessPool

SCRIPT = """
import os, signal, sys, tempfile, time
from hexadome_builder.common.process_pool import ProcessPool

def sleep():
    tempfile.mkstemp()
    print("working", flush=True)
    time.sleep(600)

def flood():
    print("working", flush=True)
    return bytes(100_000_000)

def halve(number):
    return os._exit(1) if number == 4 else number // 2

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with ProcessPool(1) as pool:
            exec(sys.argv[1])
    except KeyboardInterrupt:
        pass
"""

posix_only = pytest.mark.skipif(os.name == "nt", reason="It signals a process group.")


@pytest.fixture
def start(tmp_path):
    """Runs a statement with a `pool`. A worker inherits the pipes, and so holds them open."""
    (tmp_path / "script.py").write_bytes(SCRIPT.encode())
    for folder in ("pack", "temp"):
        (tmp_path / folder).mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    return lambda statement: subprocess.Popen(
        [sys.executable, tmp_path / "script.py", statement],
        cwd=tmp_path / "pack",
        env={**environment, "TMPDIR": str(tmp_path / "temp")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def test_workers_run_no_python_file_of_the_current_folder(start, tmp_path):
    for name in ("signal", "multiprocessing"):
        (tmp_path / "pack" / f"{name}.py").write_bytes(b"open('it-ran', 'w').close()")
    script = start("print(pool.submit(abs, -1).result(), os.environ.get('PYTHONSAFEPATH'))")
    assert script.communicate(timeout=60) == ("1 None\n", "")
    assert not (tmp_path / "pack/it-ran").exists()


def test_a_kill_leaves_no_worker_and_no_temporary_file(start, tmp_path):
    script = start("pool.run(sleep)")
    assert script.stdout.readline() == "working\n"
    script.kill()
    assert script.communicate(timeout=60) == ("", "")
    assert list((tmp_path / "temp").iterdir()) == []


@posix_only
@pytest.mark.parametrize(
    "statement",
    [
        "pool.run(sleep)",
        "pool.submit(time.sleep, 600); print('starting', flush=True); time.sleep(600)",
        "pool.run(flood); time.sleep(600)",
        "other = ProcessPool(1); other.submit(sleep); time.sleep(600)",
    ],
    ids=[
        "in a task",
        "while a worker starts",
        "while a result is sent",
        "in a pool that is left open",
    ],
)
def test_ctrl_c_stops_the_workers_in_silence(start, tmp_path, statement):
    script = start(statement)
    script.stdout.readline()
    os.killpg(script.pid, signal.SIGINT)
    assert script.communicate(timeout=60) == ("", "")
    assert list((tmp_path / "temp").iterdir()) == []


def test_a_dead_worker_is_reported_once_and_its_work_is_handed_back(start):
    output, errors = start("print(*pool.try_map(halve, [2, 4, 6]))").communicate(timeout=60)
    assert output == "(2, 1) (4, None) (6, None)\n"
    assert errors.startswith("A worker process stopped unexpectedly")
    assert errors.count("\n") == 1


def test_an_error_in_a_task_is_raised_here_and_spares_the_pool():
    with ProcessPool(1) as pool:
        with pytest.raises(ValueError, match="seven"):
            pool.run(int, "seven")
        assert pool.run(os.getpid) != os.getpid()


def test_results_come_in_order_and_few_items_are_taken_ahead():
    numbers = count()
    with ProcessPool(2) as pool:
        results = pool.try_map(str, numbers, ahead=3)
        assert [next(results) for _ in range(5)] == [(n, str(n)) for n in range(5)]
    assert next(numbers) == 5 + 3


def test_work_is_done_here_where_there_can_be_no_other_processes(monkeypatch, tmp_path, caplog):
    def refuse(*arguments):
        raise OSError("no semaphores")

    monkeypatch.setattr(process_pool, "ProcessPoolExecutor", refuse)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with ProcessPool(2) as pool:
        assert pool.run(os.getpid) == os.getpid()
    assert (caplog.text, list(tmp_path.iterdir())) == ("", [])
