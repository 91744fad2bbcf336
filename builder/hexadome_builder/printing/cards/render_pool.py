"""The processes that render. This module imports little, so that one can start early."""

import gc
import sys
from contextlib import suppress

from hexadome_builder.common.process_pool import ProcessPool


def render_pool(size: int) -> ProcessPool:
    return ProcessPool(size, _prepare_worker)


def early_worker(jobs: int) -> ProcessPool:
    """A pool of one that starts WeasyPrint while the packs load, which takes about as long."""
    pool = render_pool(1 if jobs > 1 and "weasyprint" not in sys.modules else 0)
    pool.submit(int)  # Any task starts the process.
    return pool


def _prepare_worker() -> None:
    # A batch's objects all live until its end, so collecting garbage before then only costs time.
    gc.disable()
    from hexadome_builder.printing.cards.batches import warm_up

    with suppress(Exception):  # The first real task meets the error too, and it is reported then.
        warm_up()
    gc.freeze()
