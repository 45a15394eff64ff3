"""How the Python library reads lists, exports, streams and webhooks."""

import io
import queue
import zipfile
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from sevens import Client, NetworkError, SevensError, verify_webhook
from sevens._bookmarks import NoticeBookmark
from sevens._call import Call
from sevens.models import Notice, NoticeData
from standardwebhooks.webhooks import Webhook

from receiver import receiver
from support import HTTP, PATIENCE, registered


def test_a_list_asks_for_each_page_as_it_is_needed(client, network, player):
    game = player.finished_game()["id"]
    network.plan(None, "cut")
    moves = client.list_moves(game, limit=10)
    first = next(moves)
    assert len(network.exchanges) == 1
    expected = [move["seq"] for move in player.items(f"/games/{game}/moves")]
    assert [move.seq for move in (first, *moves)] == expected


def test_each_kind_of_export_is_read_whole(client, player):
    games = {player.finished_game(name="七並べ ♦")["id"] for _ in range(3)}
    since = datetime.now(UTC) - timedelta(days=1)
    records = list(client.export_my_records(since=since, rated=False))
    assert {(it.game.id, it.game.name) for it in records} == {(it, "七並べ ♦") for it in games}
    rows = b"".join(client.export_my_records_csv(rows="moves")).splitlines()
    assert len(rows) == 1 + sum(len(it.moves) for it in records)
    assert zipfile.ZipFile(io.BytesIO(b"".join(client.export_me()))).testzip() is None


@pytest.mark.parametrize("export", ["export_my_records", "export_my_records_csv", "export_me"])
def test_an_export_that_breaks_off_fails(client, network, player, export):
    player.finished_game()
    # Every byte comes, and only the mark of the end is missing.
    network.plan("cut", cut_after=10**9)
    with pytest.raises(NetworkError, match="broken_export"):
        list(getattr(client, export)())


def test_an_export_that_a_proxy_ends_neatly_in_the_middle_of_a_record_fails(
    client, network, player
):
    player.finished_game()
    network.plan(None, edit=lambda body: body[:-100])
    with pytest.raises(NetworkError, match="broken_export"):
        list(client.export_my_records())


def test_a_games_stream_gives_every_event_once_across_breaks_and_then_ends(client, network, player):
    game = player.finished_game()
    network.plan("cut", "drop", "cut", "busy", "cut", cut_after=2000)
    events = client.stream_events(game["id"], after=2)
    assert [event.seq for event in events] == list(range(3, game["version"] + 1))
    assert [it.status for it in network.exchanges] == [200, None, 200, None, 200, 200, 204]


def test_a_stream_outlasts_the_retries_but_not_a_refusal(network, player):
    token = player.post("/me/tokens", name="listener")
    games = {player.post("/games", bots=3)["id"] for _ in range(2)}
    network.plan("cut", "drop", "drop", cut_after=0)
    turns = Client(network.url, token["token"], retry_seconds=0, http=HTTP).turns()
    assert {next(turns).id, next(turns).id} == games
    HTTP.delete(f"{player.url}/v1/me/tokens/{token['id']}", headers=player.headers)
    with pytest.raises(SevensError, match="unauthenticated"):
        next(turns)


def test_an_apps_stream_tells_of_what_ended_while_it_was_broken_and_nothing_twice(network, player):
    app = registered(player.url).post("/me/apps", name="Bridge", confidential=True)
    secrets = {"client_id": app["client_id"], "client_secret": app["client_secret"]}
    device = HTTP.post(f"{player.url}/oauth/device_authorization", data=secrets).json()
    player.post("/me/grants", approve=True, user_code=device["user_code"])
    grant = {"grant_type": "urn:ietf:params:oauth:grant-type:device_code"}
    form = secrets | grant | {"device_code": device["device_code"]}
    HTTP.post(f"{player.url}/oauth/token", data=form).raise_for_status()
    client = Client.sign_in_as_app(network.url, **secrets, http=HTTP)
    games = {player.post("/games", bots=3)["id"] for _ in range(2)}

    # The first notice fits, and the second does not.
    network.plan("cut", cut_after=600)
    notices = client.stream_app_notices()
    heard = [next(notices)]
    ended = player.finished_game()["id"]
    heard += [next(notices), next(notices)]
    expected = [("game_finished", ended), *(("your_turn", it) for it in sorted(games))]
    assert sorted((it.type, it.data.game_id) for it in heard) == expected
    asked = [set(parse_qs(urlsplit(it.path).query)) for it in network.exchanges]
    assert asked == [set(), {"since"}]


