from dataclasses import replace

import pytest

from service.desk.advancing import advance
from service.store import revisions
from tests.helpers import start_game, submit_orders


@pytest.mark.parametrize("has_news", [True, False])  # a default is left out of the record
def test_a_closed_turn_comes_back_as_it_was_stored(store, has_news):
    game = start_game(store, {"Łęki": {}, "B": {}}).game
    submit_orders(store, "Łęki", {"spending": [{"money": 1}, {"money": 99}]})
    closed = replace(advance(store, "game", "GM", force=True), has_news=has_news)
    assert closed.left_out
    with store.writing() as connection:
        revisions.add(connection, game.id, closed, "GM")
        assert revisions.load(connection, revisions.listed(connection, game.id)[-1].id) == closed
