"""What signing in gives a program, and what it shows a person."""

from dataclasses import dataclass, field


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
