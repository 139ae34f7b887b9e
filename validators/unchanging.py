"""A frozen dataclass for values of which a turn makes tens of thousands."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def unchanging(kind: type[T]) -> type[T]:
    """Only mypy refuses a change: with `frozen=True`, each takes four times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(kind)
