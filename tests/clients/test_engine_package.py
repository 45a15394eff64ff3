"""The engine for Python as its users get it."""

import json
import os
import sysconfig
import venv
from itertools import cycle, product
from pathlib import Path

import pytest

from guide import code_of
from support import HTTP, ROOT, Player, environment, succeed

RULES = [
    {},
    {"ace": "low", "opening": "7H", "scoring": "pips"},
    {"opening": "left_of_dealer", "scoring": "cards"},
    {"scoring": "places"},
    {"variant": "shichi_narabe"},
    {"variant": "shichi_narabe", "wrap": "link", "passes": 5},
    {"variant": "shichi_narabe", "wrap": "tunnel", "passes": 1},
    {"variant": "pai_qi"},
    {"variant": "pai_qi", "ace": "high", "scoring": "cards"},
]
REPLAY = """
import json, sys
from sevens_engine import Round
for record in map(json.loads, sys.stdin):
    rounds = [Round.from_record(record, it["round"]) for it in record["rounds"]]
    print(json.dumps([[it.winner, it.scores] for it in rounds]))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """The Python of a new environment, which has the wheel and sees our dependencies."""
    wheel = os.environ.get("SEVENS_ENGINE_WHEEL")
    assert wheel, "run scripts/test-clients, or set SEVENS_ENGINE_WHEEL"
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder)
    python = folder / "bin" / "python"
    [packages] = folder.glob("lib/python*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    succeed(python, "-m", "pip", "install", "--no-index", "--no-deps", "--ignore-installed", wheel)
    where = "import sevens_engine; print(sevens_engine.__file__)"
    found = Path(succeed(python, "-I", "-c", where).strip())
    assert found.is_relative_to(packages)
    assert found.with_name("py.typed").exists()
    return python


def test_its_results_on_a_thousand_records_are_the_servers(python, own_server, tmp_path):
    tables, games, lines = cycle(product(RULES, range(3, 9))), [], []
    # One user's unattended rounds are played at a limited pace, so many users share them.
    players = [Player(own_server.url) for _ in range(40)]
    for player, rounds in product(players, [2] + [1] * 24):
        rules, seats = next(tables)
        table = {"players": seats, "bots": seats - 1, "rules": rules, "rounds": rounds}
        game = player.post("/games", bot_level="easy", autoplay="all", stake=0, **table)
        games.append((player, game))
    for player, game in games:
        while not game["finished_at"]:
            game = player.get(f"/games/{game['id']}?wait=60")
    for player in players:
        export = HTTP.get(f"{player.url}/v1/me/records", headers=player.headers)
        lines += export.text.splitlines()
    assert len(lines) == 1000

    printed = succeed(python, "-I", "-c", REPLAY, input="\n".join(lines), cwd=tmp_path)
    for line, ours in zip(lines, printed.splitlines(), strict=True):
        results = [round["result"] for round in json.loads(line)["rounds"]]
        theirs = [[it["winner"], [seat["score"] for seat in it["seats"]]] for it in results]
        assert json.loads(ours) == theirs, line


def test_its_readme_runs_as_printed(python, server, tmp_path):
    program = "\n".join(code_of("python", ROOT / "clients" / "engine" / "README.md"))
    (tmp_path / "mine.py").write_text(program.replace("http://127.0.0.1:8080", server.url))
    # The client library is used from where it lies, which the new environment does not see.
    library = {"PYTHONPATH": str(ROOT / "clients" / "python" / "src")}
    succeed(python, "mine.py", cwd=tmp_path, env=environment(**library))


def test_building_the_server_does_not_compile_it():
    crates = succeed("cargo", "tree", "--locked", "--offline", "--prefix", "none", cwd=ROOT)
    assert "sevens-domain" in crates
    assert "pyo3" not in crates
