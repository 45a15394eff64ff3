"""How the Python library sends a request: its arguments, its refusals and its retries."""

import json
import socket
import time
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from sevens import Client, NetworkError, SevensError

from support import HTTP, registered


@pytest.fixture
def pauses(monkeypatch):
    """The seconds of each pause, which the clock shows although nobody waited."""
    asked, now = [], time.monotonic
    monkeypatch.setattr(time, "sleep", asked.append)
    monkeypatch.setattr(time, "monotonic", lambda: now() + sum(asked))
    return asked


def test_a_refusal_has_the_problems_parts_and_is_not_retried(client, network):
    with pytest.raises(SevensError, match="players") as raised:
        client.create_game(players=99)
    error = raised.value
    assert (error.status, error.field, error.params["max"]) == (422, "players", 8)
    assert str(error) == f"{error.code}: {error.detail}"
    assert len(network.exchanges) == 1


def test_an_update_sends_null_only_when_it_is_given_none(client):
    until = (datetime.now(UTC) + timedelta(days=1)).replace(microsecond=0)
    client.update_me(display_name="Ada", away_until=until)
    assert client.update_me(display_name="Ida").away_until == until
    me = client.update_me(away_until=None)
    assert (me.display_name, me.away_until) == ("Ida", None)


@pytest.mark.parametrize("name", ["", ".", ".."])
def test_a_name_that_would_lead_to_another_route_is_not_sent(client, network, name):
    with pytest.raises(ValueError, match="not an id or a name"):
        client.unblock_user(name)
    assert network.exchanges == []


def test_a_name_stays_in_its_part_of_the_path(client, network):
    with pytest.raises(SevensError):
        client.get_user("../me?x")
    assert network.exchanges[0].path == "/v1/users/..%2Fme%3Fx"


def test_an_address_with_no_scheme_is_refused_at_once():
    with pytest.raises(ValueError, match="http://"):
        Client("127.0.0.1:8080")


@pytest.mark.parametrize("fault", ["drop", "lose", "cut", "broken", "busy", "limited"])
def test_a_write_with_a_key_takes_effect_once(client, network, player, fault):
    network.plan(fault, fault)
    game = client.create_game(bots=3)
    assert [it["id"] for it in player.items("/me/games")] == [game.id]
    assert [it.key for it in network.exchanges] == [network.exchanges[0].key] * 3


def test_each_write_has_a_new_key_unless_it_is_given_one(client):
    assert client.create_game().id != client.create_game().id
    assert client.create_game(idempotency_key="k").id == client.create_game(idempotency_key="k").id


@pytest.mark.parametrize("fault", ["lose", "cut", "broken", "busy"])
def test_a_write_with_no_key_is_not_repeated_if_it_may_have_been_done(client, network, fault):
    network.plan(fault)
    with pytest.raises(SevensError) as raised:
        client.create_token(name="once")
    assert raised.value.code == (
        "unexpected_response" if fault in ("broken", "busy") else "no_answer"
    )
    assert len(network.exchanges) == 1


def test_any_request_is_repeated_after_as_long_as_a_rate_limit_asks(client, network, pauses):
    network.plan("limited", retry_after="40")
    assert client.create_token(name="late").name == "late"
    [pause] = pauses
    assert 40 < pause <= 40.1


def test_a_wait_that_is_too_long_is_left_to_the_caller(client, network, pauses):
    network.plan("limited", retry_after="3600")
    with pytest.raises(SevensError) as raised:
        client.get_me()
    assert (raised.value.status, raised.value.retry_after, pauses) == (429, 3600, [])


