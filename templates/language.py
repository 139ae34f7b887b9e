"""Puts texts, numbers and workings into a language."""

from collections.abc import Callable
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache, lru_cache
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from sheets.words import without_controls
from validators.figures import Figure, Operation, Result
from validators.text import VERBATIM, Audience, Filling, Text, _

LANGUAGES = ("en", "pl", "cs")
TRANSLATIONS = Path(__file__).parent / "translations"
_DECIMALS = 6


class Language:
    """Reads the .po files themselves: App Engine runs no build step that could compile them."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = Locale.parse(code)
        self._plural_form: Callable[[int], int] = c2py(get_plural(code).plural_expr)
        self._forms: dict[str, tuple[str, ...]] = {}
        for path in sorted((TRANSLATIONS / code).glob("*.po")):
            with path.open("rb") as file:
                for message in read_po(file):
                    ids, forms = _as_tuple(message.id), _as_tuple(message.string)
                    if ids[0] and all(forms):
                        self._forms[ids[0]] = forms

    def gettext(self, message: str) -> str:
        return self._forms.get(message, (message,))[0]

    def ngettext(self, one: str, many: str, count: int | Fraction) -> str:
        whole = abs(int(count)) if count.denominator == 1 else 2
        if one in self._forms:
            return self._forms[one][min(self._plural_form(whole), len(self._forms[one]) - 1)]
        return one if whole == 1 else many

    def say(self, text: Text) -> str:
        if text.plural is None:
            if text.id == VERBATIM:
                return without_controls(text.words["words"])
            wording = self.gettext(text.id)
        else:
            wording = self.ngettext(text.id, text.plural, text.numbers["count"])
        if "{" not in wording:
            return wording
        values = {name: without_controls(each) for name, each in text.words.items()}
        for name, number in text.numbers.items():
            values[name] = self.number(number)
        for name, inner in text.texts.items():
            values[name] = self.say(inner)
        return wording.format_map(values)

    def filling(self, value: Filling) -> str:
        if isinstance(value, Text):
            return self.say(value)
        return value if isinstance(value, str) else self.number(value)

    def number(self, value: int | Fraction) -> str:
        return _number(*value.as_integer_ratio(), self.code)

    def value(self, result: Result) -> str:
        if result.figure is not None:
            return self.amount(result.figure)
        if result.wording is not None:
            return self.say(result.wording)
        if isinstance(result.fact, bool):
            return self.say(_("yes") if result.fact else _("no"))
        return (", ".join(result.fact) if isinstance(result.fact, list) else result.fact) or "–"

    def working(self, figure: Figure, viewer: Audience = Audience.COUNTRY) -> str:
        """Such as `50 WP × (100% − 25% mobilisation) + 10 treaty`."""
        if figure.operation is Operation.TERM:
            if figure.source is None:
                return self.amount(figure)
            source = figure.source if figure.audience.includes(viewer) else _("GM's ruling")
            return f"{self.amount(figure)} {self.say(source)}"
        parts = [self.working(part, viewer) for part in figure.parts]
        if figure.operation is Operation.SUM:
            return " + ".join(parts).replace("+ −", "− ") or "0"
        if figure.operation is Operation.PRODUCT:
            return " × ".join(
                f"({text})" if part.operation is Operation.SUM and part.parts else text
                for part, text in zip(figure.parts, parts, strict=True)
            )
        if figure.operation is Operation.QUOTIENT:
            above, below = figure.parts
            left = f"({parts[0]})" if above.operation is Operation.SUM and above.parts else parts[0]
            return f"{left} / ({parts[1]})" if below.parts else f"{left} / {parts[1]}"
        wording = {
            Operation.MAX: _("({working}, but at least {bound})"),
            Operation.MIN: _("({working}, but at most {bound})"),
            Operation.FLOOR: _("({working}, rounded down)"),
            Operation.CEIL: _("({working}, rounded up)"),
        }[figure.operation]
        return self.say(wording.fill(working=parts[0], bound=parts[-1]))

    def amount(self, figure: Figure) -> str:
        if figure.percent:
            return f"{self.number(figure.value * 100)}%"
        return self.number(figure.value)


@cache
def language(code: str) -> Language:
    return Language(code)


@lru_cache(maxsize=10_000)
def _number(numerator: int, denominator: int, code: str) -> str:
    value = Fraction(numerator, denominator)  # slow to hash, so not the key itself
    rounded = round(value, _DECIMALS)
    with localcontext(prec=rounded.numerator.bit_length() + 2 * _DECIMALS):  # room for every digit
        digits = format_decimal(
            Decimal(abs(rounded.numerator)) / rounded.denominator,
            locale=code,
            decimal_quantization=False,
            group_separator=abs(value) >= 10_000,
        )
    return ("−" if value < 0 else "") + ("" if rounded == value else "≈") + digits


def _as_tuple(value: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(value) if isinstance(value, tuple | list) else (value or "",)
