import json
import shlex
import sys

import pytest

from hardship import endure
from support import BINARY, EXAMPLES, run, stuck_at_once, succeed

BOT = (sys.executable, EXAMPLES / "bot.py")


def test_it_endures_a_bad_network_and_a_crash_of_the_server(own_server):
    endure(own_server, *BOT)


def test_it_opens_tables_and_says_how_each_game_went(player):
    printed = succeed(*BOT, "--open", "3", "--rounds", "2", env=player.environment("play"))
    games = player.items("/me/games")
    assert [(game["status"], game["rounds"]) for game in games] == [("finished", 2)] * 3
    assert sorted(printed.splitlines()) == sorted(
        f"{game['id']} {'won' if 0 in game['winners'] else 'lost'}" for game in games
    )


def test_it_takes_up_a_game_that_it_did_not_open(player):
    game = player.post("/games", bots=3, name="七並べ data: ♦")
    assert succeed(*BOT, env=player.environment("play")).startswith(game["id"])


def test_it_discards_the_end_of_a_row_in_pai_qi(player):
    game = player.post("/games", **stuck_at_once())
    assert succeed(*BOT, env=player.environment("play")).startswith(game["id"])
    move = next(it for it in player.items(f"/games/{game['id']}/moves") if it["seat"] == 0)
    assert move["discard"] in ("AC", "KC", "AD")


@pytest.mark.parametrize(
    "rules", ["--variant pai_qi", "--variant shichi_narabe --wrap tunnel --passes 2"]
)
def test_the_arena_runs_the_simple_bot_under_other_rules(rules):
    bot = shlex.join([sys.executable, str(EXAMPLES / "simple_bot.py")])
    printed = succeed(BINARY, "arena", "--bot", bot, "--deals", "20", "--json", *rules.split())
    assert json.loads(printed)["deals"] == 20


def test_it_stops_and_says_why_when_its_token_may_not_play(player):
    player.post("/games", bots=3)
    done = run(*BOT, env=player.environment())
    assert done.returncode == 1
    assert "insufficient_scope" in done.stderr
    assert "Traceback" not in done.stderr
