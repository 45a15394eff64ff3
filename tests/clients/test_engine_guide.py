"""The page on writing a bot, from its first command to a trained bot on the ladder."""

import json
import os
import re
import sys
from pathlib import Path

from guide import code_of
from support import BINARY, EXAMPLES, HTTP, PATIENCE, ROOT, environment, succeed

PAGE = ROOT / "docs" / "writing-a-bot.md"


def test_it_trains_a_bot_that_beats_tips_and_earns_a_rating(own_server, tmp_path):
    # The engine is installed already, and test_engine_package.py tries that.
    script = "".join(it for it in code_of("sh", PAGE) if "pip install" not in it)
    script = script.replace("http://127.0.0.1:8080", own_server.url)
    script = script.replace("scripts/run", str(BINARY))
    (tmp_path / "examples").symlink_to(EXAMPLES)
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    env = environment(PATH=path, OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    options = {"cwd": tmp_path, "env": env, "timeout": 5 * PATIENCE}
    printed = succeed("bash", "-euo", "pipefail", "-c", script, **options)

    for figures in code_of("text", PAGE):
        for line in figures.splitlines():
            assert line in printed or line.startswith("A choice"), printed
    _, (score, error) = re.findall(r"^Score +(\S+) ± (\S+)", printed, re.MULTILINE)
    assert float(score) > 2 * float(error)

    [game] = re.findall(r"^(?:won|lost) (\S+)$", printed, re.MULTILINE)
    quick_match = HTTP.get(f"{own_server.url}/v1/games/{game}").json()
    assert (quick_match["seats"][0]["user"]["bot"], quick_match["rated"]) == (True, False)

    ladder = json.loads(printed.splitlines()[-1])
    assert [mark["bot"] for mark in ladder["marks"]] == ["expert", "normal", "easy"]
    first = ladder["items"][0]
    assert (first["user"]["username"], first["provisional"]) == ("ada-learner", False)
