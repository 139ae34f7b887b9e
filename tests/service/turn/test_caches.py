import gc

from service.desk.advancing import advance
from service.desk.ruling import make_rulings
from service.desk.validation import validate_all
from service.turn import open_turn, sources
from service.turn.open_turn import OpenTurn
from tests.helpers import start_game, submit_orders
from validators.pnw.engine.budget import Budget
from validators.rulings import Ruling


def test_only_a_changed_file_is_parsed_again(store, monkeypatch):
    start_game(store, {"A": {}, "B": {}})
    for country in "AB":
        submit_orders(store, country, {"spending": [{"money": 1}]})
    submit_orders(store, "B", {"spending": [{"money": 3}]})
    monkeypatch.delattr(sources, "read_budget_file")
    reports = validate_all(store, "game")[1].reports
    left = [{e.key: e.value for e in reports[key].results}["closing.money"] for key in "AB"]
    assert left == [10 - 1, 10 - 3]


def test_a_budget_is_read_again_once_a_ruling_changes_its_lists(store):
    def province():
        return OpenTurn(store, "game").budgets["A"].draft.rows["industry"][0].values["province"]

    start_game(store, {"A": {"economy": "cartel"}})
    submit_orders(store, "A", {"industry": [{"task": "industrialise", "province": "ELK"}]})
    assert province() == "ELK"
    gained = {"province": "Ełk", "value": 3, "at_once": True}
    make_rulings(
        OpenTurn(store, "game"), [Ruling(0, "edit_province", "A", gained, 2501, 2501)], "GM"
    )
    assert province() == "Ełk"


def money_left(current):
    return {e.key: e.value for e in current.resolve().reports["A"].results}["closing.money"]


def test_the_orders_that_were_validated_are_not_played_again_to_close_the_turn(store, monkeypatch):
    start_game(store, {"A": {}})
    submit_orders(store, "A", {"spending": [{"money": 1}]})
    validate_all(store, "game")
    monkeypatch.delattr(open_turn, "resolve")
    assert money_left(OpenTurn(store, "game")) == 10 - 1
    advance(store, "game", "GM")
    assert OpenTurn(store, "game").game.turn == 2502


def test_the_outcome_follows_the_orders_that_count(store):
    start_game(store, {"A": {}})
    for spent in (1, 3, 1, 4):
        submit_orders(store, "A", {"spending": [{"money": spent}]})
        assert money_left(OpenTurn(store, "game")) == 10 - spent
    current = OpenTurn(store, "game")
    second = current.received[1]
    assert money_left(current.with_only(second)) == 10 - 3
    assert money_left(current) == 10 - 4
    current.resolve({"A": current.budget_in(second)})
    assert money_left(current) == 10 - 4


def test_a_checked_turn_is_freed_without_the_garbage_collector(store):
    def alive():
        return sum(type(each) in (OpenTurn, Budget) for each in gc.get_objects())

    start_game(store, {"A": {}})
    submit_orders(store, "A", {"spending": [{"money": 11}]})
    gc.collect()
    before = alive()
    gc.disable()
    try:
        assert validate_all(store, "game")[1].has_errors
        assert alive() == before
    finally:
        gc.enable()
