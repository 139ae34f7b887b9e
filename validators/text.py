"""Words for people, kept as a message id and its values until a language is chosen."""

from collections.abc import Iterable
from dataclasses import field
from enum import StrEnum
from fractions import Fraction
from functools import cache, lru_cache

from validators.unchanging import unchanging


class Audience(StrEnum):
    """Who may see something. Each audience includes those before it."""

    GM = "gm"
    COUNTRY = "country"
    ALL = "all"

    def includes(self, viewer: "Audience") -> bool:
        return viewer is Audience.GM or self in (Audience.ALL, viewer)


@unchanging
class Text:
    """The id is the English wording, so a stored text outlives its translation."""

    id: str
    numbers: dict[str, Fraction] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)  # people's own text, never translated
    texts: dict[str, "Text"] = field(default_factory=dict)
    plural: str | None = None  # the id for a `count` other than one
    key: str = field(default="", compare=False)  # what a label stands for: see `keyed`

    def fill(self, **values: "Filling") -> "Text":
        numbers, words, texts = self.numbers.copy(), self.words.copy(), self.texts.copy()
        return _filled(Text(self.id, numbers, words, texts, self.plural, self.key), values.items())

    def values(self) -> list[object]:
        """All that the text says, apart from its wording."""
        return [
            self.key,
            sorted((name, str(each)) for name, each in self.numbers.items()),
            sorted(self.words.items()),
            [(name, self.texts[name].values()) for name in sorted(self.texts)],
        ]


Filling = Text | str | int | Fraction
VERBATIM = "{words}"  # the id of a text that is only people's own words
_WHOLE = [Fraction(each) for each in range(256)]


def _filled(new: Text, values: Iterable[tuple[str, Filling]]) -> Text:
    for name, value in values:
        if isinstance(value, Text):
            new.texts[name] = value
        elif isinstance(value, str):
            new.words[name] = str(value)
        else:
            new.numbers[name] = exact(value)
    return new


def exact(amount: int | Fraction) -> Fraction:
    """As `Fraction(amount)`, which is slow for the thousands that a turn takes."""
    if isinstance(amount, int):
        return _WHOLE[amount] if 0 <= amount < len(_WHOLE) else Fraction(amount)
    return amount


def _(message: str, /, **values: Filling) -> Text:
    """A message to translate. Pass a year as a str, or it gets a thousands separator."""
    return _filled(Text(message, {}, {}, {}), values.items()) if values else _unfilled(message)


@cache
def _unfilled(message: str) -> Text:
    return Text(message)


def plural(one: str, many: str, count: int | Fraction, /, **values: Filling) -> Text:
    return Text(one, plural=many).fill(count=count, **values)


def keyed(key: str, label: Text) -> Text:
    """A label with a lasting identity, which tells it from others in a fingerprint."""
    return Text(label.id, label.numbers, label.words, label.texts, label.plural, key)


def verbatim(words: str) -> Text:
    return Text(VERBATIM, {}, {"words": words}, {})


def joined(items: Iterable[Filling], separator: str = ", ") -> Text:
    listed = list(items)
    wording, names = _list_wording(len(listed), separator)
    return _filled(Text(wording, {}, {}, {}), zip(names, listed, strict=True))


@lru_cache(maxsize=256)
def _list_wording(count: int, separator: str) -> tuple[str, list[str]]:
    names = [f"item{index}" for index in range(count)]
    return separator.join(f"{{{name}}}" for name in names), names
