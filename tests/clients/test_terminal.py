"""`sevens login`, `games`, `play` and `watch`, in pipes and on real pseudo-terminals."""

import itertools
import json
import os
import pty
import re
import select
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import (
    BINARY,
    HTTP,
    PATIENCE,
    Player,
    environment,
    expired,
    run,
    stuck_at_once,
    succeed,
)

PROMPT = "Your move (a card, pass, hint or quit): "
DISCARD_PROMPT = "Your move (discard and a card, hint or quit): "
PROMPTS = (PROMPT, DISCARD_PROMPT)
PASSWORD = "correct horse battery"
STYLE = re.compile(r"\x1b\[[0-9;]*m")


class Person:
    """Someone with a configuration folder of their own."""

    def __init__(self, home, **variables):
        self.file = home / "sevens" / "sessions.json"
        self.env = environment(XDG_CONFIG_HOME=str(home), TERM="xterm", **variables)
        self.env.pop("NO_COLOR", None)

    def types(self, *arguments, lines=""):
        return succeed(BINARY, *arguments, input=lines, env=self.env)

    def is_refused(self, *arguments, lines=""):
        done = run(BINARY, *arguments, input=lines, env=self.env)
        assert done.returncode == 1, done.stdout
        return done.stderr

    def player(self, url):
        return Player(url, json.loads(self.file.read_text())["by_url"][url]["access_token"])


class Terminal:
    """The program on a pseudo-terminal that it controls, so that Ctrl-C is a real key."""

    def __init__(self, env, *arguments):
        self.keyboard, device = pty.openpty()
        # Opening the terminal in a new session makes it the controlling one.
        command = ["sh", "-c", 'exec "$@" <>"$0" >&0 2>&0', os.ttyname(device), BINARY, *arguments]
        # A shell's background jobs ignore Ctrl-C, and the tests may be running as one.
        command = ["env", "--default-signal=INT", *command]
        self.process = subprocess.Popen(command, env=env, start_new_session=True, pass_fds=[device])
        os.close(device)
        self.unread = b""
        self.everything = ""

    def until(self, text):
        """What is printed up to this text, or else up to the program's end."""
        while text.encode() not in self.unread:
            assert select.select([self.keyboard], [], [], PATIENCE)[0], self.unread
            try:
                self.unread += os.read(self.keyboard, 4096)
            except OSError:
                break
        before, found, self.unread = self.unread.partition(text.encode())
        self.everything += (before + found).decode()
        return STYLE.sub("", (before + found).decode())

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def play_to_the_end(self):
        while (screen := self.until(PROMPT)).endswith(PROMPT):
            self.type(f"{offered(screen) or 'pass'}\n")
        assert self.process.wait(PATIENCE) == 0, screen
        return screen


def offered(screen):
    offers = re.findall(r"Your turn.*(?:You can play: (\S\S)|You must pass)", screen)
    return offers[-1] if offers else None


@pytest.fixture
def person(tmp_path):
    numbers = itertools.count()
    return lambda **variables: Person(tmp_path / str(next(numbers)), **variables)


@pytest.fixture
def terminal():
    opened = []

    def start(env, *arguments):
        opened.append(Terminal(env, *arguments))
        return opened[-1]

    yield start
    for it in opened:
        it.process.kill()
        it.process.wait()
        os.close(it.keyboard)


def until_prompt(process):
    printed = ""
    while not printed.endswith(PROMPTS) and (character := process.stdout.read(1)):
        printed += character
    return printed


def say(process, line):
    print(line, file=process.stdin, flush=True)
    return until_prompt(process)


def with_symbol(card):
    return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])]


