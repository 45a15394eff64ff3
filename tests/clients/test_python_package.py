"""The Python library as its users get it, and its agreement with the OpenAPI document."""

import json
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from sevens import AsyncClient, Client

from guide import code_of
from support import DOCUMENT, ROOT, environment, run, succeed

LIBRARY = ROOT / "clients" / "python"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
# The build's tools and the library's dependencies are those that the tests have.
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def as_wheel(folder):
    succeed(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, LIBRARY)
    [wheel] = folder.glob("sevens-*.whl")
    return wheel


def as_git_url(folder):
    shutil.copytree(LIBRARY, folder / "clients" / "python")
    shutil.copy(ROOT / ".gitignore", folder)
    env = environment(GIT_CONFIG_GLOBAL="/dev/null")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], ["commit", "--message", "Add the library"]):
        succeed("git", *author, *command, cwd=folder, env=env)
    return f"git+{folder.as_uri()}#subdirectory=clients/python"


def install(source, folder):
    """Returns the Python of a new environment, which sees our dependencies but not the checkout."""
    venv.create(folder)
    python = folder / "bin" / "python"
    [packages] = folder.glob("lib/python*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    succeed(python, *PIP[1:], "install", *OFFLINE, "--ignore-installed", source)
    found = succeed(python, "-c", "import sevens; print(sevens.__file__)", cwd=folder)
    assert Path(found.strip()).is_relative_to(packages)
    return python


@pytest.mark.parametrize("source", [as_wheel, as_git_url])
def test_it_installs_elsewhere_and_plays_as_its_readme_says(source, server, tmp_path):
    python = install(source(tmp_path / "source"), tmp_path / "venv")
    program = "\n".join(code_of("python", LIBRARY / "README.md"))
    (tmp_path / "mine.py").write_text(program.replace("http://127.0.0.1:8080", server.url))
    printed = succeed(python, "mine.py", cwd=tmp_path).splitlines()
    assert printed[0] in ("I won", "I lost")
    assert printed[-1] == "finished"


def test_a_users_program_passes_mypy_and_a_wrong_one_does_not(tmp_path):
    python = install(as_wheel(tmp_path / "source"), tmp_path / "venv")
    (tmp_path / "readme.py").write_text("\n".join(code_of("python", LIBRARY / "README.md")))
    (tmp_path / "bot.py").write_text(code_of("python")[0])
    (tmp_path / "wrong.py").write_text("import sevens\nsevens.Client('').create_game(bots='3')\n")
    done = run(
        "mypy", "--strict", "--python-executable", python, *tmp_path.glob("*.py"), cwd=tmp_path
    )
    [complaint, _summary] = done.stdout.splitlines()
    assert complaint.startswith('wrong.py:2: error: Argument "bots"')


@pytest.mark.parametrize("client", [Client, AsyncClient])
def test_it_has_a_method_for_every_operation(client):
    paths = json.loads(DOCUMENT.read_bytes())["paths"]
    names = {it["operationId"] for path in paths.values() for it in path.values()}
    assert names - set(dir(client)) == set()


def test_the_check_finds_that_the_document_has_changed(tmp_path):
    document = json.loads(DOCUMENT.read_bytes())
    document["components"]["schemas"]["Game"]["properties"]["weather"] = {"type": "string"}
    changed = tmp_path / "openapi.json"
    changed.write_text(json.dumps(document))
    done = run(sys.executable, "-m", "generator", "--check", "--document", changed, cwd=LIBRARY)
    assert done.returncode == 1
    assert "stale (models.py)" in done.stderr