@pytest.fixture
def nowhere():
    """An address that refuses connections. The port is ours, but we do not listen on it."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{closed.getsockname()[1]}"


@pytest.mark.parametrize(("chosen", "seconds"), [(None, 20), (600, 600)])
def test_a_wrong_address_is_soon_given_up(pauses, nowhere, chosen, seconds):
    with pytest.raises(NetworkError, match=nowhere.removeprefix("http://")):
        Client.guest(nowhere, retry_seconds=chosen, http=HTTP)
    assert seconds / 4 < sum(pauses) <= seconds


def test_the_pauses_grow_with_jitter_until_the_time_is_up(player, pauses, nowhere):
    def divert(request):
        request.url = httpx.URL(nowhere)

    with httpx.Client(trust_env=False) as http:
        client = Client(player.url, player.token, http=http)
        client.get_me()
        http.event_hooks = {"request": [divert]}
        with pytest.raises(NetworkError):
            client.get_me()
    assert 200 < sum(pauses) <= 300
    assert pauses[:6] == sorted(pauses[:6])
    assert all(2.5 <= pause <= 5 for pause in pauses[6:])
    assert len(set(pauses)) == len(pauses)


def test_retries_can_be_turned_off(player, network):
    network.plan("drop")
    with pytest.raises(NetworkError):
        Client(network.url, player.token, retry_seconds=0, http=HTTP).get_me()


def test_a_later_servers_fields_and_words_are_kept_and_its_moves_sent_back(client, network):
    def from_the_future(body):
        game = json.loads(body) | {"status": "paused", "weather": "fine"}
        game["you"] |= {"hand": ["JOKER"], "moves": [{"card": "JOKER", "face_down": True}]}
        return json.dumps(game).encode()

    network.plan(None, edit=from_the_future)
    game = client.create_game(bots=3)
    assert (game.status, game.weather, game.you.hand) == ("paused", "fine", ["JOKER"])
    # This server is not the later one.
    with pytest.raises(SevensError):
        client.move(game, game.you.moves[0])
    sent = {"card": "JOKER", "face_down": True, "expected_version": game.version}
    assert network.exchanges[-1].json() == sent


def test_a_read_and_a_move_outlast_a_500(client, network):
    table = client.create_game(bots=3)
    network.plan("broken", None, "broken")
    game = client.get_game(table.id)
    assert client.move(game, game.you.moves[0]).version > game.version


def test_play_outlasts_half_an_hours_outage_at_each_step(client, network, pauses):
    table = client.create_game(bots=3)
    network.plan(*(["busy"] * 8 + [None]) * 2, retry_after="240")
    assert client.play(table.id, lambda game: game.you.moves[0]).status == "finished"
    assert sum(pauses) > 3600


@pytest.mark.parametrize(("chosen", "seconds"), [(None, 3000), (600, 600)])
def test_a_move_is_given_up_in_the_end(player, network, pauses, chosen, seconds):
    client = Client(network.url, player.token, retry_seconds=chosen, http=HTTP)
    game = client.create_game(bots=3)
    network.plan(*["busy"] * 20, retry_after="240")
    with pytest.raises(SevensError):
        client.move(game, game.you.moves[0])
    assert seconds - 250 < sum(pauses) <= seconds


def test_a_lost_sign_in_update_or_deletion_is_repeated(network, player):
    other = registered(player.url).get("/me")["username"]
    network.plan(*["lose", None] * 5)
    Client.sign_in(network.url, other, "correct horse battery", http=HTTP)
    client = Client.guest(network.url, http=HTTP)
    assert client.update_me(display_name="Ada").display_name == "Ada"
    client.block_user(other)
    client.unblock_user(other)
    assert len(network.exchanges) == 10


def test_a_deletion_whose_answer_was_lost_succeeds(client, network):
    token = client.create_token(name="spare")
    network.plan("lose")
    client.revoke_token(token.id)
    assert network.exchanges[-1].status == 404
    network.plan("limited")
    with pytest.raises(SevensError, match="not_found"):
        client.revoke_token(token.id)


def test_a_lost_change_of_seat_is_not_repeated(client, network):
    game = client.create_game(bots=3)
    network.plan("lose")
    with pytest.raises(NetworkError):
        client.update_seat(game.id, queue=[])


def test_a_token_may_be_as_it_was_read_from_a_file(player):
    client = Client(player.url, f" {player.token}\r\n", refresh_token="next\n", http=HTTP)
    assert client.get_me().id == player.get("/me")["id"]
    assert client.tokens.refresh_token == "next"


@pytest.mark.parametrize("token", ["secret\nmore", "secret\0", "\ufeffsecret"])
def test_a_malformed_token_is_refused_and_not_quoted(network, token):
    with pytest.raises(ValueError, match="one word") as raised:
        Client(network.url, token, http=HTTP).get_me()
    assert "secret" not in repr(raised.value)
