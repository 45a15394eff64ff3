"""A client of any release must keep working, apart from the breaks that the changelog lists."""

import json
import re
from pathlib import Path

import pytest

from support import DOCUMENT, ROOT, succeed

CHECKER = Path(__file__).with_name("breaking-changes.mjs")


LISTED_BREAK = re.compile(
    # Hints and analyses became one list of moves.
    r"\w+ paths \S+/(hint|analysis) \w+ responses 200 .*"
    r" (required \d|properties (pass|passes|card oneOf .*))$"
    # A move to analyse became a card or a discard. The checker takes that for another type.
    r"|replace paths /v1/analysis post requestBody .* properties moves items oneOf 0 type$"
)


def read(path):
    """Puts each shared response where it is used, as the checker mistakes one for a request."""
    document = json.loads(path.read_bytes())
    shared = document["components"].pop("responses", {})
    for operations in document["paths"].values():
        for operation in operations.values():
            for status, response in operation["responses"].items():
                if "$ref" in response:
                    operation["responses"][status] = shared[response["$ref"].rpartition("/")[2]]
    return document


def breaking_changes(folder, *documents):
    """Lists, for each document after the first, what would break a client of the first."""
    files = [folder / f"{index}.json" for index in range(len(documents))]
    for file, document in zip(files, documents, strict=True):
        file.write_text(json.dumps(document))
    return json.loads(succeed("node", CHECKER, *files))


def test_nothing_that_a_release_offered_has_gone_or_become_stricter_unless_it_is_listed(tmp_path):
    baselines = list(ROOT.glob("tests/releases/*/openapi.json"))
    assert baselines
    for baseline in baselines:
        [changes] = breaking_changes(tmp_path, read(baseline), read(DOCUMENT))
        assert [it for it in changes if not LISTED_BREAK.match(it)] == [], baseline


def schema(document, name):
    return document["components"]["schemas"][name]


def field(document, name):
    owner, name = name.split(".")
    return schema(document, owner)["properties"][name]


def board(document):
    return document["paths"]["/v1/leaderboard"]["get"]


BREAKING = {
    "an operation goes": lambda d: d["paths"]["/v1/games"].pop("post"),
    "an operation is renamed": lambda d: board(d).update(operationId="other"),
    "a status goes": lambda d: board(d)["responses"].pop("429"),
    "a token is needed": lambda d: board(d)["security"].remove({}),
    "a parameter goes": lambda d: board(d)["parameters"].pop(),
    "a parameter is required": lambda d: board(d)["parameters"][0].update(required=True),
    "an answer's field goes": lambda d: schema(d, "You")["properties"].pop("legal"),
    "an answer's field may be null": lambda d: field(d, "Game.pot").update(
        type=["integer", "null"]
    ),
    "a notice's field goes": lambda d: schema(d, "Notice")["properties"].pop("timestamp"),
    "a request's field goes": lambda d: schema(d, "NewGame")["properties"].pop("name"),
    "a request's field is required": lambda d: schema(d, "NewGame").update(required=["bots"]),
    "a range narrows": lambda d: field(d, "NewGame.rounds").update(maximum=12),
    "a word is no longer taken": lambda d: schema(d, "BotLevel")["enum"].pop(),
}


@pytest.fixture(scope="module")
def objections(tmp_path_factory):
    """What the checker says of each breaking change. They share a run, as Node is slow."""
    changes = [[change] for change in BREAKING.values()]
    return dict(zip(BREAKING, compare(tmp_path_factory.mktemp("changed"), changes), strict=True))


def compare(folder, variants):
    """Checks each list of changes against the part of the document that the changes touch."""
    documents = []
    for changes in [[], *variants]:
        document = read(DOCUMENT)
        document["paths"] = {it: document["paths"][it] for it in ("/v1/games", "/v1/leaderboard")}
        for change in changes:
            change(document)
        documents.append(document)
    return breaking_changes(folder, *documents)


@pytest.mark.parametrize("change", BREAKING)
def test_the_checker_objects_when(change, objections):
    assert objections[change] != []


def test_the_checker_lets_the_api_grow(tmp_path):
    growth = (
        lambda d: schema(d, "Game")["properties"].update(new={"type": "string"}),
        lambda d: schema(d, "Game")["required"].append("new"),
        lambda d: schema(d, "NewGame")["properties"].update(new={"type": "string"}),
        lambda d: schema(d, "BotLevel")["enum"].append("new"),
        lambda d: field(d, "NewGame.rounds").update(maximum=48, description="Reworded."),
        lambda d: field(d, "NewGame.name").pop("maxLength"),
        lambda d: d["paths"].update({"/v1/new": d["paths"]["/v1/leaderboard"]}),
    )
    assert compare(tmp_path, [growth]) == [[]]
