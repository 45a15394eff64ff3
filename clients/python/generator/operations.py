"""Writes a method for each operation, which describes a `Call` and says how to read its answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .arguments import Argument, arguments_of
from .source import Json, block, docstring, identifier, referent, resolve

HEAD = '''"""A method for each operation of the API, named by its id."""

from collections.abc import AsyncGenerator, Sequence
from datetime import datetime
from typing import Any, Literal

from .. import models
from .._bookmarks import EventBookmark, NoticeBookmark
from .._call import UNCHANGED, Call, Unchanged, changed, given, new_key, segment
from .readers import read_bytes, read_lines, read_my_games, read_pages, read_stream
from .transport import AsyncTransport


'''

# The class that resumes a stream of each item type. A new type of stream needs an entry.
BOOKMARKS = {"Event": "EventBookmark", "Notice": "NoticeBookmark"}
# A refresh is sent with no access token, since an expired one would be refused. It may be retried,
# since the server lets a client repeat a refresh whose response was lost.
FLAGS = {"refresh_session": ["harmless=True", "anonymous=True"]}
# These operations can be retried with no idempotency key. At worst, a retry leaves an unused
# session or guest.
SAFE_TO_REPEAT = {"analyse_round", "block_user", "create_guest", "create_session"}
# PATCH and DELETE are normally safe to retry, but updating a seat can play moves at once.
UNSAFE_TO_REPEAT = {"update_seat"}
# A CSV holds the whole list, so it takes no paging parameters. Only a CSV takes `rows`.
PAGING, CSV_ONLY = {"limit", "cursor"}, {"rows"}


@dataclass(frozen=True)
class Reading:
    """What a method returns, and the statement that gets it from `call`."""

    returns: str
    statement: str

    @property
    def keyword(self) -> str:
        return "async def" if "await " in self.statement else "def"


def each(item: str, reader: str, arguments: str) -> Reading:
    return Reading(
        f"AsyncGenerator[{item}, None]", f"return {reader}(self._transport, {arguments})"
    )


BYTES = each("bytes", "read_bytes", "call")


def operations_module(document: Json) -> str:
    lines = ["_transport: AsyncTransport", ""]
    for path, operations in document["paths"].items():
        for verb, operation in operations.items():
            lines += methods(document, verb, path, operation)
    return HEAD + block("class AsyncOperations:", lines)


def methods(document: Json, verb: str, path: str, operation: Json) -> Iterator[str]:
    name, summary = operation["operationId"], operation["summary"]
    arguments = arguments_of(document, verb, operation)
    status = min(it for it in operation["responses"] if it.startswith("2"))
    content = resolve(document, operation["responses"][status]).get("content", {})

    usual = [it for it in arguments if it.key not in CSV_ONLY]
    text = f"{summary}.\n\n{operation.get('description', '')}"
    is_safe = name in SAFE_TO_REPEAT or (
        verb in ("patch", "delete") and name not in UNSAFE_TO_REPEAT
    )
    flags = ["harmless=True"] if is_safe else []
    if verb == "delete" and not content:
        flags.append("only_deletes=True")
    expression = call(verb, path, usual, FLAGS.get(name, flags))
    yield method(name, text, usual, expression, reading(document, content))
    if "text/csv" in content:
        whole = [it for it in arguments if it.key not in PAGING]
        expression = call(verb, path, whole, []) + ".with_query(format='csv')"
        yield method(
            f"{name}_csv", f"{summary}, as the bytes of a CSV file.", whole, expression, BYTES
        )


def reading(document: Json, content: Json) -> Reading:
    match content:
        case {"application/json": {"schema": schema}}:
            model = f"models.{referent(schema)}"
            fields = resolve(document, schema)["properties"]
            if "next_cursor" in fields:
                item = f"models.{referent(fields['items']['items'])}"
                return each(item, "read_pages", f"call, {model}")
            return Reading(model, f"return await self._transport.fetch(call, {model})")
        case {"text/event-stream": {"x-itemSchema": schema}} if referent(schema) == "Game":
            return each("models.Game", "read_my_games", "call")
        case {"text/event-stream": {"x-itemSchema": schema}}:
            model = f"models.{referent(schema)}"
            return each(model, "read_stream", f"{BOOKMARKS[referent(schema)]}(call), {model}")
        case {"application/x-ndjson": {"x-itemSchema": schema}}:
            model = f"models.{referent(schema)}"
            return each(model, "read_lines", f"call, {model}")
        case {"application/zip": _}:
            return BYTES
        case {"text/plain": _} | {"text/calendar": _}:
            return Reading(
                "str", "response = await self._transport.send(call)\nreturn response.text"
            )
        case _ if not content:
            return Reading("None", "await self._transport.send(call)")
    raise ValueError(f"no way to read {list(content)}")


def call(verb: str, path: str, arguments: list[Argument], flags: list[str]) -> str:
    def fields(place: str) -> str:
        return ", ".join(f"{it.key!r}: {it.name}" for it in arguments if it.place == place)

    filled = re.sub(r"\{(\w+)\}", lambda name: f"{{segment({identifier(name[1])})}}", path)
    parts = [repr(verb.upper()), repr(path) if filled == path else f"f{filled!r}"]
    if query := fields("query"):
        parts.append(f"query={{{query}}}")
    if body := fields("body"):
        parts.append(f"body={'changed' if verb == 'patch' else 'given'}({{{body}}})")
    if fields("header"):
        parts.append("key=idempotency_key or new_key()")
    return f"Call({', '.join(parts + flags)})"


def method(name: str, text: str, arguments: list[Argument], call: str, reading: Reading) -> str:
    positional = [it.declaration for it in arguments if it.place == "path"]
    named = [it.declaration for it in arguments if it.place != "path"]
    signature = ", ".join(["self", *positional, *(["*", *named] if named else [])])
    described = docstring(text, 8, [(it.name, it.description) for it in arguments])
    head = f"{reading.keyword} {name}({signature}) -> {reading.returns}:"
    return block(head, [*described, f"call = {call}", reading.statement])
