"""The engine for Python agrees with a real server."""

import csv
import io
import random

import numpy as np
import pytest
from sevens_engine import PASS, Round, View, action_of, move_of

from support import HTTP, Player

TABLES = {
    "standard": {},
    "pai_qi": {"variant": "pai_qi"},
    "shichi_narabe": {"variant": "shichi_narabe", "passes": 1},
    "tunnel": {"variant": "shichi_narabe", "passes": 1, "wrap": "tunnel"},
}


def moves_of(player, game):
    return player.items(f"/games/{game['id']}/moves")


def open_table(player, **settings):
    return player.post("/games", **{"bots": 3, "bot_level": "easy", "stake": 0} | settings)


def assert_same(view, other):
    assert (view.seat, view.hand) == (other.seat, other.hand)
    assert np.array_equal(view.observation(), other.observation())
    assert np.array_equal(view.action_mask(), other.action_mask())


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_a_live_view_is_the_records_on_turn_and_off_it(rules, server, player, client):
    """Two people play two rounds. In Shichi Narabe the second passes until they bust."""
    other, dice = Player(server.url), random.Random(1)
    game = open_table(player, players=4, bots=2, rounds=2, rules=rules)
    path = f"/games/{game['id']}"
    other.post(f"{path}/join")
    views = []
    while not (game := player.get(path))["finished_at"]:
        for person in (player, other):
            seen, moves = person.get(path), moves_of(person, game)
            view = View.from_game(seen, moves)
            assert set(view.legal_actions()) == set(map(action_of, seen["you"]["moves"]))
            views.append((seen, sum(it["round"] == seen["round"] for it in moves), view))
        if len(views) % 10 == 0:
            models = client.get_game(game["id"]), client.list_moves(game["id"])
            assert_same(View.from_game(*models), views[-2][2])
        mover, view = (player, views[-2][2]) if game["you"]["my_turn"] else (other, view)
        legal = view.legal_actions()
        action = PASS if mover is other and PASS in legal else dice.choice(legal)
        mover.post(f"{path}/moves", **move_of(action))

    record = player.get(f"{path}/record")
    for seen, made, view in views:
        assert_same(view, Round.from_record(record, seen["round"], moves=made).view(view.seat))
    assert {(seen["round"], seen["you"]["my_turn"]) for seen, *_ in views} == {
        (round, my_turn) for round in (1, 2) for my_turn in (True, False)
    }
    # Moves that were made since, even in a later round, do no harm.
    seen, _, view = views[10]
    assert_same(View.from_game(seen, moves_of(player, game)), view)
    modelled = Round.from_record(client.get_record(game["id"]), 2)
    assert modelled.history == Round.from_record(record, 2).history


def test_a_view_after_a_bust_is_the_records(server, player):
    # Seat 0 holds nothing that fits, while the others have cards of their own to play.
    outer = [rank + suit for rank in "AKQ" for suit in "CDHS"] + ["2C"]
    rest = [rank + suit for rank in "768594T3J2" for suit in "CDHS" if rank + suit != "2C"]
    deal = {"dealer": 0, "hands": [outer, rest[0::3], rest[1::3], rest[2::3]]}
    other = Player(server.url)
    game = open_table(player, players=4, bots=2, rounds=1, rules=TABLES["tunnel"], deal=deal)
    path = f"/games/{game['id']}"
    other.post(f"{path}/join")
    views = []
    while not (game := player.get(path))["finished_at"]:
        if game["seats"][0]["busted"]:
            for person in (player, other):
                moves = moves_of(person, game)
                views.append((len(moves), View.from_game(person.get(path), moves)))
        mover = player if game["you"]["my_turn"] else other
        mover.move(mover.get(path))

    record = player.get(f"{path}/record")
    assert views
    for made, view in views:
        assert_same(view, Round.from_record(record, moves=made).view(view.seat))
        assert view.sample(1)[0].hands[0] == []


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_its_options_are_the_servers_hint(rules, player):
    game = open_table(player, rounds=2, rules=rules)
    while not game["finished_at"]:
        if game["you"]["my_turn"]:
            hint = player.get(f"/games/{game['id']}/hint")["options"]
            options = View.from_game(game, moves_of(player, game)).options()
            assert [it[0] for it in options] == [action_of(it["move"]) for it in hint]
            figures = [(it["expected_score"], it["standard_error"]) for it in hint]
            assert np.allclose([it[1:] for it in options], figures, rtol=0, atol=0.006)
            game = player.move(game)
        else:
            game = player.get(f"/games/{game['id']}?wait=60")


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_it_refuses_a_game_with_some_of_its_moves_missing(rules, player):
    game = player.move(open_table(player, rules=rules))
    moves = moves_of(player, game)
    for some in ([], moves[1:], moves[:-1]):
        with pytest.raises(ValueError, match="`moves`: they do not lead to this game"):
            View.from_game(game, some)


def test_it_refuses_a_record_with_an_illegal_move(player):
    record = player.get(f"/games/{player.finished_game()['id']}/record")
    record["moves"][0]["card"] = "2C"
    with pytest.raises(ValueError, match=r"`moves`.*2C.*illegal"):
        Round.from_record(record)


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_the_csv_has_the_records_dealers_and_hands(rules, player):
    game = player.finished_game(rounds=3, stake=0, rules=rules)
    rounds = player.get(f"/games/{game['id']}/record")["rounds"]
    export = HTTP.get(f"{player.url}/v1/me/records?format=csv", headers=player.headers)
    rows = list(csv.DictReader(io.StringIO(export.content.decode("utf-8-sig"))))
    assert list(rows[0])[-2:] == ["dealer", "hand"]
    assert [(it["round"], it["seat"], it["dealer"], it["hand"].split()) for it in rows] == [
        (str(round["round"]), str(seat), str(round["dealer"]), hand)
        for round in rounds
        for seat, hand in enumerate(round["hands"])
    ]
