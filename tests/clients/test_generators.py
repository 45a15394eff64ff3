"""The programs of 0.2.0's guide still work, on clients that are generated as it said to."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from support import DOCUMENT, ROOT, succeed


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
