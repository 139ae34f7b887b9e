"""Typed text made fit to show, and looked up among names."""

import re
from collections.abc import Callable, Sequence

from validators.spelling import LONGEST_TEXT, cell_text, fold, plain, remembered, tidy

__all__ = ["LONGEST_TEXT", "cell_text", "fold", "plain", "remembered", "tidy"]

_STEERING = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f]"
)


def without_controls(text: str) -> str:
    """Returns the text without what could reorder it or steer a terminal. Its lines stay."""
    return text if text.isprintable() else _STEERING.sub("", text)


def one_line(text: str) -> str:
    """Returns what was typed into a one-line box as others may be shown it."""
    return " ".join(without_controls(tidy(text)).split())


def capitalised(label: str) -> str:
    """Capitalises the first letter and leaves the others, as in `K+ left`."""
    return label[:1].upper() + label[1:]


@remembered
def _caseless(text: str) -> str:
    return " ".join(tidy(text).casefold().split())


@remembered
def _unordered(text: str) -> str:
    return " ".join(sorted(fold(text).split()))


class Names:
    """Finds a choice by the closest spelling, so `Łąka` and `Laka` stay two provinces."""

    def __init__(self, listed: Sequence[tuple[str, str, Sequence[str]]], any_order: bool) -> None:
        """`listed` holds each choice's key, label and other spellings."""
        self._forms: list[Callable[[str], str]] = [str, _caseless, fold]
        if any_order:
            self._forms.append(_unordered)
        # Names that agree in any form agree in the loosest.
        self._alike: dict[str, list[tuple[str, str, bool]]] = {}
        for key, label, others in listed:
            for name in {label, key, *others}:
                self._alike.setdefault(self._forms[-1](name), []).append((name, key, name == label))

    def keys(self, text: str) -> set[str]:
        """Returns the keys of the choices that fit best: several, if the text is ambiguous."""
        alike = self._alike.get(self._forms[-1](text), [])
        for form in self._forms if alike else ():
            for labels_only in (True, False):
                named = (each for each in alike if each[2] or not labels_only)
                if found := {key for name, key, _is_label in named if form(name) == form(text)}:
                    return found
        return set()
