"""What a subcommand gives back."""

from typing import Any, NamedTuple


class Answer(NamedTuple):
    """One result, as words and as what `--json` prints."""

    text: str
    data: dict[str, Any]
