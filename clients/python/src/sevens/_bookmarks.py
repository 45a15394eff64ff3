"""Bookmarks, which record where each kind of stream resumes after a lost connection."""

import json
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Generic, TypeVar

import httpx

from ._call import Call
from ._recent import Recent
from .models import Event, Game, Notice

Item = TypeVar("Item")

# A notice or a finished game can arrive this late, so a stream resumes this far back.
OVERLAP = timedelta(minutes=1)
# The server looks back at most seven days. An hour is subtracted in case our clock is wrong.
LONGEST_LOOK_BACK = timedelta(days=7, hours=-1)
NOTICES_REMEMBERED = 100_000


def _server_time(response: httpx.Response) -> datetime:
    date = response.headers.get("Date")
    return parsedate_to_datetime(date) if date else datetime.now(UTC)


class Bookmark(Generic[Item]):
    """The base class, which records nothing. Each subclass records how to resume its stream."""

    def __init__(self, call: Call) -> None:
        self._call = call

    def next_call(self) -> Call:
        return self._call

    def opened(self, response: httpx.Response) -> None:
        """Called for each new connection."""

    def named(self, name: str, data: str) -> None:
        """Called for each named message, which is not one of the stream's items."""

    def advance(self, item: Item) -> bool:
        """Records an item. Returns False if the item is a repeat."""
        return True


class GameBookmark(Bookmark[Game]):
    """Records enough to find the games that end while disconnected, which the stream omits."""

    def __init__(self, call: Call) -> None:
        super().__init__(call.with_query(removals=True))
        self.unfinished: set[str] = set()
        # Every game that ended before this time has been yielded. None until the first connection.
        self.since: datetime | None = None
        # The end time of each yielded game that ended after `since`, by game id.
        self.ended: dict[str, datetime] = {}
        self.opened_at = datetime.now(UTC)

    def opened(self, response: httpx.Response) -> None:
        self.opened_at = _server_time(response)

    def caught_up_to(self, time: datetime) -> None:
        since = self.since = max(self.since or time - OVERLAP, time - OVERLAP)
        self.ended = {game: end for game, end in self.ended.items() if end >= since}

    def named(self, name: str, data: str) -> None:
        if name == "removed":
            self.unfinished.discard(json.loads(data)["game_id"])

    def advance(self, item: Game) -> bool:
        if item.finished_at is None:
            self.unfinished.add(item.id)
        else:
            self.unfinished.discard(item.id)
            self.ended[item.id] = item.finished_at
            self.caught_up_to(item.finished_at)
        return True


class EventBookmark(Bookmark[Event]):
    def advance(self, item: Event) -> bool:
        self._call = self._call.with_query(after=item.seq)
        return True


class NoticeBookmark(Bookmark[Notice]):
    """Resumes a minute early, by the server's clock, and drops the notices that then repeat."""

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._since: datetime | None = None
        self._opened_at = datetime.now(UTC)
        self._heard = Recent(NOTICES_REMEMBERED)

    def next_call(self) -> Call:
        if self._since is None:
            return self._call
        return self._call.with_query(since=max(self._since, datetime.now(UTC) - LONGEST_LOOK_BACK))

    def opened(self, response: httpx.Response) -> None:
        self._opened_at = _server_time(response)
        self._since = self._since or self._call.query["since"] or self._opened_at - OVERLAP

    def advance(self, item: Notice) -> bool:
        # The resume time stays put for a minute after connecting, as old notices may still come.
        if item.timestamp - OVERLAP > self._opened_at:
            self._since = item.timestamp - OVERLAP
        about = item.data
        subject = about.game_id or about.tournament_id
        return self._heard.is_new(
            (item.type, about.user_id, subject, about.version, about.deadline)
        )
