import itertools
import re

from support import EXAMPLES, Player, environment, run, succeed

PLAY = EXAMPLES / "play.sh"
PROMPT = "Your move (a card, pass or quit): "


def until_prompt(shell):
    """What the script prints up to its next question, or its end."""
    printed = ""
    while not printed.endswith(PROMPT) and (character := shell.stdout.read(1)):
        printed += character
    return printed


def say(shell, line):
    print(line, file=shell.stdin, flush=True)
    return until_prompt(shell)


def with_symbol(card):
    return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])]


def test_a_sloppy_typist_plays_a_game_to_its_end(player, spawn):
    shell = spawn(PLAY, env=player.environment("play"))
    screen = until_prompt(shell)
    [game] = player.items("/me/games")
    assert "Your hand: " in screen

    for nonsense in ["banana", '"}', "$(exit 1) \\", "--help"]:
        assert "expected a card" in say(shell, nonsense)
    assert player.get(f"/games/{game['id']}")["version"] == game["version"]

    spellings = itertools.cycle([str.lower, "  {} ".format, with_symbol, lambda c: c[::-1]])
    passes = itertools.cycle(["pass", " P ", ""])
    meant = []
    while screen.endswith(PROMPT):
        offer = re.search(r"You can play: (\w\w)", screen)
        meant.append(offer and offer[1])
        screen = say(shell, next(spellings)(offer[1]) if offer else next(passes))

    assert shell.wait() == 0, screen
    assert "Game over." in screen
    moves = player.items(f"/games/{game['id']}/moves")
    assert [move["card"] for move in moves if move["seat"] == 0] == meant


def test_a_guest_is_told_how_to_come_back(server):
    env = environment(SEVENS_URL=server.url)
    farewell = succeed(PLAY, input="Quit\n", env=env)
    token, game_id = re.search(r"SEVENS_TOKEN=(\S+) .* (\S+)$", farewell).groups()

    again = succeed(PLAY, game_id, input="", env=env | {"SEVENS_TOKEN": token})
    assert PROMPT in again
    assert [game["id"] for game in Player(server.url, token).items("/me/games")] == [game_id]


def test_it_stops_at_a_game_that_does_not_exist(player):
    done = run(PLAY, "nonsense", input="", env=player.environment("play"))
    assert done.returncode == 1
    assert done.stderr.strip()
    assert PROMPT not in done.stdout
