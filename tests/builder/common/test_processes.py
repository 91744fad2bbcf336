import os
import subprocess
import sys

SCRIPT = """
import os
from hexadome_builder.printing.workers import hired
from hexadome_builder.playing.pools import pool_of

if __name__ == "__main__":
    with pool_of(1, id, None) as pool, hired(1) as (worker,):
        print(pool.submit(abs, -1).result(), worker.run(abs, -2), os.environ.get("PYTHONSAFEPATH"))
"""


def test_a_scripts_workers_run_no_python_file_of_the_current_folder(tmp_path):
    (tmp_path / "script.py").write_bytes(SCRIPT.encode())
    (here := tmp_path / "pack").mkdir()
    for name in ("signal", "multiprocessing"):
        (here / f"{name}.py").write_bytes(b"open('it-ran', 'w').close()")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    command = [sys.executable, tmp_path / "script.py"]
    result = subprocess.run(command, cwd=here, env=environment, capture_output=True, check=False)
    assert (result.stdout.split(), result.stderr) == ([b"1", b"2", b"None"], b"")
    assert not (here / "it-ran").exists()
