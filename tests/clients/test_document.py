import json
import queue
from pathlib import Path

from mail import mail_server
from receiver import receiver
from support import DOCUMENT, HTTP, ROOT, environment, running_server, succeed

HERE = Path(__file__).parent


def test_the_clients_are_generated_from_the_document_that_is_served(server):
    assert HTTP.get(f"{server.url}/openapi.json").json() == json.loads(DOCUMENT.read_bytes())


def test_it_passes_the_linter():
    env = environment(REDOCLY_TELEMETRY="off", REDOCLY_SUPPRESS_UPDATE_NOTICE="true")
    succeed("redocly", "lint", "--config", HERE / "redocly.yaml", DOCUMENT, env=env, cwd=ROOT)


def test_schemathesis_gets_no_answer_that_is_not_documented(tmp_path):
    env = environment(SCHEMATHESIS_HOOKS="fuzz_hooks", PYTHONPATH=str(HERE))
    command = ("schemathesis", "--config-file", HERE / "schemathesis.toml", "run", DOCUMENT)
    with (
        receiver(queue.Queue()) as url,
        mail_server() as mail,
        running_server(SEVENS_WEBHOOK_ALLOW="127.0.0.1", **mail.settings) as server,
    ):
        # Nothing reads the mails here, so the mail server takes none.
        mail.make_trouble(RCPT="550 5.1.1 No such user")
        env |= {"SEVENS_URL": server.url, "RECEIVER_URL": url}
        print(succeed(*command, "--url", server.url, env=env, cwd=tmp_path, timeout=1800))

    answers = [line.split() for line in (tmp_path / "answers.txt").read_text().splitlines()]
    paths = {
        operation["operationId"]: path
        for path, operations in json.loads(DOCUMENT.read_bytes())["paths"].items()
        for operation in operations.values()
    }
    tried = {operation for operation, _ in answers}
    assert tried == set(paths)
    succeeded = {operation for operation, status in answers if status.startswith("2")}
    led = ("/v1/games", "/v1/inv", "/v1/tournament", "/v1/me/webhooks", "/v1/me/email")
    unreached = {name for name, path in paths.items() if path.startswith(led)} - succeeded
    assert unreached == set(), "these never reached a live game, tournament, webhook or address"
    assert {"401", "404", "409", "422"} <= {status for _, status in answers}
