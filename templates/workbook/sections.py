"""Turns the rules' tables into the sections of a workbook."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sheets.layout import FLAG_LIST, LISTS, Choice, Content, Field, Kind, Section
from sheets.numbers import Measure
from templates.language import LANGUAGES, Language, language
from validators.tables import Column, Offers, Option, Options, Table, Unit, UnitBy, Values
from validators.text import VERBATIM, Text, _


def in_every_language(text: Text) -> tuple[str, ...]:
    if text.id == VERBATIM:
        return tuple(text.words.values())
    if text.words or text.texts or text.numbers:
        return tuple(dict.fromkeys(language(code).say(text) for code in LANGUAGES))
    return _translations(text.id)


@cache
def _translations(message: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(language(code).gettext(message) for code in LANGUAGES))


class Vocabulary:
    """Lists of options in one language. Countries share most lists, so each is worded once."""

    def __init__(self, spoken: Language) -> None:
        self.language = spoken
        self._worded: dict[int, tuple[Sequence[Option], list[Option], list[Choice]]] = {}
        self._fields: dict[tuple[int, int], tuple[Column, Field]] = {}

    def _word(self, options: Sequence[Option]) -> tuple[Any, list[Option], list[Choice]]:
        if id(options) not in self._worded:
            spelt = [
                Option(each.key, each.label, (*in_every_language(each.label), *each.synonyms))
                for each in options
            ]
            choices = [Choice(o.key, self.language.say(o.label), o.synonyms) for o in spelt]
            # Both lists are held, so their ids stay their own.
            self._worded[id(options)] = self._worded[id(spelt)] = (options, spelt, choices)
        return self._worded[id(options)]

    def spelt(self, options: Options) -> Options:
        """The same options with every language's label as a synonym."""
        return {name: self._word(each)[1] for name, each in options.items()}

    def section(
        self,
        table: Table[Any],
        options: Options,
        rows: Sequence[Values] = (),
        hint: Text | None = None,
    ) -> Section:
        say = self.language.say
        fields = [self._field(each, options) for each in table.columns]
        aliases = in_every_language(table.title)
        return Section(
            table.key,
            say(table.title),
            fields,
            rows,
            say(hint) if hint else "",
            aliases,
            newer=table.newer,
        )

    def _field(self, column: Column, options: Options) -> Field:
        choices = self._word(options[column.options])[2] if column.options else ()
        key = (id(column), id(choices))
        if key not in self._fields:
            self._fields[key] = (column, self._new_field(column, choices))
        return self._fields[key][1]

    def _new_field(self, column: Column, choices: Sequence[Choice]) -> Field:
        kind, unit = Kind(column.kind.value), column.unit
        by_choice = unit.units if isinstance(unit, UnitBy) else {}
        return Field(
            column.key,
            self.language.say(column.label),
            kind,
            width=28 if column.wide else 20 if kind is Kind.TEXT else 12,
            editable=True,
            list_name=FLAG_LIST if kind is Kind.FLAG else column.options,
            choices=choices,
            open=column.open,
            numbering=column.numbering,
            required=column.required,
            link=column.link,
            recent=column.recent,
            aliases=in_every_language(column.label),
            measure=Measure(unit.signs, unit.size) if isinstance(unit, Unit) else None,
            measured_by=unit.column if isinstance(unit, UnitBy) else None,
            measures={key: Measure(each.signs, each.size) for key, each in by_choice.items()},
        )

    def lists(self, sections: Sequence[Section], offers: Offers | None = None) -> Section:
        """The section that feeds the dropdowns of the given ones, with what is on offer."""
        say = self.language.say
        headers = {FLAG_LIST: say(_("Yes or no"))}
        entries = {FLAG_LIST: [say(_("yes")), say(_("no"))]}
        for field in (each for section in sections for each in section.fields):
            if field.list_name and field.list_name not in headers:
                headers[field.list_name] = field.header
                offered = (offers or {}).get(field.list_name)
                entries[field.list_name] = [
                    each.label for each in field.choices if offered is None or each.key in offered
                ]
        rows: list[dict[str, Content]] = [
            {name: labels[index] for name, labels in entries.items() if index < len(labels)}
            for index in range(max(map(len, entries.values())))
        ]
        fields = [Field(name, header, width=22) for name, header in headers.items()]
        return Section(LISTS, say(_("Lists for the dropdowns")), fields, rows)
