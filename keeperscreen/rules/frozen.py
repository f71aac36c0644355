"""Quick copies of frozen values."""

from collections.abc import Mapping
from typing import Any, TypeVar

_Value = TypeVar("_Value")
_blank, _set = object.__new__, object.__setattr__


def altered(value: _Value, changes: Mapping[str, Any]) -> _Value:
    """`dataclasses.replace` at a fraction of its cost, for the values that every action copies.

    It goes round `__init__`, so it is not for a class that checks or caches anything.
    """
    copy = _blank(type(value))
    _set(copy, "__dict__", {**value.__dict__, **changes})
    return copy
