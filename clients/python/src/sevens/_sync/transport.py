# Written by scripts/generate-clients from _async/transport.py. Do not edit.
"""Sends requests, refreshing expired tokens and retrying after a busy server or lost connection."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import httpx

from .._call import Call
from .._errors import NetworkError, SevensError
from .._model import Model
from .._retry import Backoff, is_worth_retrying, seconds_to_retry, was_sent
from .._tokens import Tokens
from ..models import Session

Answer = TypeVar("Answer", bound=Model)

# The pool exceeds the 200 waits and streams that a user may hold, to leave connections for moves.
LIMITS = httpx.Limits(max_connections=256, max_keepalive_connections=32)


class Transport:
    def __init__(
        self,
        url: str,
        tokens: Tokens | None,
        on_tokens: Callable[[Tokens], object] | None,
        retry_seconds: float | None,
        http: httpx.Client | None,
    ) -> None:
        if not url.lower().startswith(("http://", "https://")):
            raise ValueError(f"{url!r} does not begin with http:// or https://")
        self.tokens = tokens
        self._url = url.rstrip("/")
        self._on_tokens = on_tokens
        self._retry_seconds = retry_seconds
        self._http = http or httpx.Client(limits=LIMITS)
        self._owns_http = http is None
        self._has_reached_server = False
        self._refreshing = threading.Lock()

    def close(self) -> None:
        if self._owns_http:
            self._http.close()

    def adopt(self, tokens: Tokens) -> None:
        self.tokens = tokens
        if self._on_tokens:
            self._on_tokens(tokens)

    def fetch(self, call: Call, model: type[Answer]) -> Answer:
        response = self.send(call)
        return model.model_validate_json(response.content)

    def send(self, call: Call, *, stream: bool = False) -> httpx.Response:
        """Returns a successful response. With `stream`, the caller must read or close it."""
        tokens = None if call.anonymous else self.tokens
        backoff = Backoff()
        try:
            return self._persist(call, tokens, stream, backoff)
        except SevensError as error:
            if error.code != "token_expired" or not tokens or not tokens.refresh_token:
                raise
        self._refresh(tokens, call.patient)
        return self._persist(call, self.tokens, stream, backoff)

    def _refresh(self, expired: Tokens, patient: bool) -> None:
        # When several requests find the access token expired, only the first refreshes. Reusing an
        # old refresh token could end the session.
        with self._refreshing:
            if self.tokens is expired:
                body = {"refresh_token": expired.refresh_token}
                call = Call(
                    "POST", "/v1/sessions/refresh", body=body, harmless=True, anonymous=True
                )
                session = self.fetch(replace(call, patient=patient), Session)
                self.adopt(Tokens(session.access_token, session.refresh_token))

    def _persist(
        self, call: Call, tokens: Tokens | None, stream: bool, backoff: Backoff
    ) -> httpx.Response:
        """Tries until there is a success or a refusal, for at most `retry_seconds`."""
        request = call.build(self._http, self._url, tokens.access_token if tokens else None)
        while True:
            try:
                response = self._http.send(request, stream=stream)
                if response.is_success:
                    self._has_reached_server = True
                    return response
                response.read()
                error = SevensError.of(response)
                may_have_deleted = call.only_deletes and backoff.an_earlier_try_may_have_worked
                if may_have_deleted and error.code == "not_found":
                    return response
            except httpx.RequestError as cause:
                error = NetworkError.caused_by(cause)
            self._has_reached_server |= was_sent(error)
            if not is_worth_retrying(call, error):
                raise error
            seconds = seconds_to_retry(
                call, self._retry_seconds, has_reached_server=self._has_reached_server
            )
            time.sleep(backoff.pause_after(error, within=seconds))
