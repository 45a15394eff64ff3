"""deploy/nginx.conf in a real nginx, between curl and a real server."""

import json
import os
import socket
import socketserver
import subprocess
import tempfile
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from support import HTTP, PATIENCE, ROOT, Player, environment, run, running_server, succeed

NAME = "cards.example.com"
# More than the server sends in the first part of an export.
GAMES = 25
CLIENTS = [
    (version, *compression)
    for version in ("--http1.1", "--http2")
    for compression in ((), ("--compressed",))
]


class Proxy:
    """Its files and ports are the test's own, and all else is as shipped."""

    def __init__(self, folder, plain, secure):
        self.folder = folder
        self.ports = {80: plain.getsockname()[1], 443: secure.getsockname()[1]}

    def configure(self, upstream):
        request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256"
        names = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}"]
        files = ["-keyout", self.folder / "privkey.pem", "-out", self.folder / "fullchain.pem"]
        succeed(*request.split(), *names, *files)

        kinds = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        spools = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        changes = {
            "\nhttp {": "\nhttp {" + spools,
            "worker_processes auto": "worker_processes 1",
            "127.0.0.1:8080": upstream,
            "listen [::]": "# listen [::]",
            "/var/log/nginx/error.log": "stderr",
            "/run/": f"{self.folder}/",
            "/var/www/html": str(self.folder),
            f"/etc/letsencrypt/live/{NAME}": str(self.folder),
        } | {f"listen {public}": f"listen 127.0.0.1:{own}" for public, own in self.ports.items()}
        config = (ROOT / "deploy" / "nginx.conf").read_text()
        for shipped, own in changes.items():
            assert shipped in config
            config = config.replace(shipped, own)
        (self.folder / "nginx.conf").write_text(config)
        return self.folder / "nginx.conf"

    def curl(self, path, *options, scheme="https"):
        routes = [
            word
            for public, own in self.ports.items()
            for word in ("--connect-to", f"{NAME}:{public}:127.0.0.1:{own}")
        ]
        trust = ["--cacert", self.folder / "fullchain.pem"]
        return ["curl", "-q", "-sSN", *routes, *trust, *options, f"{scheme}://{NAME}{path}"]

    def status(self, path, *options):
        return int(succeed(*self.curl(path, *options, "-o", os.devnull, "-w", "%{http_code}")))


@contextmanager
def nginx_before(upstream):
    with (
        # Not pytest's own folder: under root, nginx serves as a user who could not reach that.
        tempfile.TemporaryDirectory(prefix="sevens-", dir="/tmp") as folder,
        socket.create_server(("127.0.0.1", 0)) as plain,
        socket.create_server(("127.0.0.1", 0)) as secure,
    ):
        Path(folder).chmod(0o755)
        proxy = Proxy(Path(folder), plain, secure)
        nginx = os.environ.get("SEVENS_NGINX", "nginx")
        command = [nginx, "-e", "stderr", "-c", proxy.configure(upstream), "-g", "daemon off;"]
        # nginx takes over the sockets that this variable lists. So nobody else can take their
        # ports meanwhile, and a request that comes before it has started simply waits.
        sockets = [plain.fileno(), secure.fileno()]
        env = environment(NGINX="".join(f"{number};" for number in sockets))
        for listener in (plain, secure):
            listener.setblocking(False)
        with subprocess.Popen(command, env=env, pass_fds=sockets) as process:
            plain.close()
            secure.close()
            try:
                yield proxy
            finally:
                process.terminate()


def read_head(stream):
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        line = stream.readline()
        assert line, head
        head += line
    return head


class FirstPartOnly(socketserver.StreamRequestHandler):
    """Passes on an answer's first chunk, and then nothing until the server's connection ends.

    A small export is over too soon to kill the server during it. This makes it last.
    """

    def handle(self):
        request = read_head(self.rfile)
        self.server.requests.append(request.decode())
        with socket.create_connection(self.server.target) as link, link.makefile("rb") as answer:
            link.sendall(request)
            head, size = read_head(answer), answer.readline()
            self.wfile.write(head + size + answer.read(int(size, 16) + len(b"\r\n")))
            with suppress(ConnectionResetError):
                answer.read()


