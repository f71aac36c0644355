"""Frozen values, and quick copies of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, dataclass_transform

_Value = TypeVar("_Value")
_blank, _set = object.__new__, object.__setattr__


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Each subclass is made a frozen dataclass.

    They share the three methods below, since compiling each its own slows the start of the program.
    """

    _identity: ClassVar[Callable[[object], object]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would take its time to write one.
        made: Any = dataclass(frozen=True, eq=False, repr=False)(cls)
        cls._identity = attrgetter("__class__", *(each.name for each in fields(made)))

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        return type(other) is kind and kind._identity(self) == kind._identity(other)

    def __hash__(self) -> int:
        return hash(type(self)._identity(self))

    def __repr__(self: Any) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
        return f"{type(self).__name__}({', '.join(shown)})"


def altered(value: _Value, changes: Mapping[str, Any]) -> _Value:
    """`dataclasses.replace` at a fraction of its cost, for the values that every action copies.

    It goes round `__init__`, so it is not for a class that checks or caches anything.
    """
    copy = _blank(type(value))
    _set(copy, "__dict__", {**value.__dict__, **changes})
    return copy
