import os
import signal
import subprocess
import sys

import pytest

PARENT = """
import os, time
from hexadome_builder.playing.workers import Workers
from hexadome_engine.content.library import Library
with Workers(Library(), jobs=2) as workers:
    print(workers._pool.submit(os.getpid).result(), flush=True)
    time.sleep(600)
"""


def test_a_worker_does_not_outlive_a_parent_that_is_killed():
    with subprocess.Popen(
        [sys.executable, "-c", PARENT], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as parent:
        worker = int(parent.stdout.readline())
        parent.kill()
        try:
            # The worker has inherited the pipe, which so stays open for as long as it lives.
            assert parent.communicate(timeout=30)[0] == b""
        except subprocess.TimeoutExpired:
            os.kill(worker, signal.SIGTERM)
            pytest.fail("The worker lingers.")
