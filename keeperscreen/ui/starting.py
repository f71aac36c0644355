"""Keeping the garbage collector out of start-up. It imports nothing, so that it can cover the imports too."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def nothing_collected() -> Iterator[None]:
    """What is made in here lasts as long as the program, so the collector never looks through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
