"""Whole programs on the TypeScript library: the examples, and a user's outside the checkout."""

import json
import re
import shutil

import pytest

from hardship import endure
from support import EXAMPLES, HTTP, ROOT, Player, environment, expired, run, succeed

LIBRARY = ROOT / "clients" / "typescript"
CLIENT = ("node", EXAMPLES / "dist" / "client.js")
FIRST_GAME, SESSION_BOT = re.findall(r"```ts\n(.*?)```", (LIBRARY / "README.md").read_text(), re.S)

# Each marked line fails the compiler unless the types reject it, so they cannot have become `any`.
MISTAKES = """
import { Client, type Game, SevensError } from "sevens";
export async function mistakes(client: Client, game: Game, error: SevensError) {
  // @ts-expect-error
  await client.createGame({ bots: "three" });
  // @ts-expect-error
  await client.move(game, game.you.moves[0]);
  // @ts-expect-error
  for await (const move of client.listMoves(game.id)) move.hand;
  // @ts-expect-error
  error.code.toFixed();
}
"""


def test_the_bot_endures_a_bad_network_and_a_crash(own_server):
    endure(own_server, "node", EXAMPLES / "dist" / "bot.js")


def test_the_bots_fit_in_ten_lines():
    for bot in ((EXAMPLES / "bot.ts").read_text(), SESSION_BOT):
        assert len(bot.splitlines()) <= 10


def test_the_readmes_bot_plays_from_an_expired_session(server, spawn, tmp_path, monkeypatch):
    session = HTTP.post(f"{server.url}/v1/guests").json()
    owner = Player(server.url, session["access_token"])
    game = owner.post("/games", bots=3)
    stored = tmp_path / "session.json"
    stored.write_text(json.dumps(session | {"access_token": expired(owner.token)}))
    (tmp_path / "bot.mjs").write_text(SESSION_BOT)
    monkeypatch.chdir(tmp_path)
    install(tmp_path, LIBRARY)

    spawn("node", "bot.mjs", env=environment(SEVENS_URL=server.url))
    # A game's stream closes after its last event.
    events = HTTP.get(f"{server.url}/v1/games/{game['id']}/stream", headers=owner.headers)
    assert "game_finished" in events.text
    assert json.loads(stored.read_text())["refresh_token"] != session["refresh_token"]


def test_the_example_plays_each_card_once_although_answers_are_lost(player, network):
    faults = iter(["lose", None, "lose", None, "cut", None, "busy", None, "drop"])
    network.meddle = lambda exchange: setattr(exchange, "fault", next(faults, None))
    env = player.environment("play") | {"SEVENS_URL": network.url}
    *played, result = succeed(*CLIENT, env=env).splitlines()

    [game] = player.items("/me/games")
    assert result == f"{game['id']} {'won' if 0 in game['winners'] else 'lost'}"
    assert len({exchange.key for exchange in network.exchanges} - {None}) == 1 + len(played)


def test_the_example_prints_its_discards_in_pai_qi(player):
    *printed, _ = succeed(*CLIENT, "pai_qi", env=player.environment("play")).splitlines()
    [game] = player.items("/me/games")
    assert game["rules"]["variant"] == "pai_qi"
    assert printed == [
        f"Discarded {move['discard']}" if move["face_down"] else f"Played {move['card']}"
        for move in player.items(f"/games/{game['id']}/moves")
        if move["seat"] == 0
    ]


def test_the_example_explains_a_refusal(server):
    done = run(*CLIENT, env=environment(SEVENS_URL=server.url, SEVENS_TOKEN="wrong"))
    assert done.returncode == 1
    assert "token" in done.stderr


def npm(*arguments, cwd):
    """Being offline, it also shows that the package needs no other."""
    return succeed("npm", "--offline", "--no-audit", "--no-fund", *arguments, cwd=cwd)


def install(project, package):
    (project / "package.json").write_text('{"type": "module"}')
    npm("install", package, cwd=project)


def tarball(folder):
    return folder / npm("pack", "--silent", LIBRARY, cwd=folder).strip()


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(LIBRARY, folder / LIBRARY.relative_to(ROOT))
    for name in ("package.json", "package-lock.json", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@sevens.invalid")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "All")):
        succeed("git", *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [tarball, git_url])
def test_a_users_program_installs_it_compiles_and_plays(package, server, tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    install(project, package(tmp_path_factory.mktemp("package")))
    (project / "first.ts").write_text(FIRST_GAME)
    (project / "mistakes.ts").write_text(MISTAKES)

    tools = ROOT / "node_modules"
    options = ("--strict", "--module", "nodenext", "--types", "node", "--typeRoots")
    succeed(tools / ".bin/tsc", *options, tools / "@types", "first.ts", "mistakes.ts", cwd=project)
    output = succeed("node", "first.js", cwd=project, env=environment(SEVENS_URL=server.url))
    assert re.fullmatch(r"Won by seat \d\n", output)
