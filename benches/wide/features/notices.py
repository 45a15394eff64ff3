"""Webhooks, sent to a receiver of our own on loopback."""

import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from ..client import User, wait_until
from ..timing import Action, Subject
from ..world import World

feature = Subject()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()
        ARRIVED.append(self.path.partition("?")[0])

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the table."""


class Receiver(ThreadingHTTPServer):
    # With the default of five, a burst of connections is dropped and tried again a second later.
    request_queue_size = 128


ARRIVED: list[str] = []


@cache
def receiver() -> str:
    server = Receiver(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def listener(world: World, webhooks: int) -> tuple[User, str, str]:
    """A user, the path of their last webhook, and the path at which its messages arrive."""
    user, inbox = world.registered(), f"/{world.scale}/{world.new_name()}"
    for number in range(webhooks):
        # A second webhook with the same address would replace the first.
        url = f"{receiver()}{inbox}?{number}"
        made = user.post("/me/webhooks", url=url, types=["game_finished"])
    return user, f"/me/webhooks/{made['id']}", inbox


def await_sender(world: World) -> None:
    """Like `await_worker`, for the job that sends messages."""
    user, _, inbox = listener(world, 1)
    deliver(user, 1, inbox, 1)
    # The job looks again when that message is done, and only then rests.
    time.sleep(0.02)


def deliver(user: User, games: int, inbox: str, messages: int) -> None:
    for _ in range(games):
        user.play_out()
    wait_until(lambda: ARRIVED.count(inbox) == messages, f"{messages} messages")


@cache
def with_deliveries(world: World, deliveries: int) -> tuple[User, str]:
    user, webhook, inbox = listener(world, 1)
    deliver(user, deliveries, inbox, deliveries)
    return user, webhook


@feature("A game, until each webhook has heard of its finish", "The user's webhooks", 2)
def fan_out(world: World, webhooks: int) -> Action:
    user, _, inbox = listener(world, webhooks)
    await_sender(world)
    return lambda: deliver(user, 1, inbox, webhooks)


@feature("A webhook's pings, until the last arrives", "Pings", 10)
def pings(world: World, count: int) -> Action:
    user, webhook, inbox = listener(world, 1)
    await_sender(world)

    def ping() -> None:
        for _ in range(count):
            user.post(f"{webhook}/test")
        wait_until(lambda: ARRIVED.count(inbox) == count, f"{count} pings")

    return ping


@feature("A page of a webhook's deliveries", "Deliveries", 50)
def deliveries_page(world: World, deliveries: int) -> Action:
    user, webhook = with_deliveries(world, deliveries)
    return lambda: user.page(f"{webhook}/deliveries")
