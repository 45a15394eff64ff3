"""The two ways in which an app with no browser gets a token."""

import asyncio
import time
from collections.abc import Callable

from .._call import Call, given
from .._callbacks import MaybeAwaitable, settled
from .._errors import SevensError
from .._tokens import DevicePrompt, Tokens
from .transport import AsyncTransport

DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
# RFC 8628 adds this many seconds to the polling interval after each `slow_down` error.
SLOW_DOWN_SECONDS = 5


async def device_flow(
    transport: AsyncTransport,
    app: dict[str, str | None],
    scope: str | None,
    show: Callable[[DevicePrompt], MaybeAwaitable[object]],
) -> Tokens:
    """Polls until the person answers, or the code expires."""
    response = await transport.send(_call("device_authorization", **app, scope=scope))
    device = response.json()
    interval, deadline = device["interval"], time.monotonic() + device["expires_in"]
    url = device["verification_uri_complete"]
    await settled(show(DevicePrompt(url, device["user_code"], device["expires_in"])))

    form = app | {"grant_type": DEVICE_GRANT, "device_code": device["device_code"]}
    while time.monotonic() < deadline:
        await asyncio.sleep(interval)
        try:
            return await request_token(transport, form)
        except SevensError as error:
            if error.code == "slow_down":
                interval += SLOW_DOWN_SECONDS
            elif error.code != "authorization_pending":
                raise
    raise SevensError("expired_token", "The code expired before anyone answered.")


async def request_token(transport: AsyncTransport, form: dict[str, str | None]) -> Tokens:
    response = await transport.send(_call("token", **form))
    return Tokens(response.json()["access_token"])


def _call(endpoint: str, **form: str | None) -> Call:
    return Call("POST", f"/oauth/{endpoint}", form=given(form), harmless=True, anonymous=True)