def test_an_apps_stream_keeps_its_old_start_until_it_has_been_open_a_minute():
    opened = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=1)
    bookmark = NoticeBookmark(Call("GET", "/v1/app/stream", {"since": opened - timedelta(days=7)}))
    bookmark.opened(httpx.Response(200, headers={"Date": format_datetime(opened, usegmt=True)}))
    about = dict.fromkeys(NoticeData.model_fields) | {"user_id": "u", "text": "", "url": ""}

    def since_after_hearing(seconds):
        at = opened + timedelta(seconds=seconds)
        bookmark.advance(Notice(type="ping", timestamp=at, data=about))
        return bookmark.next_call().query["since"]

    # It has moved only so as to stay within the server's seven days.
    assert timedelta(days=6) < datetime.now(UTC) - since_after_hearing(30) < timedelta(days=7)
    assert since_after_hearing(300) == opened + timedelta(seconds=240)


def test_a_webhook_is_read_only_if_it_is_signed_and_recent(client):
    bodies, all_headers = queue.Queue(), []
    with receiver(bodies, headers=all_headers) as url:
        hook = client.create_webhook(url=url)
        client.test_webhook(hook.id)
        body, headers = bodies.get(timeout=PATIENCE), all_headers[0]
        other = client.create_webhook(url=f"{url}-2")
    assert verify_webhook(hook.secret, headers, body).type == "ping"

    then = datetime.now(UTC) - timedelta(minutes=6)
    signature = Webhook(hook.secret).sign(headers["webhook-id"], then, body)
    old = {"webhook-timestamp": str(int(then.timestamp())), "webhook-signature": signature}
    for arguments in (
        (other.secret, headers, body),
        (hook.secret, headers, body + b" "),
        (hook.secret, headers | old, body),
        (hook.secret, headers | {"webhook-signature": "nonsense"}, body),
        (hook.secret, {}, body),
    ):
        with pytest.raises(SevensError, match="invalid_signature"):
            verify_webhook(*arguments)


@pytest.mark.parametrize("faults", [(), (None, "broken"), (None, None, "drop")])
def test_my_games_stream_tells_of_a_game_that_ended_while_it_was_broken(network, player, faults):
    table = player.post("/games", bots=3)["id"]
    with HTTP.stream("GET", f"{player.url}/v1/me/stream", headers=player.headers) as response:
        opening = b""
        for piece in response.iter_raw():
            opening += piece
            if b"data:" in opening and opening.endswith(b"\n\n"):
                break
    network.plan("cut", cut_after=len(opening))
    games = Client(network.url, player.token, retry_seconds=0, http=HTTP).stream_my_games()
    assert next(games).status == "active"

    Client(player.url, player.token, http=HTTP).play(table, lambda game: game.you.moves[0])
    later = player.post("/games", bots=3)["id"]
    network.plan(*faults)
    heard = next(games)
    assert (heard.id, heard.status) == (table, "finished")
    assert next(games).id == later
    games.close()


def test_my_games_stream_tells_once_of_a_game_that_began_and_ended_unseen(network, player):
    waiting, played = player.post("/games")["id"], []

    def meddle(exchange):
        streams = sum(it.path.startswith("/v1/me/stream") for it in network.exchanges)
        if exchange.path.startswith("/v1/me/stream") and streams <= 3:
            exchange.fault, exchange.cut_after = "cut", 20
            if streams > 1:
                played.append(player.finished_game()["id"])

    network.meddle = meddle
    games = Client(network.url, player.token, http=HTTP).stream_my_games()
    assert [next(games).id for _ in range(3)] == [*played, waiting]
    games.close()
