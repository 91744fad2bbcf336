"""Commands for the user to copy."""

import os
import shlex
import subprocess


def shell_command(*words: str | os.PathLike[str]) -> str:
    """The words, quoted for this system's shell."""
    texts = [os.fspath(word) for word in words]
    return subprocess.list2cmdline(texts) if os.name == "nt" else shlex.join(texts)
