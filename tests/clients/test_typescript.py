"""The TypeScript library's own layer, against a real server behind a bad network."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support import (
    DOCUMENT,
    HTTP,
    PATIENCE,
    ROOT,
    Player,
    environment,
    expired,
    registered,
    stuck_at_once,
    succeed,
)

PRELUDE = """
import assert from "node:assert/strict";
import { Client, Refusal, Setback, SevensError, verifyWebhook } from "sevens";
const given = JSON.parse(process.env.GIVEN);
const client = new Client(given.url, given.token);
const show = (value) => console.log(JSON.stringify(value));
const all = async (source) => {
  const items = [];
  for await (const item of source) items.push(item);
  return items;
};
"""


@pytest.fixture
def program(network, player, monkeypatch):
    """Gives the command and environment of some JavaScript, in which `client` is the player's."""
    monkeypatch.chdir(ROOT)

    def prepare(code, **given):
        given = {"url": network.url, "token": player.token} | given
        command = ("node", "--input-type=module", "--eval", PRELUDE + code)
        return command, environment(GIVEN=json.dumps(given))

    return prepare


@pytest.fixture
def node(program):
    """Runs some JavaScript to its end, and returns what it showed."""

    def evaluate(code, **given):
        command, env = program(code, **given)
        return json.loads(succeed(*command, env=env) or "null")

    return evaluate


@pytest.fixture
def start(program, spawn):
    """Starts some JavaScript, and returns a function that waits for what it shows next."""

    def begin(code, **given):
        command, env = program(code, **given)
        process = spawn(*command, env=env)
        return lambda: json.loads(process.stdout.readline())

    return begin


def in_turn(network, *faults, path=""):
    """Gives these faults to the first requests whose paths contain `path`."""
    left = iter(faults)

    def meddle(exchange):
        if path in exchange.path:
            exchange.fault = next(left, None)

    network.meddle = meddle


def test_every_operation_is_a_method(node):
    paths = json.loads(DOCUMENT.read_text())["paths"]
    ids = [it["operationId"] for methods in paths.values() for it in methods.values()]
    code = """
      const camelCase = (id) => id.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      show(given.ids.filter((id) => typeof client[camelCase(id)] === "function"));"""
    assert node(code, ids=ids) == ids


def test_pai_qi_is_played_with_discards(node):
    code = """
      let game = await client.createGame(given.settings);
      assert(game.you.must_discard);
      game = await client.move(game, { discard: "3C" });
      assert.deepEqual(game.you.discarded, ["3C"]);
      game = await client.play(game.id, (game) => game.you.moves[0]);
      const move = (await all(client.listMoves(game.id))).find((move) => move.seat === 0);
      show([game.status, move.card, move.discard, move.face_down]);"""
    assert node(code, settings=stuck_at_once()) == ["finished", None, "3C", True]


def test_an_action_keeps_its_key_through_every_setback(node, network, player):
    in_turn(network, "lose", "cut", "limited")
    ids = node("show([(await client.createGame()).id, (await client.createGame()).id])")
    assert sorted(ids) == sorted(game["id"] for game in player.items("/me/games"))
    *attempts, other = [exchange.key for exchange in network.exchanges]
    assert attempts == attempts[:1] * 4
    assert other != attempts[0]


def test_retries_are_bounded_and_only_made_where_safe(node, network):
    in_turn(network, *["drop"] * 4)
    node("""
      await assert.rejects(client.getMe({ retries: 2 }), { code: "no_answer" });
      await assert.rejects(client.createToken({ name: "once" }), Setback);""")
    assert [exchange.method for exchange in network.exchanges] == ["GET"] * 3 + ["POST"]


