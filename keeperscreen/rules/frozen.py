"""Frozen values, and quick copies of them."""

from collections.abc import Callable, KeysView, Mapping
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, dataclass_transform

_Value = TypeVar("_Value")
_blank, _set = object.__new__, object.__setattr__


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Each subclass is made a dataclass that cannot be changed, and has no `__post_init__`.

    They share the methods below, since compiling each its own slows the start of the program.
    """

    _names: ClassVar[KeysView[str]]
    _defaults: ClassVar[dict[str, object]]
    _factories: ClassVar[dict[str, Callable[[], object]]]
    _identity: ClassVar[Callable[[object], object]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would take its time to write one.
        made: Any = dataclass(init=False, eq=False, repr=False)(cls)
        own = {each.name: each for each in fields(made)}
        cls._names, cls._identity = own.keys(), attrgetter("__class__", *own)
        cls._defaults = {name: each.default for name, each in own.items() if each.default is not MISSING}
        cls._factories = {
            name: each.default_factory for name, each in own.items() if each.default_factory is not MISSING
        }

    def __init__(self, *args: object, **named: object) -> None:
        kind = type(self)
        given = dict(zip(kind._names, args, strict=False), **named)
        values = kind._defaults | given
        for name, make in kind._factories.items():
            if name not in values:
                values[name] = make()
        if values.keys() != kind._names or len(given) != len(args) + len(named):
            raise TypeError(f"{kind.__name__} takes {', '.join(kind._names) or 'nothing'}.")
        _set(self, "__dict__", values)

    def __setattr__(self, name: str, value: object = None) -> None:
        raise FrozenInstanceError(f"{type(self).__name__}.{name} cannot be changed.")

    __delattr__ = __setattr__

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
