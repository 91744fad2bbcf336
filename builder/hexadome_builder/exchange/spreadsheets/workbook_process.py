"""Runs calamine in a process of its own, which is ended if it takes too much memory or time.

The library allocates all that a file claims to hold, so a tiny one could fill the memory.
"""

import os
import re
from concurrent.futures import BrokenExecutor, wait
from contextlib import suppress
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import psutil
from python_calamine import CalamineWorkbook

from hexadome_builder.common.process_pool import ProcessPool

_MEMORY = 150 * 2**20
_CPU_SECONDS = 1
_LETTERS = 20 * 2**20
# The library reads both of these as empty cells, which would remove a field.
_NO_RESULT = rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
_ODS_MERGED_DOWN = rb'<table:table-cell(?=[^>]*rows-spanned="(?!1"))(?![^>]*ns-spanned="(?!1"))'


def contents_of(data: bytes, most_cells: int) -> Any:
    """What `_read` returns, or the word `huge` or `damaged`."""
    with ProcessPool(1) as pool:
        started = pool.submit(_silence_worker)
        if started.exception():
            raise OSError("no process could be started to read the workbook")
        worker = psutil.Process(started.result())
        deadline = sum(worker.cpu_times()[:2]) + _CPU_SECONDS
        reading = pool.submit(_read_or_refuse, data, most_cells)
        try:
            while not wait([reading], timeout=0.005).done:
                if worker.memory_info().rss > _MEMORY or sum(worker.cpu_times()[:2]) > deadline:
                    return "huge"
            return reading.result()
        except (BrokenExecutor, psutil.NoSuchProcess):
            return "huge"  # the library aborts when it is denied memory
        finally:
            # While Rust holds the GIL, the worker can't see that its pool has closed.
            with suppress(psutil.NoSuchProcess):
                worker.kill()


def _silence_worker() -> int:
    """Hides what Rust prints when it panics. Returns the worker's process id."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    return os.getpid()


def _read_or_refuse(data: bytes, most_cells: int) -> Any:
    try:
        return _read(data, most_cells)
    except BaseException as error:  # a panic in Rust is no Exception
        return "huge" if "limit exceeded" in str(error) else "damaged"


def _read(data: bytes, most_cells: int) -> Any:
    book, tabs, no_result = CalamineWorkbook.from_filelike(BytesIO(data)), [], set()
    archive = ZipFile(BytesIO(data)) if data.startswith(b"PK") else None
    names = archive.namelist() if archive else []
    for xml in (archive.read(name) for name in names if archive and name.endswith(".xml")):
        no_result |= {cell.decode() for cell in re.findall(_NO_RESULT, xml)}
        if re.search(_ODS_MERGED_DOWN, xml):
            return "merged"
    is_ods, cells, letters = "content.xml" in names, 0, 0
    for name in book.sheet_names:
        tab = book.get_sheet_by_name(name, load_merged_cells=not is_ods)
        bottom, right = tab.end or (0, 0)
        if (cells := cells + (bottom + 1) * (right + 1)) > most_cells:
            return "huge"
        rows: Any = tab.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [[getattr(cell, "value", cell) for cell in row] for row in rows]
        # Merged down a column, a value stands for each row. Merged across, it is a title.
        for (top, left), (last, end) in () if is_ods else tab.merged_cell_ranges:
            for row in rows[top : last + 1] if left == end <= right else ():
                row[left] = rows[top][left]
        letters += sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
        tabs.append((name, rows))
    about = book.workbook_properties
    return "huge" if letters > _LETTERS else (tabs, no_result, about.creator, about.created)