def test_it_waits_as_long_as_it_is_asked_to_within_reason(node, network):
    waits = iter(["120", "3600"])

    def meddle(exchange):
        exchange.fault, exchange.retry_after = "busy", next(waits)

    network.meddle = meddle
    pauses = node("""
      const [pauses, realTimer] = [[], setTimeout];
      let isPausing = false;
      globalThis.setTimeout = (task, delay, ...rest) => {
        if (!isPausing) return realTimer(task, delay, ...rest);
        isPausing = false;
        pauses.push(delay);
        return realTimer(task, 0);
      };
      const onRetry = () => (isPausing = true);
      await assert.rejects(client.getMe({ onRetry }), { status: 503, retryAfter: 3600 });
      show(pauses);""")
    assert [pause // 1000 for pause in pauses] == [120]


def test_a_refusal_is_explained_and_not_repeated(node, network):
    error = node("""
      const error = await client.createGame({ players: 99 }).catch((error) => error);
      assert(error instanceof SevensError && error instanceof Refusal);
      assert.throws(() => client.getUser(".."), TypeError);
      show(error);""")
    assert (error["code"], error["field"], error["params"]["max"]) == (
        "invalid_field",
        "players",
        8,
    )
    assert "players" in error["detail"]
    assert len(network.exchanges) == 1


def test_a_deletion_whose_answer_was_lost_succeeds(node, network, player):
    token = player.post("/me/tokens", name="spare")
    in_turn(network, "lose")
    code = """
      await client.revokeToken(given.id);
      await assert.rejects(client.revokeToken(given.id), { code: "not_found" });"""
    node(code, id=token["id"])


def test_a_deletion_that_was_only_rate_limited_is_still_refused(node, network):
    in_turn(network, "limited")
    node('await assert.rejects(client.revokeToken(crypto.randomUUID()), { code: "not_found" });')
    assert [it.fault for it in network.exchanges] == ["limited", None]


def test_calls_share_one_refresh_although_its_answer_is_lost(node, network, server):
    session = HTTP.post(f"{server.url}/v1/guests").json()
    session["access_token"] = expired(session["access_token"])
    in_turn(network, "lose", path="/refresh")
    code = """
      const stored = [];
      const mine = new Client(given.url, given.session, { onTokens: (it) => stored.push(it) });
      await Promise.all(Array.from({ length: 5 }, () => mine.getMe()));
      await mine.endSession();
      await assert.rejects(mine.getMe(), { code: "unauthenticated" });
      show(stored);"""
    [stored] = node(code, session=session)
    assert stored["refresh_token"] != session["refresh_token"]
    assert [it.status for it in network.exchanges if "/refresh" in it.path] == [200, 200, 401]


def test_a_user_signs_in_with_a_password(node, server):
    name = registered(server.url).get("/me")["username"]
    code = """
      const stored = [];
      const onTokens = (session) => stored.push(session.user.username);
      const password = "correct horse battery";
      const mine = await Client.signIn(given.url, given.name, password, { onTokens });
      await Client.signUp(given.url, `${given.name}2`, password, { onTokens });
      show([...stored, (await mine.getMe()).username]);"""
    assert node(code, name=name) == [name, f"{name}2", name]


@pytest.mark.parametrize("approve", [True, False])
def test_an_app_signs_in_by_the_device_flow(start, server, player, approve):
    app = registered(server.url).post("/me/apps", name="Terminal", confidential=True)
    code = """
      const { client_id: clientId, client_secret: clientSecret } = given.app;
      const flow = { clientId, clientSecret, onCode: (code) => show(code.user_code) };
      const signingIn = Client.signInByDevice(given.url, flow);
      show(await signingIn.then(async (it) => (await it.getMe()).id, (error) => error.code));"""
    shown = start(code, app=app)
    player.post("/me/grants", approve=approve, user_code=shown())
    assert shown() == (player.get("/me")["id"] if approve else "access_denied")


def test_a_time_in_a_query_may_be_a_date(node):
    counts = node("""
        const game = await client.createGame({ bots: 3 });
        const changedSince = async (shift) => {
          const updated_since = new Date(Date.parse(game.updated_at) + shift);
          return (await all(client.listMyGames({ updated_since }))).length;
        };
        show([await changedSince(-3_600_000), await changedSince(3_600_000)]);
    """)
    assert counts == [1, 0]


def test_a_list_runs_over_its_pages(node, network, player):
    game = player.finished_game()
    in_turn(network, None, "cut")
    moves = node("show(await all(client.listMoves(given.id, { limit: 10 })))", id=game["id"])
    assert moves == player.items(f"/games/{game['id']}/moves")
    assert len(network.exchanges) > 4


def test_a_broken_stream_of_events_has_no_gap_or_repeat(node, network, player):
    game = player.finished_game()

    def meddle(exchange):
        exchange.fault, exchange.cut_after = "cut", 6000

    network.meddle = meddle
    events = node("show(await all(client.streamEvents(given.id)))", id=game["id"])
    assert events == player.items(f"/games/{game['id']}/events")
    assert len(network.exchanges) > 3


def test_the_stream_of_games_tells_of_one_that_ended_while_it_was_broken(start, network, player):
    games = {player.post("/games", bots=3)["id"] for _ in range(2)}
    size = max(len(json.dumps(player.get(f"/games/{it}"), separators=",:")) for it in games)

    def meddle(exchange):
        if len(network.exchanges) == 1:
            exchange.fault, exchange.cut_after = "cut", size * 3 // 2
        elif len(network.exchanges) == 2:
            for game in games:
                player.call("PATCH", f"/games/{game}/seat", {"autoplay": "all"})
                player.get(f"/games/{game}?wait=60")

    network.meddle = meddle
    shown = start("for await (const it of client.streamMyGames()) show([it.id, it.status])")
    _, status = shown()
    assert status == "active"
    assert sorted([shown(), shown()]) == [[game, "finished"] for game in sorted(games)]


def test_the_stream_of_games_tells_once_of_one_that_began_and_ended_unseen(start, network, player):
    waiting, played = player.post("/games")["id"], []

    def meddle(exchange):
        streams = sum(it.path.startswith("/v1/me/stream") for it in network.exchanges)
        if exchange.path.startswith("/v1/me/stream") and streams <= 3:
            exchange.fault, exchange.cut_after = "cut", 20
            if streams > 1:
                played.append(player.finished_game()["id"])

    network.meddle = meddle
    shown = start("for await (const it of client.streamMyGames()) show(it.id)")
    assert [shown() for _ in range(3)] == [*played, waiting]


def test_an_apps_stream_resumes_and_repeats_no_notice(node, network, server, player):
    app = registered(server.url).post("/me/apps", name="Bridge", confidential=True)
    auth = (app["client_id"], app["client_secret"])
    device = HTTP.post(f"{server.url}/oauth/device_authorization", auth=auth).json()
    player.post("/me/grants", approve=True, user_code=device["user_code"])
    grant = {"grant_type": "urn:ietf:params:oauth:grant-type:device_code"}
    HTTP.post(f"{server.url}/oauth/token", auth=auth, data=grant | device)
    own = {"grant_type": "client_credentials"}
    token = HTTP.post(f"{server.url}/oauth/token", auth=auth, data=own).json()["access_token"]
    games = [player.post("/games", bots=3)["id"] for _ in range(6)]

    def meddle(exchange):
        if len(network.exchanges) == 1:
            exchange.fault, exchange.cut_after = "cut", 1000

    network.meddle = meddle
    code = """
      const games = [];
      for await (const { type, data } of client.streamAppNotices())
        if (type === "your_turn" && games.push(data.game_id) === 6) break;
      show(games);"""
    assert sorted(node(code, token=token)) == sorted(games)
    assert ["since=" in exchange.path for exchange in network.exchanges] == [False, True]


def test_turns_come_once_each_and_end_with_the_signal(node, network, player):
    games = [player.post("/games", bots=3)["id"] for _ in range(4)]

    def meddle(exchange):
        if len(network.exchanges) == 1:
            exchange.fault, exchange.cut_after = "cut", 6000

    network.meddle = meddle
    code = """
      const [games, stop] = [[], new AbortController()];
      const read = async () => {
        for await (const { id } of client.turns({ signal: stop.signal }))
          if (games.push(id) === 4) stop.abort();
      };
      await assert.rejects(read, { name: "AbortError" });
      show(games);"""
    assert sorted(node(code)) == sorted(games)
    assert sum("/stream" in exchange.path for exchange in network.exchanges) == 2


def test_a_stale_move_is_not_played(node, player):
    stale = player.post("/games", bots=3)
    current = player.move(stale)
    code = "show((await client.move(given.game, given.game.you.moves[0])).version)"
    assert node(code, game=stale) == current["version"]


def test_it_does_not_wait_for_a_turn_at_another_s_table(node, server):
    game = Player(server.url).post("/games", bots=3, visibility="public")
    code = 'await assert.rejects(client.play(given.id, assert.fail), { code: "not_seated" })'
    node(code, id=game["id"])


def test_it_plays_on_through_unknown_fields_and_words(node, network):
    def edit(body):
        newer = body.replace(b'"status":"active"', b'"status":"paused"')
        return newer.replace(b"{", b'{"novelty":7,', 1)

    network.meddle = lambda exchange: setattr(exchange, "edit", edit)
    seen = node("""
      const { id, status } = await client.createGame({ bots: 3 });
      const game = await client.play(id, (game) => game.you.moves[0]);
      show([status, game.status, game.novelty]);""")
    assert seen == ["paused", "finished", 7]


EXPORTS = """
  const exports = [
    async () => (await all(client.exportMyRecords())).map((record) => record.game.id),
    async () => (await client.exportMyRecordsCsv()).includes(given.id),
    async () => (await client.exportMe()).type,
  ];
  const results = [];
  for (const read of exports) results.push(await read().catch((error) => error.code));
  show(results);"""


def test_exports_arrive_whole(node, network, player):
    game = player.finished_game()["id"]
    in_turn(network, "busy")
    assert node(EXPORTS, id=game) == [[game], True, "application/zip"]


@pytest.mark.parametrize("is_hidden", [False, True])
def test_a_broken_export_fails_even_if_a_proxy_hides_the_break(node, network, player, is_hidden):
    def meddle(exchange):
        if is_hidden:
            exchange.edit = lambda body: body[:-5]
        else:
            exchange.fault = "cut"

    network.meddle = meddle
    assert node(EXPORTS, id=player.finished_game()["id"]) == ["broken_export"] * 3


@pytest.fixture
def delivery(player):
    """A test notice as the server sends it, with its webhook's secret."""
    messages = queue.Queue(maxsize=1)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            messages.put({"headers": dict(self.headers), "body": body})
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as receiver:
        threading.Thread(target=receiver.handle_request, daemon=True).start()
        webhook = player.post("/me/webhooks", url=f"http://127.0.0.1:{receiver.server_port}/")
        HTTP.post(f"{player.url}/v1/me/webhooks/{webhook['id']}/test", headers=player.headers)
        yield messages.get(timeout=PATIENCE) | {"secret": webhook["secret"]}


def test_only_a_webhooks_own_recent_message_is_accepted(node, delivery):
    code = """
      const { secret, headers, body } = given;
      assert.equal((await verifyWebhook(secret, headers, body)).type, "ping");
      await verifyWebhook(secret, new Headers(headers), Buffer.from(body));
      const refuses = (...message) =>
        assert.rejects(verifyWebhook(...message), { code: "invalid_signature" });
      await refuses(secret, headers, body.replace("ping", "pong"));
      await refuses(`whsec_${btoa("another secret")}`, headers, body);
      await refuses(secret, { ...headers, "webhook-signature": "v1,???" }, body);
      await refuses(secret, {}, body);
      const later = Date.now() + 600_000;
      Date.now = () => later;
      await refuses(secret, headers, body);"""
    node(code, **delivery)


def test_a_token_is_trimmed_and_never_quoted(node):
    node(r"""
        await new Client(given.url, `\n${given.token}\r\n`).getMe();
        for (const token of ["secret\nmore", { access_token: "secret\0more" }])
          await assert.rejects(
            async () => new Client(given.url, token).getMe(),
            (error) => error instanceof TypeError && !error.message.includes("secret"),
          );
    """)


def test_a_lost_change_of_seat_is_not_repeated(node, network, player):
    game = player.post("/games", bots=3)["id"]
    network.plan("lose")
    node("await assert.rejects(client.updateSeat(given.game, { queue: [] }), Setback);", game=game)
    assert len(network.exchanges) == 1
