"""The tokens that signing in returns, and the prompt that the device flow shows a person."""

import re
from dataclasses import dataclass, field


def tidied(token: str | None) -> str | None:
    """A token without the white space that a file leaves around it."""
    if not isinstance(token, str | None):
        raise TypeError("give the `access_token` as the token, and `refresh_token` by keyword")
    token = (token or "").strip()
    # httpx would also reject a malformed token, but its error message would reveal the token.
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("a token must be one word of printable ASCII")
    return token or None


@dataclass(frozen=True)
class Tokens:
    """Store these to sign in as the same user later. Only a session has a refresh token."""

    # Both tokens are left out of `repr`, so that they stay out of logs.
    access_token: str = field(repr=False)
    refresh_token: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class DevicePrompt:
    """The page at which a person allows an app, and the code that it will show them."""

    url: str
    user_code: str
    expires_in: int