@contextmanager
def stalling(server):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), FirstPartOnly) as link:
        link.daemon_threads = True
        link.target = ("127.0.0.1", int(server.url.rsplit(":", 1)[1]))
        link.requests = []
        threading.Thread(target=link.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield link
        finally:
            link.shutdown()


@pytest.fixture(scope="module")
def proxy(server):
    with nginx_before(server.url.removeprefix("http://")) as proxy:
        yield proxy


def test_an_export_succeeds_only_if_it_is_whole(spawn):
    with running_server() as server, ExitStack() as cleanup:
        player = Player(server.url)
        for _ in range(GAMES):
            player.finished_game(visibility="public")
        whole = HTTP.get(f"{server.url}/v1/records").text
        assert len(whole.splitlines()) == GAMES

        with nginx_before(server.url.removeprefix("http://")) as proxy:
            for client in CLIENTS:
                report = "%{stderr}--http%{http_version} %header{content-encoding}"
                done = run(*proxy.curl("/v1/records", *client, "-w", report))
                assert (done.returncode, done.stdout) == (0, whole), done.stderr
                assert done.stderr.split() == [client[0], *["gzip"] * ("--compressed" in client)]

        link = cleanup.enter_context(stalling(server))
        proxy = cleanup.enter_context(nginx_before(f"127.0.0.1:{link.server_address[1]}"))
        forged = ["-H", "X-Forwarded-For: 192.0.2.1"]
        exports = {
            client: spawn(*proxy.curl("/v1/records", *client, *forged), env=environment())
            for client in CLIENTS
        }
        for export in exports.values():
            assert export.stdout.readline().strip() == whole.splitlines()[0]
        server.kill()

        for client, export in exports.items():
            rest = export.stdout.read()
            assert whole.splitlines()[-1] not in rest
            # These are curl's codes for a body that stops short, in HTTP/1.1 and in HTTP/2.
            assert export.wait(PATIENCE) in (18, 56, 92), client
        told = ["X-Forwarded-For: 127.0.0.1\r\n" in request for request in link.requests]
        assert told == [True] * len(CLIENTS)
        # A killed server's Postgres goes on writing for a moment, so its folder could not be
        # removed. A server that is stopped in the usual way waits for it.
        server.start()


def test_a_client_that_could_not_tell_a_broken_export_is_refused(proxy):
    assert proxy.status("/v1/records", "--http1.0", "--no-alpn") == 505


@pytest.mark.parametrize("version", ["--http1.1", "--http2"])
def test_a_stream_is_not_held_back(proxy, player, spawn, version):
    game = player.post("/games", bots=3)
    token = ["-H", f"Authorization: Bearer {player.token}"]
    stream = spawn(*proxy.curl("/v1/me/stream", version, *token), env=environment())
    assert any(game["id"] in line for line in stream.stdout)
    assert stream.poll() is None


def test_the_metrics_are_closed(proxy, server):
    assert HTTP.get(f"{server.url}/metrics").status_code == 200
    assert proxy.status("/healthz") == 200
    for path in ("/metrics", "/metrics?a", "/%6Detrics", "//metrics"):
        assert proxy.status(path, "--path-as-is") == 404


def test_no_invite_code_is_logged_while_the_server_is_down(capfd):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with nginx_before(f"127.0.0.1:{not_listening.getsockname()[1]}") as proxy:
            assert proxy.status("/join/SECRETCODE") == 502
    assert "SECRETCODE" not in capfd.readouterr().err


def test_a_long_body_gets_the_server_s_own_refusal(proxy):
    answer = succeed(*proxy.curl("/v1/guests", "--data-binary", "@-"), input=" " * 70_000)
    assert json.loads(answer)["code"] == "body_too_large"


def test_plain_http_serves_only_certbot_s_proof(proxy):
    proofs = proxy.folder / ".well-known" / "acme-challenge"
    proofs.mkdir(parents=True)
    (proofs / "token").write_text("proof")
    for path in (proofs.parent, proofs, proofs / "token"):
        path.chmod(0o755)
    assert succeed(*proxy.curl("/.well-known/acme-challenge/token", scheme="http")) == "proof"

    redirect = proxy.curl("/lobby?a=1", "-o", os.devnull, "-w", "%{redirect_url}", scheme="http")
    assert succeed(*redirect) == f"https://{NAME}/lobby?a=1"
