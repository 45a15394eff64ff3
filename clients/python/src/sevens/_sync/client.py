# Written by scripts/generate-clients from _async/client.py. Do not edit.
"""The client: the generated operations, and the few helpers that are made of them."""

from collections.abc import Callable, Generator, Mapping
from contextlib import closing, contextmanager
from typing import Any, Self, TypedDict, Unpack

import httpx

from .._call import Call, given, new_key, segment
from .._errors import SevensError
from .._recent import Recent
from .._seated import SeatedGame
from .._tokens import DevicePrompt, Tokens, tidied
from ..models import Game, NewMove
from .oauth import device_flow, request_token
from .operations import Operations
from .transport import Transport

LONGEST_WAIT_SECONDS = 60
# A user has at most 100 games in play, and a few more in tournaments.
TURNS_REMEMBERED = 10_000


# A move as a model, or as the API's JSON, such as `{"card": "7H"}`.
AnyMove = NewMove | Mapping[str, Any]


class Options(TypedDict, total=False):
    on_tokens: Callable[[Tokens], object] | None
    retry_seconds: float | None
    http: httpx.Client | None


class Client(Operations):
    """A server, as one user sees it. It has a method for each operation of the API.

    Args:
        url: The server's address, without `/v1`.
        token: A personal token, or a session's access token.
        refresh_token: If given, it is used to replace an expired access token.
        on_tokens: Called with each new pair of tokens, to store them. It must not use this client.
        retry_seconds: How long to go on retrying one request. With 0, none is retried. By
            default it is 5 minutes, or 50 in `move` and `play`, but 20 seconds until the server
            has first been reached.
        http: Your own httpx client, for a proxy or a private certificate. You must close it.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        refresh_token: str | None = None,
        on_tokens: Callable[[Tokens], object] | None = None,
        retry_seconds: float | None = None,
        http: httpx.Client | None = None,
    ) -> None:
        token, refresh_token = tidied(token), tidied(refresh_token)
        if refresh_token and not token:
            raise ValueError("a refresh token needs its access token, even if that has expired")
        tokens = Tokens(token, refresh_token) if token else None
        self._transport = Transport(url, tokens, on_tokens, retry_seconds, http)

    @classmethod
    def guest(
        cls,
        url: str,
        display_name: str | None = None,
        *,
        signup_code: str | None = None,
        **options: Unpack[Options],
    ) -> Self:
        """Signs in as a new guest. Keep the tokens, because a guest has no password."""
        with cls(url, **options)._signing_in() as client:
            session = client.create_guest(display_name=display_name, signup_code=signup_code)
            client._transport.adopt(Tokens(session.access_token, session.refresh_token))
        return client

    @classmethod
    def sign_up(
        cls,
        url: str,
        username: str,
        password: str,
        *,
        signup_code: str | None = None,
        **options: Unpack[Options],
    ) -> Self:
        """Registers a new user, and signs in as them."""
        with cls(url, **options)._signing_in() as client:
            session = client.create_user(
                username=username, password=password, signup_code=signup_code
            )
            client._transport.adopt(Tokens(session.access_token, session.refresh_token))
        return client

    @classmethod
    def sign_in(cls, url: str, username: str, password: str, **options: Unpack[Options]) -> Self:
        """Opens a new session of a registered user."""
        with cls(url, **options)._signing_in() as client:
            session = client.create_session(username=username, password=password)
            client._transport.adopt(Tokens(session.access_token, session.refresh_token))
        return client

    @classmethod
    def sign_in_by_device(
        cls,
        url: str,
        client_id: str,
        show: Callable[[DevicePrompt], object],
        *,
        client_secret: str | None = None,
        scope: str | None = None,
        **options: Unpack[Options],
    ) -> Self:
        """Calls `show` with a link for the user, and waits for them to approve the app there.

        Raises `access_denied` if they refuse, and `expired_token` if they never answer.
        """
        app = {"client_id": client_id, "client_secret": client_secret}
        with cls(url, **options)._signing_in() as client:
            client._transport.adopt(device_flow(client._transport, app, scope, show))
        return client

    @classmethod
    def sign_in_as_app(
        cls, url: str, client_id: str, client_secret: str, **options: Unpack[Options]
    ) -> Self:
        """Signs in as a confidential app itself, in order to call `stream_app_notices`."""
        form: dict[str, str | None] = {
            "grant_type": "client_credentials",
            "client_id": client_id,
            "client_secret": client_secret,
        }
        with cls(url, **options)._signing_in() as client:
            client._transport.adopt(request_token(client._transport, form))
        return client

    @contextmanager
    def _signing_in(self) -> Generator[Self, None, None]:
        """Closes the client if signing in fails, since the caller then has no client to close."""
        try:
            yield self
        except BaseException:
            self.close()
            raise

    @property
    def tokens(self) -> Tokens | None:
        """The newest tokens."""
        return self._transport.tokens

    def close(self) -> None:
        """Closes the connections. The session stays valid."""
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def move(self, game: Game, move: AnyMove) -> Game:
        """Plays a move that was chosen for `game`, and returns the game that follows.

        If the game has changed meanwhile, as it does when a turn times out, nothing is played and
        the game is returned as it now is. `make_move` raises instead.
        """
        if not isinstance(move, NewMove | Mapping):
            raise TypeError(f"expected one of `game.you.moves`, or a dict like it, not {move!r}")
        # The whole move is sent, since a later variant's may have fields that we do not know.
        fields = move.model_dump() if isinstance(move, NewMove) else move
        body = given(fields) | {"expected_version": game.version}
        path = f"/v1/games/{segment(game.id)}/moves"
        call = Call("POST", path, body=body, key=new_key(), patient=True)
        try:
            return self._transport.fetch(call, Game)
        except SevensError as error:
            if error.code not in ("version_conflict", "game_not_active"):
                raise
        return self._get_patiently(game.id)

    def play(self, game_id: str, choose: Callable[[SeatedGame], AnyMove]) -> SeatedGame:
        """Plays a game until it finishes or is cancelled, asking `choose` at each of your turns."""
        game = SeatedGame.of(self._get_patiently(game_id))
        while game.finished_at is None:
            if game.you.my_turn:
                move: AnyMove = choose(game)
                game = SeatedGame.of(self.move(game, move))
            else:
                game = SeatedGame.of(self._get_patiently(game_id, wait=LONGEST_WAIT_SECONDS))
        return game

    def _get_patiently(self, game_id: str, wait: int | None = None) -> Game:
        call = Call("GET", f"/v1/games/{segment(game_id)}", {"wait": wait}, patient=True)
        return self._transport.fetch(call, Game)

    def turns(self) -> Generator[SeatedGame, None, None]:
        """Yields each game of yours that awaits you, for ever.

        Each turn is yielded once, unless the game changes before you have moved.
        """
        offered = Recent(TURNS_REMEMBERED)
        with closing(self.stream_my_games()) as games:
            for game in games:
                if game.you and game.you.my_turn and offered.is_new((game.id, game.version)):
                    yield SeatedGame.of(game)