def test_two_people_finish_a_game_from_two_terminals(server, person, terminal):
    host, friend = person(), person()
    host.types("login", server.url, "--guest")
    game = host.player(server.url).post("/games", players=3, bots=1, visibility="private")
    first = terminal(host.env, "play")
    first.until("No game awaits you")
    second = terminal(friend.env, "play", f"{server.url}/join/{game['invite_code']}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(Terminal.play_to_the_end, [first, second]))

    assert host.player(server.url).get(f"/games/{game['id']}")["status"] == "finished"
    assert "a new guest" in second.everything
    assert "Game over." in second.everything
    for it in first, second:
        assert "\x1b[31m7♦" in it.everything
        assert f"\a{PROMPT}" in it.everything


def test_no_color_gives_plain_text_on_a_terminal(server, person, terminal):
    screen = terminal(person(SEVENS_URL=server.url).env | {"NO_COLOR": "1"}, "play", "--bots", "2")
    screen.until(PROMPT)
    assert "Your hand: " in screen.everything
    assert screen.everything.isascii()
    assert "\x1b" not in screen.everything


def test_a_guest_loses_nothing_to_ctrl_c_or_a_restart(own_server, person, terminal):
    guest = person(SEVENS_URL=own_server.url)
    first = terminal(guest.env, "play", "--bots", "3")
    first.until(PROMPT)
    first.type("\x03")
    assert first.process.wait(PATIENCE) == -signal.SIGINT
    [game] = guest.player(own_server.url).items("/me/games")
    assert re.search(f"Waiting for you\n\ngame .*\n{game['id']}  your turn", guest.types("games"))

    again = terminal(guest.env, "play", game["id"][-5:].upper())
    card = offered(again.until(PROMPT))
    own_server.kill()
    again.type(f"{card or 'pass'}\n")
    again.until("Nothing is lost")
    own_server.start()
    assert "Game over." in again.play_to_the_end()


def test_a_sloppy_typist_plays_a_game_to_its_end(player, spawn):
    process = spawn(BINARY, "play", "--bots", "3", env=player.environment("play", "stake"))
    screen = until_prompt(process)
    [game] = player.items("/me/games")
    choices = f"You can play: {' '.join(game['you']['legal']) or 'pass'}\n"

    for nonsense in ["banana", '"}', "$(exit 1) \\", "--help", "\x1b[2J", "?"]:
        answer = say(process, nonsense)
        assert choices in answer
        assert "\x1b" not in answer
    assert re.search(r"not in your hand. You (can play|have no card)", say(process, not_held(game)))
    assert re.search(r"Hint: \w+ \([+-]\d", say(process, "HINT"))
    assert player.get(f"/games/{game['id']}")["version"] == game["version"]

    spellings = itertools.cycle([str.lower, "  {} \r".format, with_symbol, lambda it: it[::-1]])
    passes = itertools.cycle(["pass", " P ", ""])
    meant = []
    while screen.endswith(PROMPT):
        meant.append(offered(screen) or None)
        screen = say(process, next(spellings)(meant[-1]) if meant[-1] else next(passes))

    assert process.wait() == 0, screen
    moves = player.items(f"/games/{game['id']}/moves")
    assert [move["card"] for move in moves if move["seat"] == 0] == meant


def full_width(text):
    return "".join("\u3000" if it == " " else chr(ord(it) + 0xFEE0) for it in text)


@pytest.mark.parametrize("typed", [str, full_width])
def test_pai_qi_is_played_with_discards(player, spawn, typed):
    path = f"/games/{player.post('/games', **stuck_at_once())['id']}"
    process = spawn(BINARY, "play", path[-8:], env=player.environment("play"))
    assert until_prompt(process).endswith(DISCARD_PROMPT)
    assert "Discard any card of yours" in say(process, "")
    for no_discard in ("pass", "3c"):
        assert say(process, typed(no_discard)).endswith(DISCARD_PROMPT)
    assert player.get(path)["you"]["discarded"] == []

    screen = say(process, typed("discard 3c"))
    assert "Your discards: 3C\n" in screen
    while screen.endswith(PROMPTS):
        move = player.get(path)["you"]["moves"][0]
        screen = say(process, typed(move.get("card") or f"discard {move['discard']}"))
    assert process.wait() == 0, screen
    assert "Game over." in screen


def not_held(game):
    return next(rank + "C" for rank in "23456789TJQKA" if rank + "C" not in game["you"]["hand"])


def test_a_turn_that_passes_meanwhile_is_drawn_again(player, spawn):
    game = player.post("/games", bots=3)
    process = spawn(BINARY, "play", game["id"], env=player.environment("play"))
    until_prompt(process)
    moved = player.move(game)
    assert f"version {moved['version']}\n" in until_prompt(process)
    assert f"sevens play {game['id'][-8:]}" in say(process, " Quit")


def test_what_was_typed_for_one_game_is_not_played_in_another(player, terminal):
    first, second = [player.post("/games", bots=3, turn_seconds=it) for it in (600, 6000)]
    screen = terminal(player.environment("play") | {"NO_COLOR": "1"}, "play")
    assert first["id"] in screen.until(PROMPT)
    screen.type("quit")
    screen.until("quit")
    player.call(*autoplay(first))
    screen.until(second["id"])
    screen.until(PROMPT)

    screen.type("?\n")
    assert "That is not a card" not in screen.until("You can play")


def test_a_link_to_another_server_does_not_change_the_usual_one(server, own_server, person):
    guest = person()
    guest.types("login", server.url, "--guest")
    code = Player(own_server.url).post("/games", bots=2, autoplay="all")["invite_code"]
    assert f"--url {own_server.url}\n" in guest.types("play", f"{own_server.url}/join/{code}")
    assert guest.types("games").startswith(f"On {server.url}\n")


def test_a_token_is_not_sent_to_a_server_that_only_a_link_has_named(own_server, person):
    guest, host = person(), Player(own_server.url)
    code = host.post("/games", bots=2, autoplay="all")["invite_code"]
    guest.types("play", f"{own_server.url}/join/{code}")
    assert guest.types("games").startswith(f"On {own_server.url}\n")
    assert "--url" in run(BINARY, "games", env=guest.env | {"SEVENS_TOKEN": host.token}).stderr


def test_watching_follows_a_game_to_its_end(server, player, person, spawn):
    game = player.post("/games", bots=3, visibility="public")
    process = spawn(BINARY, "watch", f"{server.url}/games/{game['id']}", env=person().env)
    assert process.stdout.readline() == "\n"
    threading.Thread(target=player.call, args=autoplay(game)).start()
    shown = process.stdout.read()
    assert process.wait() == 0
    assert "Game over." in shown
    assert "Your hand" not in shown


def autoplay(game):
    return "PATCH", f"/games/{game['id']}/seat", {"autoplay": "all"}


def test_a_session_is_private_is_refreshed_and_ends(server, person, terminal):
    user, name = person(), f"u{os.urandom(6).hex()}"
    HTTP.post(f"{server.url}/v1/users", json={"username": name, "password": PASSWORD})
    assert "password" in user.is_refused("login", server.url, lines=f"{name}\nwrong password\n")

    login = terminal(user.env, "login", server.url.removeprefix("http://") + "/")
    login.until("Username: ")
    login.type(f"{name}\n")
    login.until("Password: ")
    login.type(f"{PASSWORD}\n")
    assert f"as {name}." in login.until("the end")
    assert PASSWORD not in login.everything
    assert [path.stat().st_mode & 0o77 for path in (user.file, user.file.parent)] == [0, 0]

    token = user.player(server.url).token
    user.file.write_text(user.file.read_text().replace(token, expired(token)))
    with ThreadPoolExecutor() as pool:
        assert all("No games." in it for it in pool.map(user.types, ["games"] * 4))

    player = user.player(server.url)
    user.types("logout")
    assert HTTP.get(f"{server.url}/v1/me", headers=player.headers).status_code == 401
    assert "sevens login" in user.is_refused("games")


def test_a_guest_with_a_game_is_not_signed_out_by_accident(server, person):
    guest = person(SEVENS_URL=server.url)
    guest.types("play", "--bots", "3")
    name = guest.player(server.url).get("/me")["username"]

    assert name in guest.types("login", "--guest")
    assert "sevens logout" in guest.is_refused("login", lines="north\npassword\n")
    assert "lose your games" in guest.is_refused("logout")
    assert "Signed out" in guest.types("logout", "--force")


@pytest.mark.parametrize(
    ("game", "complaint"),
    [("nonsense", "no game has `nonsense`"), ("7", "use --bots"), ("../me", "is not a game's id")],
)
def test_a_game_that_does_not_exist_makes_no_guest(server, person, game, complaint):
    stranger = person(SEVENS_URL=server.url)
    assert complaint in stranger.is_refused("play", game)
    assert not stranger.file.exists()


def test_a_server_that_never_answered_is_given_up_at_once(own_server, person):
    own_server.kill()
    complaint = person().is_refused("login", own_server.url, "--guest")
    assert f"no Sevens server answers at {own_server.url}" in complaint
    own_server.start()
