"""A client for a Sevens server. The types of its answers are in `sevens.models`."""

from ._async.client import AsyncClient
from ._errors import NetworkError, SevensError
from ._seated import SeatedGame
from ._sync.client import Client
from ._tokens import DevicePrompt, Tokens
from ._webhooks import verify_webhook

__all__ = [
    "AsyncClient",
    "Client",
    "DevicePrompt",
    "NetworkError",
    "SeatedGame",
    "SevensError",
    "Tokens",
    "verify_webhook",
]
