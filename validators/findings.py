"""What can be wrong with a budget, and where."""

import hashlib
import json
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from validators.text import Audience, Filling, Text
from validators.unchanging import unchanging


class Severity(StrEnum):
    ERROR = "error"  # blocks the turn
    WARNING = "warning"
    NOTE = "note"


@unchanging
class Place:
    """A table, one of its filled rows (from 1) or a cell. The reader knows the address."""

    table: str
    row: int | None = None
    column: str | None = None
    cells: str = field(default="", compare=False)  # a digest of what the row holds


def digest(*parts: object) -> str:
    """Of plain values. Digests are stored, so this must never change."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]


def fingerprint(code: str, rule: str, message: Text, place: Place | None = None) -> str:
    """What a waiver or an answer holds for: these values, and this row with these cells.

    It does not change when the message is reworded or the row is moved.
    """
    row = (place.cells, place.column) if place and place.cells else None
    return f"{code}:{digest(rule, message.values(), row)}"


def code_of(fingerprint: str) -> str:
    return fingerprint.partition(":")[0]


@unchanging
class Finding:
    code: str
    severity: Severity
    message: Text
    fix: Text
    rule: str = ""
    place: Place | None = None  # also the row that a forced advance leaves out
    related: tuple[Place, ...] = ()
    audience: Audience = Audience.COUNTRY
    waivable: bool = True
    waived: bool = False

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.code, self.rule, self.message, self.place)

    @property
    def stops_row(self) -> bool:
        """Whether the row that it is about does not count as written."""
        stopping = (each.code for each in Problem.declared if each.stops_row)
        return self.severity is Severity.ERROR or self.code in stopping


@dataclass(frozen=True)
class Problem:
    """A kind of finding: its code, words and explanation in one place.

    Declaring one registers it for `turnsheet explain`. Several may share a code.
    """

    code: str
    message: Text
    fix: Text
    explanation: Text
    severity: Severity = Severity.ERROR
    rule: str = ""
    waivable: bool = True  # false where the engine cannot carry the row out at all
    audience: Audience = Audience.COUNTRY
    stops_row: bool = False  # though it is no error, the row does not count as written

    declared: ClassVar[list["Problem"]] = []

    def __post_init__(self) -> None:
        Problem.declared.append(self)

    def at(
        self, place: Place | None, /, *related: Place, rule: str = "", **values: Filling
    ) -> Finding:
        return Finding(
            self.code,
            self.severity,
            self.message.fill(**values),
            self.fix.fill(**values),
            rule or self.rule,
            place,
            related,
            self.audience,
            self.waivable,
        )
