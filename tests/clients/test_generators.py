"""Clients that are generated as the guide says can play, even with the programs of 0.2.0."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from guide import GUIDE
from support import DOCUMENT, ROOT, environment, succeed


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).with_name("programs-0.2.0"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_openapi_python_client(folder, player):
    config = folder / "python.yml"
    config.write_text("content_type_overrides: {application/zip: application/octet-stream}")
    options = ("--meta", "none", "--output-path", "sevens_client", "--config", config)
    # A warning means that some part of the API was left out of the client.
    succeed("openapi-python-client", "generate", "--path", DOCUMENT, *options, "--fail-on-warning")
    printed = succeed(sys.executable, "first.py", env=player.environment("play"))
    assert re.fullmatch(r"Python: won by \[\d\]\n", printed)


def test_openapi_typescript(folder, player):
    # Stands for the packages that the reader was told to install.
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    succeed(
        "openapi-typescript", DOCUMENT, "--output", "sevens.d.ts", "--default-non-nullable=false"
    )
    succeed("tsc", "--strict", "--skipLibCheck", "--module", "nodenext", "first.mts")
    printed = succeed("node", "first.mjs", env=player.environment("play"))
    assert re.fullmatch(r"TypeScript: I hold \w\w(,\w\w){12}\n", printed)


def with_unknown_fields(body: bytes) -> bytes:
    return json.dumps(json.loads(body, object_hook=lambda it: it | {"novelty": 1})).encode()


def test_openapi_generator_for_go(tmp_path, monkeypatch, player, network):
    shutil.copytree(Path(__file__).with_name("go"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    [flags] = re.findall(r"^\| openapi-generator .*Go \| `(.+?)`", GUIDE.read_text(), re.MULTILINE)
    # Java's optimising compiler costs more than it saves in so short a run.
    quick = environment(JAVA_OPTS="-XX:TieredStopAtLevel=1")
    paths = ("-i", DOCUMENT, "-o", "openapi")
    succeed("openapi-generator-cli", "generate", *paths, *flags.split(), env=quick)
    # Makes the client a package of our module, which requires no other and suits an older Go.
    Path("openapi/go.mod").unlink()
    offline = environment(GOPROXY="off", GOTOOLCHAIN="local", GOWORK="off")
    succeed("go", "vet", ".", env=offline)
    succeed("go", "build", "-o", "player", ".", env=offline)

    # Nobody invites this player, so nothing is sent.
    webhook = player.post("/me/webhooks", url=network.url, types=["invited"])
    network.meddle = lambda exchange: setattr(exchange, "edit", with_unknown_fields)
    printed = succeed(
        "./player", env=environment(SEVENS_URL=network.url, SEVENS_TOKEN=player.token)
    )
    game = player.get(f"/games/{printed.split()[0]}")
    assert printed == f"{game['id']} finished {game['winners']}\n{webhook['id']}\n"
