"""How the Python library gets tokens, and keeps them fresh."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest
from sevens import AsyncClient, Client, SevensError, Tokens

from support import HTTP, expired, registered

AT_ONCE = 8


@pytest.fixture
def stale(server):
    """A guest's tokens, of which the access token has expired."""
    tokens = Client.guest(server.url, http=HTTP).tokens
    return {"token": expired(tokens.access_token), "refresh_token": tokens.refresh_token}


def test_a_new_user_signs_up_and_gives_a_time_with_no_zone(server):
    client = Client.sign_up(server.url, f"u{time.time_ns()}", "correct horse battery")
    tomorrow = datetime.now().replace(microsecond=0) + timedelta(days=1)
    assert not client.get_me().guest
    assert (
        client.create_tournament(name="Cup", starts_at=tomorrow).starts_at == tomorrow.astimezone()
    )


def refreshes(network):
    return [it for it in network.exchanges if it.path == "/v1/sessions/refresh"]


def test_signing_in_tells_of_tokens_that_work_and_are_not_printed(server):
    name, stored = registered(server.url).get("/me")["username"], []
    Client.sign_in(server.url, name, "correct horse battery", on_tokens=stored.append, http=HTTP)
    [tokens] = stored
    assert Client(server.url, tokens.access_token, http=HTTP).get_me().username == name
    assert tokens.access_token not in repr(tokens)
    with pytest.raises(SevensError, match="invalid_credentials"):
        Client.sign_in(server.url, name, "not the password")


def test_many_threads_share_one_refresh(network, stale):
    stored = []
    network.plan(*["delay"] * 2 * AT_ONCE)
    client = Client(network.url, **stale, on_tokens=stored.append, http=HTTP)
    with ThreadPoolExecutor(AT_ONCE) as threads:
        assert len(set(threads.map(lambda _: client.get_me().id, range(AT_ONCE)))) == 1
    assert len(refreshes(network)) == 1
    assert stored == [client.tokens] != [Tokens(*stale.values())]


def test_many_tasks_share_one_refresh_and_await_the_callback(network, stale):
    stored = []

    async def store(tokens):
        stored.append(tokens)

    async def main():
        async with AsyncClient(network.url, **stale, on_tokens=store) as client:
            await asyncio.gather(*(client.get_me() for _ in range(AT_ONCE)))
            return client.tokens

    assert [asyncio.run(main())] == stored
    assert len(refreshes(network)) == 1


def test_a_refresh_whose_answer_is_lost_is_asked_for_again(network, stale):
    network.plan(None, "lose")
    assert Client(network.url, **stale, http=HTTP).create_game().you.seat == 0
    assert [it.status for it in network.exchanges] == [401, 200, 200, 201]


def test_a_stream_opens_with_an_expired_token(network, stale):
    game = Client(network.url, **stale, http=HTTP).create_game(bots=3)
    assert next(Client(network.url, **stale, http=HTTP).turns()).id == game.id


def test_a_deletion_that_may_have_worked_succeeds_across_a_refresh(network, stale):
    network.plan("drop")
    Client(network.url, **stale, http=HTTP).revoke_token("00000000-0000-4000-8000-000000000000")
    assert [it.status for it in network.exchanges] == [None, 401, 200, 404]


def test_a_token_that_cannot_be_refreshed_is_refused(server, stale):
    with pytest.raises(SevensError, match="token_expired"):
        Client(server.url, stale["token"], http=HTTP).get_me()
    Client(server.url, **stale, http=HTTP).end_session()
    with pytest.raises(SevensError, match="unauthenticated"):
        Client(server.url, **stale, http=HTTP).get_me()


@pytest.fixture
def sign_in_by_device(server, player, monkeypatch):
    """Signs in a person who answers during the third pause, and returns the pauses too."""
    app = registered(server.url).post("/me/apps", name="Terminal")

    def sign_in(approve):
        prompts, pauses = [], []

        def pause(seconds):
            pauses.append(seconds)
            if len(pauses) == 3:
                assert prompts[0].user_code in prompts[0].url
                player.post("/me/grants", approve=approve, user_code=prompts[0].user_code)

        monkeypatch.setattr(time, "sleep", pause)
        client = Client.sign_in_by_device(server.url, app["client_id"], prompts.append, http=HTTP)
        return client, pauses

    return sign_in


def test_the_device_flow_slows_down_when_told_and_ends_in_a_token(sign_in_by_device, player):
    client, pauses = sign_in_by_device(approve=True)
    assert client.get_me().id == player.get("/me")["id"]
    # No time really passed, so the server found the second poll too early.
    assert pauses[2] == pauses[1] + 5


def test_the_device_flow_ends_when_the_person_refuses(sign_in_by_device):
    with pytest.raises(SevensError, match="access_denied"):
        sign_in_by_device(approve=False)
