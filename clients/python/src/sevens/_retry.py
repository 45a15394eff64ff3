"""Whether to try again, and when."""

import logging
import math
import random
import time

import httpx

from ._call import Call
from ._errors import SevensError

# Long enough for a server to be restarted or upgraded.
RETRY_SECONDS = 300.0
# Calls for a game in play are retried for longer, since giving up would abandon the game.
PATIENT_RETRY_SECONDS = 3000.0
# A server that this client has never reached probably has another address, so it is soon given up.
UNREACHED_RETRY_SECONDS = 20.0
FIRST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 5.0

# These errors mean that the request never reached the server, so any request may be retried.
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
# After these errors, the server may already have carried out the request.
LOST = (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError)

logger = logging.getLogger("sevens")


def was_sent(error: SevensError) -> bool:
    return not isinstance(error.__cause__, NEVER_SENT)


def may_have_worked(error: SevensError) -> bool:
    return error.status != 429 and was_sent(error)


def is_worth_retrying(call: Call, error: SevensError) -> bool:
    if not may_have_worked(error):
        return True
    is_servers_fault = httpx.codes.is_server_error(error.status or 0)
    return call.is_repeatable and (is_servers_fault or isinstance(error.__cause__, LOST))


def seconds_to_retry(call: Call, chosen: float | None, *, has_reached_server: bool) -> float:
    if chosen is not None:
        return chosen
    if not has_reached_server:
        return UNREACHED_RETRY_SECONDS
    return PATIENT_RETRY_SECONDS if call.patient else RETRY_SECONDS


class Backoff:
    """The pauses between one request's retries, which double up to `LONGEST_PAUSE_SECONDS`."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self._ceiling = FIRST_PAUSE_SECONDS
        self.an_earlier_try_may_have_worked = False

    def pause_after(self, error: SevensError, *, within: float = math.inf) -> float:
        """The seconds to wait. Raises the error if the retries would outlast `within` seconds."""
        self.an_earlier_try_may_have_worked |= may_have_worked(error)
        # The jitter keeps a crowd of clients from all coming back in the same instant.
        pause = error.retry_after + random.uniform(self._ceiling / 2, self._ceiling)
        self._ceiling = min(2 * self._ceiling, LONGEST_PAUSE_SECONDS)
        if time.monotonic() + pause > self._start + within:
            raise error
        # A short pause is routine. A long one is a warning, so that people see why a program waits.
        level = logging.WARNING if pause > 1 else logging.INFO
        logger.log(level, "Trying again in %.1f s after %s", pause, error)
        return pause
