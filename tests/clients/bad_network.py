"""A proxy on loopback that stands for a bad network between a client and the server."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import httpx

from support import PATIENCE, Json

DELAY_SECONDS = 0.05
STATUSES = {"broken": 500, "busy": 503, "limited": 429}
# These describe one hop, so the proxy states its own.
HOP_HEADERS = {"connection", "content-length", "host", "transfer-encoding", "accept-encoding"}


@dataclass
class Exchange:
    """A request that reached the proxy, and what became of it."""

    method: str
    path: str
    headers: dict[str, str]
    body: bytes
    # `drop` loses the request, and `lose` its answer. `delay` holds the answer back, and `cut`
    # breaks it off. `broken`, `busy` and `limited` answer in the server's place.
    fault: str | None = None
    # The bytes that `cut` lets through: by default, half of the first piece.
    cut_after: int | None = None
    retry_after: str = "0"
    # Rewrites the body of an answer that is not a stream.
    edit: Callable[[bytes], bytes] | None = None
    # The server's, if it answered.
    status: int | None = None

    @property
    def key(self) -> str | None:
        return self.headers.get("idempotency-key")

    def json(self) -> Json:
        return json.loads(self.body)


class Proxy(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, upstream: str, http: httpx.Client) -> None:
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upstream = upstream
        self.http = http
        self.exchanges: list[Exchange] = []
        # Is shown each new exchange, one at a time, and may set its fault.
        self.meddle: Callable[[Exchange], None] = lambda exchange: None
        self.lock = threading.Lock()

    def plan(self, *faults: str | None, **details: Any) -> None:
        """Forgets the past, and gives the next requests these faults, in order."""
        self.exchanges.clear()
        pending = list(faults)

        def meddle(exchange: Exchange) -> None:
            if pending:
                vars(exchange).update(details, fault=pending.pop(0))

        self.meddle = meddle


class Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Proxy

    def handle(self) -> None:
        # When either side goes away, the other finds its connection closed.
        with suppress(OSError, httpx.TransportError):
            super().handle()

    def relay(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        exchange = Exchange(self.command, self.path, headers, body)
        with self.server.lock:
            self.server.exchanges.append(exchange)
            self.server.meddle(exchange)

        self.close_connection |= exchange.fault in ("drop", "lose", "cut")
        if exchange.fault in STATUSES:
            self.send_response_only(STATUSES[exchange.fault])
            self.send_header("Retry-After", exchange.retry_after)
            self.send_header("Content-Length", "0")
            self.end_headers()
        elif exchange.fault != "drop":
            self.forward(exchange)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay  # noqa: N815

    def forward(self, exchange: Exchange) -> None:
        headers = {name: it for name, it in exchange.headers.items() if name not in HOP_HEADERS}
        url = self.server.upstream + exchange.path
        with self.server.http.stream(
            exchange.method, url, headers=headers, content=exchange.body
        ) as response:
            exchange.status = response.status_code
            if exchange.fault == "delay":
                time.sleep(DELAY_SECONDS)
            if exchange.fault != "lose":
                self.answer(exchange, response)

    def answer(self, exchange: Exchange, response: httpx.Response) -> None:
        self.send_response_only(response.status_code)
        for name, value in response.headers.items():
            if name not in HOP_HEADERS:
                self.send_header(name, value)
        if response.status_code in (204, 304):
            self.end_headers()
            return
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()

        left = exchange.cut_after
        for piece in [exchange.edit(response.read())] if exchange.edit else response.iter_raw():
            if exchange.fault == "cut":
                left = len(piece) // 2 if left is None else left
                if left < len(piece):
                    self.wfile.write(b"%x\r\n%b" % (len(piece), piece[:left]))
                    return
                left -= len(piece)
            self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
        if exchange.fault != "cut":
            self.wfile.write(b"0\r\n\r\n")


@contextmanager
def proxy_to(upstream: str) -> Iterator[Proxy]:
    options = {"limits": httpx.Limits(max_connections=256), "timeout": PATIENCE, "trust_env": False}
    with (
        httpx.Client(headers={"Accept-Encoding": "identity"}, **options) as http,
        Proxy(upstream, http) as proxy,
    ):
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
