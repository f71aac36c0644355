"""What a character's Sanity remembers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Loss:
    """The latest SAN loss, kept so that Luck can still lessen it."""

    full: int
    left: int
    san_before: int
    halved: bool = False


@dataclass(frozen=True)
class Mind:
    last_loss: Loss | None = None
