"""Quick copies of frozen values."""

from typing import Any, TypeVar

_Value = TypeVar("_Value")


def altered(value: _Value, **fields: Any) -> _Value:
    """`dataclasses.replace` at a fraction of its cost, for the values that every action copies.

    It goes round `__init__`, so it is not for a class that checks or caches anything.
    """
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", {**value.__dict__, **fields})
    return copy
