"""Plays every rule case, and checks the format in which they are written."""

from copy import deepcopy

import pytest

from tests.generated_docs import DOCS
from tests.generated_docs.rules_pnw import case_files
from tests.validators.pnw.generated import shared_fingerprints
from validators import cases
from validators.exact_yaml import load_yaml
from validators.pnw.cases.format import PnwCases
from validators.pnw.engine.opening import as_ruled
from validators.pnw.rules import RULES
from validators.resolve import resolve, resolve_one
from validators.tables import Draft


def resolve_and_compare(rules, turn, drafts):
    """A country's own check plays fewer countries, and must give the same report."""
    # Requests share the turn and what is worked out from it, so no order may leave a trace there.
    shared = (turn.state, as_ruled(turn).state)
    before = deepcopy(shared)
    resolution = resolve(rules, turn, drafts)
    assert shared == before
    assert shared_fingerprints(resolution) == []
    alone = [each for each in drafts if set(rules.bearing_on(turn, each, drafts)) <= {each}]
    for country in {*drafts} - {*alone[1:]}:  # one loner stands for the rest, to save time
        if {country, *rules.bearing_on(turn, country, drafts)} != {*drafts}:
            assert resolve_one(rules, turn, drafts, country) == resolution.reports[country]
    return resolution


@pytest.mark.parametrize(
    ("file", "case"),
    [
        pytest.param(file, case, id=f"{name}: {case['name']}")
        for name, file in case_files().items()
        for case in file["cases"]
    ],
)
def test_case(file, case, monkeypatch):
    monkeypatch.setattr(cases, "resolve", resolve_and_compare)
    assert cases.play_case(PnwCases(), file, case) == []


def test_a_check_plays_partners_and_rivals_and_no_one_else():
    form = PnwCases()
    turn = form.first_turn({}, {"countries": {name: {} for name in "ABCDEF"}})
    written = {
        "A": {"trade": [{"to": "B", "item": "money", "amount": 1}]},
        "B": {"colonise": [{"province": "Las"}], "embargoes": ["C"]},
        "D": {"colonise": [{"province": "LAS"}]},
        "E": {"intelligence": [{"operation": "sabotaż", "target": "B", "range": 5}]},
        "F": {"colonise": [{"province": "Step"}]},
        "C": {},
    }
    drafts = {key: Draft.of(rows) for key, rows in form.orders(turn, written).rows.items()}
    assert {"B", *RULES.bearing_on(turn, "B", drafts)} == {"A", "B", "C", "D"}


@pytest.mark.parametrize(
    ("country", "turn", "complaint"),
    [
        ({}, {"expect": {"A": {"income.money": 11}}}, "A, income.money: expected 11, actual 10"),
        ({}, {"expect": {"A": {"famine": 0}}}, "famine: expected 0"),
        ({}, {"expect": {"A": {"closing.army": "1 piech I"}}}, "closing.army: expected"),
        ({}, {"expect": {"A": {"closing.gold": None}}}, "no such value"),
        ({}, {"expect": {"A": {"research.1.progress": 0}}}, "no such value"),
        ({}, {"expect": {"B": {}}}, "unknown key in expect: B"),
        ({}, {"orders": {"A": {"spending": [{"money": 11}]}}}, "errors: expected []"),
        ({}, {"orders": {"A": {"conquer": []}}}, "unknown key in orders: conquer"),
        ({}, {"orders": {"A": {"industry": [{"job": "goods"}]}}}, "unknown key in industry: job"),
        ({}, {"orders": {"A": {"skills": [{"name": "X", "after": "tea"}]}}}, "`after` is one of"),
        ({}, {"rulings": [{"kind": "adjust", "country": "A", "item": "money"}]}, "missing-value"),
        ({}, {"rulings": [{"kind": "war", "country": "A", "enemy": "A"}]}, "own-country"),
        ({}, {"rulings": [{"kind": "war_result", "country": "A", "enemy": "A"}]}, "own-country"),
        (
            {},
            {"orders": {"A": {"formations": [{"name": "X", "units": "FT," * 700}]}}},
            "unreadable",
        ),
        ({}, {"waive": {"A": ["famine"]}}, "A has no famine to waive"),
        ({"colour": "red"}, {}, "colour"),
        ({"traits": [{"luck": 1}]}, {}, "luck"),
        ({"wealth": "filthy"}, {}, "unknown wealth: filthy"),
    ],
)
def test_a_case_that_is_wrong_fails_with_its_cause(country, turn, complaint):
    case = {"countries": {"A": country}, "turns": [turn]}
    (difference,) = cases.play_case(PnwCases(), {}, case)
    assert complaint in difference


def test_the_guides_examples_pass():
    blocks = (DOCS / "cases.md").read_text("utf-8").split("```yaml")[1:]
    files = [load_yaml(each.split("```")[0]) for each in blocks]
    files = [each for each in files if each["game"] == "pnw"]
    played = [cases.play_case(PnwCases(), file, case) for file in files for case in file["cases"]]
    assert played == [[], []]
