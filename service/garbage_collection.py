"""Python's garbage collector, set for a process that resolves turns."""

import atexit
import gc


def collect_less_often() -> None:
    """A turn makes many small objects and few cycles. At the default it spends a tenth on them."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or a command ends by searching all that it has loaded for cycles
