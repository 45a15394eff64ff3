"""Somewhere on loopback for a webhook to lead."""

import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


@contextmanager
def receiver(bodies, certificate=None, headers=None):
    """Yields its URL, and puts each body in the queue, and its headers in the list."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            if headers is not None:
                headers.append(dict(self.headers))
            bodies.put(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}/topic"
        finally:
            server.shutdown()
