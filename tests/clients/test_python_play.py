"""The Python library's `move`, `play` and `turns`."""

import asyncio
import sys

import pytest
from sevens import AsyncClient, Client, SevensError
from sevens.models import NewMove

from guide import code_of
from hardship import endure
from support import HTTP, Player, stuck_at_once


def first(game):
    return game.you.moves[0]


def test_the_guides_bot_has_ten_lines_at_most_and_endures(own_server):
    bot = code_of("python")[0]
    assert len(bot.splitlines()) <= 10
    endure(own_server, sys.executable, "-c", bot)


def test_a_move_may_be_a_dict_and_anything_else_is_refused_plainly(client):
    table = client.create_game(bots=3)
    with pytest.raises(TypeError, match="expected one of"):
        client.play(table.id, lambda _: "7H")
    with pytest.raises(ValueError, match="not an id"):
        client.play(table, first)
    game = client.play(
        table.id, lambda game: {"card": (game.you.legal or [None])[0]} | passes(game)
    )
    assert game.status == "finished"


def passes(game):
    return {"pass": not game.you.legal}


def test_every_variant_is_played_knowing_no_rule(client):
    for variant in client.get_server().variants:
        game = client.create_game(bots=3, rules={"variant": variant.rules.variant})
        # The last move is a pass wherever one is allowed.
        game = client.play(game.id, lambda game: game.you.moves[-1])
        assert (game.status, game.rules.variant) == ("finished", variant.rules.variant)


def test_pai_qi_is_played_with_discards(client):
    game = client.create_game(**stuck_at_once())
    assert game.you.must_discard
    game = client.move(game, NewMove(discard="3C"))
    assert game.you.discarded == ["3C"]
    assert client.play(game.id, first).status == "finished"
    move = next(move for move in client.list_moves(game.id) if move.seat == 0)
    assert (move.card, move.discard, move.face_down) == (None, "3C", True)


def test_two_tasks_wait_for_each_other(server):
    async def choose(game):
        return first(game)

    async def main():
        ada, bob = await AsyncClient.guest(server.url), await AsyncClient.guest(server.url)
        async with ada, bob:
            game = await ada.create_game(bots=2)
            playing = asyncio.create_task(ada.play(game.id, choose))
            await bob.join_game(game.id)
            return await asyncio.gather(playing, bob.play(game.id, first))

    seen = [(game.status, game.you.seat) for game in asyncio.run(main())]
    assert [status for status, _ in seen] == ["finished"] * 2
    assert len(set(seen)) == 2


def test_play_returns_a_game_that_is_cancelled(client, server):
    host = Player(server.url)
    game = host.post("/games")["id"]
    client.join_game(game)
    Client(server.url, host.token, http=HTTP).leave_game(game)
    assert client.play(game, first).status == "cancelled"


def test_play_refuses_another_players_game(client, server):
    game = Player(server.url).post("/games", bots=3, visibility="public")
    with pytest.raises(SevensError, match="not_seated"):
        client.play(game["id"], first)


def test_a_move_in_a_game_that_has_gone_on_plays_nothing(client, player):
    game = client.create_game(bots=3)
    overtaken = player.move(player.get(f"/games/{game.id}"))
    assert client.move(game, first(game)).version == overtaken["version"]
    over = client.play(game.id, first)
    assert client.move(game, first(game)).version == over.version


def test_an_illegal_move_is_refused(client):
    game = client.create_game(bots=3)
    unplayable = next(card for card in game.you.hand if card not in game.you.legal)
    with pytest.raises(SevensError, match="card_not_playable"):
        client.move(game, NewMove(card=unplayable))


def test_a_turn_comes_once_although_the_stream_starts_again(client, network):
    games = {client.create_game(bots=3).id for _ in range(3)}
    # The cut falls after the first game and before the last.
    network.plan("cut", cut_after=4000)
    turns = client.turns()
    offered = [next(turns) for _ in games]
    assert {game.id for game in offered} == games
    assert sum(it.path.startswith("/v1/me/stream") for it in network.exchanges) == 2
    after = client.move(offered[0], first(offered[0]))
    assert next(turns).version == after.version
