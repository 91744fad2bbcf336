from pathlib import Path


def snapshot(folder="."):
    """Every file's bytes, and every folder."""
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in Path(folder).rglob("*")
    }
