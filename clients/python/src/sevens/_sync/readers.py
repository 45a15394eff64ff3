# Written by scripts/generate-clients from _async/readers.py. Do not edit.
"""Answers that come in parts: pages, exports and streams."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Protocol, Self, TypeVar

import httpx
from httpx_sse import EventSource

from .._bookmarks import Bookmark, GameBookmark
from .._call import Call, segment
from .._errors import NetworkError, SevensError
from .._model import Model
from .._retry import Backoff, is_worth_retrying
from ..models import Game, GamePage
from .transport import Transport

Item = TypeVar("Item", bound=Model)
Item_co = TypeVar("Item_co", covariant=True)

# A record of the longest game is well under a megabyte.
LONGEST_LINE_BYTES = 16 * 1024 * 1024


class Page(Protocol[Item_co]):
    @property
    def items(self) -> Sequence[Item_co]: ...
    @property
    def next_cursor(self) -> str | None: ...
    @classmethod
    def model_validate_json(cls, json_data: bytes) -> Self: ...


def read_pages(
    transport: Transport, call: Call, model: type[Page[Item]]
) -> Generator[Item, None, None]:
    """Asks for each page only when the one before is used up, and stops at the last."""
    while True:
        response = transport.send(call)
        page = model.model_validate_json(response.content)
        yield from page.items
        if page.next_cursor is None:
            return
        call = call.with_query(cursor=page.next_cursor)


def read_bytes(transport: Transport, call: Call) -> Generator[bytes, None, None]:
    """Yields an export's bytes. An export cannot be resumed, so a broken download raises."""
    response = transport.send(call, stream=True)
    with closing(response):
        try:
            yield from response.iter_bytes()
        except httpx.RequestError as cause:
            raise NetworkError("broken_export", "The export broke off.") from cause


def read_lines(transport: Transport, call: Call, model: type[Item]) -> Generator[Item, None, None]:
    # Lines are split here because httpx also splits at characters, like U+2028, that JSON allows.
    rest = b""
    with closing(read_bytes(transport, call)) as pieces:
        for piece in pieces:
            *lines, rest = (rest + piece).split(b"\n")
            for line in lines:
                yield model.model_validate_json(line)
            if len(rest) > LONGEST_LINE_BYTES:
                break
    if rest:
        raise NetworkError("broken_export", "The export has a line with no end.")


def read_my_games(transport: Transport, call: Call) -> Generator[Game, None, None]:
    bookmark = GameBookmark(call)
    return read_stream(transport, bookmark, Game, lambda: _missed(transport, bookmark))


def _missed(transport: Transport, bookmark: GameBookmark) -> Generator[Game, None, None]:
    """Yields the games that ended, or that the user left, while the stream was disconnected."""
    if bookmark.since:
        query = {"status": "finished,cancelled", "since": bookmark.since, "limit": 200}
        for game in read_pages(transport, Call("GET", "/v1/me/games", query), GamePage):
            if game.finished_at and game.id not in bookmark.ended:
                bookmark.ended[game.id] = game.finished_at
                bookmark.unfinished.discard(game.id)
                yield game
    for game in _left_meanwhile(transport, bookmark.unfinished):
        if game.finished_at:
            bookmark.ended[game.id] = game.finished_at
        yield game
    bookmark.caught_up_to(bookmark.opened_at)


def _left_meanwhile(transport: Transport, unfinished: set[str]) -> Generator[Game, None, None]:
    if not unfinished:
        return
    call = Call("GET", "/v1/me/games", {"status": "waiting,active", "limit": 200})
    going_on = {game.id for game in read_pages(transport, call, GamePage)}
    for game_id in sorted(unfinished - going_on):
        try:
            yield transport.fetch(Call("GET", f"/v1/games/{segment(game_id)}"), Game)
        except SevensError as error:
            # A private game is hidden from a player who has left it.
            if error.code != "not_found":
                raise
        unfinished.discard(game_id)


def read_stream(
    transport: Transport,
    bookmark: Bookmark[Item],
    model: type[Item],
    catch_up: Callable[[], Generator[Item, None, None]] | None = None,
) -> Generator[Item, None, None]:
    """Yields a stream's items, and reconnects until the server refuses or answers 204."""
    response = transport.send(bookmark.next_call(), stream=True)
    backoff = Backoff()
    while response.status_code != httpx.codes.NO_CONTENT:
        bookmark.opened(response)
        error: SevensError = NetworkError("no_answer", "The stream closed.")
        with closing(response):
            try:
                # Catch up after the stream has opened, so that no change is missed in between.
                if catch_up:
                    with closing(catch_up()) as missed:
                        for item in missed:
                            yield item
                for message in EventSource(response).iter_sse():
                    # Only unnamed messages are items. A newer server may add named ones.
                    if message.data and message.event == "message":
                        item = model.model_validate_json(message.data)
                        if bookmark.advance(item):
                            backoff = Backoff()
                            yield item
                    else:
                        bookmark.named(message.event, message.data)
            except httpx.RequestError as cause:
                error = NetworkError.caused_by(cause)
            except SevensError as failure:
                if not is_worth_retrying(bookmark.next_call(), failure):
                    raise
                error = failure
        response = _reopen(transport, bookmark, backoff, error)


def _reopen(
    transport: Transport, bookmark: Bookmark[Item], backoff: Backoff, error: SevensError
) -> httpx.Response:
    while True:
        time.sleep(backoff.pause_after(error))
        call = bookmark.next_call()
        try:
            return transport.send(call, stream=True)
        except SevensError as failure:
            if not is_worth_retrying(call, failure):
                raise
            error = failure
