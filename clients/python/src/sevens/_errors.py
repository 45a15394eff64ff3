"""What the library raises."""

from typing import Any, Self

import httpx


class SevensError(Exception):
    """A failed request. `code` is for programs and `detail` for people. `params` has its values."""

    def __init__(
        self,
        code: str,
        detail: str,
        *,
        status: int | None = None,
        field: str | None = None,
        params: dict[str, Any] | None = None,
        retry_after: int = 0,
    ) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.field = field
        self.params = params or {}
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"

    @classmethod
    def of(cls, response: httpx.Response) -> Self:
        """Reads the API's problem, OAuth's error, or whatever a proxy sent in their place."""
        try:
            body = response.json()
        except ValueError:
            body = None
        match body:
            case {"code": str(code), "detail": str(detail)}:
                error = cls(code, detail, field=body.get("field"), params=body.get("params"))
            case {"error": str(code)}:
                error = cls(code, body.get("error_description", code))
            case _:
                error = cls("unexpected_response", f"The answer was HTTP {response.status_code}.")
        error.status = response.status_code
        # The server's `Retry-After` is always in seconds, and never a date.
        seconds = response.headers.get("Retry-After", "")
        error.retry_after = int(seconds) if seconds.isdecimal() else 0
        return error


class NetworkError(SevensError):
    """No whole answer came. A request that changes something may still have taken effect."""

    @classmethod
    def caused_by(cls, cause: httpx.RequestError) -> Self:
        server = cause.request.url.netloc.decode()
        error = cls("no_answer", f"No whole answer came from {server}: {cause!r}")
        error.__cause__ = cause
        return error
