import json
from pathlib import Path

from support import DOCUMENT, HTTP, ROOT, environment, succeed

HERE = Path(__file__).parent


def test_the_clients_are_generated_from_the_document_that_is_served(server):
    assert HTTP.get(f"{server.url}/openapi.json").json() == json.loads(DOCUMENT.read_bytes())


def test_it_passes_the_linter():
    env = environment(REDOCLY_TELEMETRY="off", REDOCLY_SUPPRESS_UPDATE_NOTICE="true")
    succeed("redocly", "lint", "--config", HERE / "redocly.yaml", DOCUMENT, env=env, cwd=ROOT)


def test_schemathesis_gets_no_answer_that_is_not_documented(own_server, tmp_path):
    url = own_server.url
    env = environment(SEVENS_URL=url, SCHEMATHESIS_HOOKS="fuzz_hooks", PYTHONPATH=str(HERE))
    command = ("schemathesis", "--config-file", HERE / "schemathesis.toml", "run", DOCUMENT)
    print(succeed(*command, "--url", url, env=env, cwd=tmp_path, timeout=600))

    answers = [line.split() for line in (tmp_path / "answers.txt").read_text().splitlines()]
    paths = {
        operation["operationId"]: path
        for path, operations in json.loads(DOCUMENT.read_bytes())["paths"].items()
        for operation in operations.values()
    }
    tried = {operation for operation, _ in answers}
    assert tried == {name for name, path in paths.items() if "/webhooks" not in path}
    succeeded = {operation for operation, status in answers if status.startswith("2")}
    on_games = {name for name, path in paths.items() if path.startswith(("/v1/games", "/v1/inv"))}
    assert on_games - succeeded == set(), "these never reached a live game"
    assert {"401", "404", "409", "422"} <= {status for _, status in answers}
