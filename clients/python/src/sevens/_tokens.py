"""What signing in gives a program, and what it shows a person."""

import re
from dataclasses import dataclass, field


def tidied(token: str | None) -> str | None:
    """A token without the white space that a file leaves around it."""
    token = (token or "").strip()
    # httpx would refuse such a header too, but with an error that quotes it.
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("a token must be one word of printable ASCII")
    return token or None


@dataclass(frozen=True)
class Tokens:
    """What to store, to be the same user next time. Only a session has a refresh token."""

    # Neither is printed, so that they stay out of logs.
    access_token: str = field(repr=False)
    refresh_token: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class DevicePrompt:
    """The page at which a person allows an app, and the code that it will show them."""

    url: str
    user_code: str
    expires_in: int
