"""How each kind of stream goes on from where it broke."""

import json
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Generic, TypeVar

import httpx

from ._call import Call
from ._recent import Recent
from .models import Event, Game, Notice

Item = TypeVar("Item")

# A notice, or a game's end, can be sent this long after later ones.
OVERLAP = timedelta(minutes=1)
# The server refuses to look back more than seven days, and our clock may differ from its own.
LONGEST_LOOK_BACK = timedelta(days=7, hours=-1)
NOTICES_REMEMBERED = 100_000


def _server_time(response: httpx.Response) -> datetime:
    date = response.headers.get("Date")
    return parsedate_to_datetime(date) if date else datetime.now(UTC)


class Bookmark(Generic[Item]):
    """Keeps no place. Each kind of stream adds what it needs to go on."""

    def __init__(self, call: Call) -> None:
        self._call = call

    def next_call(self) -> Call:
        return self._call

    def opened(self, response: httpx.Response) -> None:
        """Is told of each new connection."""

    def named(self, name: str, data: str) -> None:
        """Is told of each message that is not an item."""

    def advance(self, item: Item) -> bool:
        """Moves past an item, and says whether it is news."""
        return True


class GameBookmark(Bookmark[Game]):
    """A new connection omits the games that have ended, so this keeps what finds them."""

    def __init__(self, call: Call) -> None:
        super().__init__(call.with_query(removals=True))
        self.unfinished: set[str] = set()
        # Every game that ended before this time has been told of. None until the first opening.
        self.since: datetime | None = None
        # The games that ended later and have been told of, each with its end.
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
    """Goes back a little, by the server's clock, and leaves out what it then hears twice."""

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
        # In its first minute, a stream may still be catching up.
        if item.timestamp - OVERLAP > self._opened_at:
            self._since = item.timestamp - OVERLAP
        about = item.data
        subject = about.game_id or about.tournament_id
        return self._heard.is_new(
            (item.type, about.user_id, subject, about.version, about.deadline)
        )
