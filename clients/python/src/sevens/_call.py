"""A request as an operation describes it, before it is given a token or sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from typing import Any, Final, Self
from urllib.parse import quote
from uuid import UUID, uuid4

import httpx
from pydantic_core import to_json, to_jsonable_python

# This exceeds the server's 15 seconds for a request (not counting `wait`), and the 10 seconds
# between a stream's keep-alive messages.
TIMEOUT_SECONDS = 30


class Unchanged(Enum):
    """Marks a field that an update leaves alone. None cannot do so, as it resets the field."""

    UNCHANGED = "unchanged"


UNCHANGED: Final = Unchanged.UNCHANGED


@dataclass(frozen=True, slots=True)
class Call:
    method: str
    path: str
    query: Mapping[str, Any] = field(default_factory=dict)
    body: Mapping[str, Any] | None = None
    form: Mapping[str, str] | None = None
    key: str | None = None
    # Whether the request is safe to repeat although it is not a GET and has no idempotency key.
    harmless: bool = False
    # Whether the request deletes something and its response has no content.
    only_deletes: bool = False
    anonymous: bool = False
    # Whether the request is retried through a long outage.
    patient: bool = False

    @property
    def is_repeatable(self) -> bool:
        return self.method == "GET" or self.key is not None or self.harmless

    def with_query(self, **query: object) -> Self:
        return replace(self, query={**self.query, **query})

    def build(
        self, http: httpx.Client | httpx.AsyncClient, url: str, token: str | None
    ) -> httpx.Request:
        headers = {}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if self.key is not None:
            headers["Idempotency-Key"] = self.key
        if self.body is not None:
            headers["Content-Type"] = "application/json"
        return http.build_request(
            self.method,
            url + self.path,
            params=to_jsonable_python(with_zones(given(self.query))) or None,
            content=None if self.body is None else to_json(with_zones(self.body)),
            data=self.form,
            headers=headers,
            timeout=TIMEOUT_SECONDS + (self.query.get("wait") or 0),
        )


def given(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def with_zones(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Takes a `datetime` with no time zone as local time, as Python itself does."""
    return {
        name: value.astimezone() if isinstance(value, datetime) and not value.tzinfo else value
        for name, value in fields.items()
    }


def changed(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not UNCHANGED}


def new_key() -> str:
    return uuid4().hex


def segment(value: str | int) -> str:
    """Quotes one part of a path."""
    # These values would reach another route: `DELETE /me/blocks/..` is `DELETE /me`.
    if value in ("", ".", "..") or not isinstance(value, str | int | UUID):
        raise ValueError(f"{value!r} is not an id or a name")
    return quote(str(value), safe="")
