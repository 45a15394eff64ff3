"""A notice over HTTPS, to a receiver on loopback with a certificate of our own making."""

import queue
import time

from receiver import receiver
from support import HTTP, PATIENCE, Player, running_server, succeed


def certify(folder, name, *options):
    key, certificate = folder / f"{name}.key", folder / f"{name}.crt"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    succeed(*request.split(), "-subj", f"/CN={name}", "-keyout", key, "-out", certificate, *options)
    return certificate, key


def certify_host(folder, name, host, authority):
    extensions = ["basicConstraints=critical,CA:FALSE", f"subjectAltName={host}"]
    options = [word for extension in extensions for word in ("-addext", extension)]
    return certify(folder, name, "-CA", authority[0], "-CAkey", authority[1], *options)


def first_attempt(player, url):
    path = f"/me/webhooks/{player.post('/me/webhooks', url=url, format='text')['id']}"
    HTTP.post(f"{player.url}/v1{path}/test", headers=player.headers).raise_for_status()
    for _ in range(10 * PATIENCE):
        if attempts := player.items(f"{path}/deliveries"):
            return attempts[-1]["status"], attempts[-1]["error"]
        time.sleep(0.1)
    raise AssertionError("nothing was attempted")


def test_a_notice_goes_only_to_a_receiver_with_a_good_certificate(tmp_path):
    trusted, unknown = certify(tmp_path, "trusted"), certify(tmp_path, "unknown")
    refused = (None, "no connection could be made: check the name, port and certificate")
    cases = [
        (certify_host(tmp_path, "good", "IP:127.0.0.1", trusted), (204, None)),
        (certify_host(tmp_path, "misnamed", "DNS:other.example", trusted), refused),
        (certify_host(tmp_path, "untrusted", "IP:127.0.0.1", unknown), refused),
    ]
    bodies = queue.Queue()
    with running_server(SEVENS_WEBHOOK_ALLOW="127.0.0.1", SSL_CERT_FILE=str(trusted[0])) as server:
        for certificate, outcome in cases:
            with receiver(bodies, certificate) as url:
                assert first_attempt(Player(server.url), url) == outcome
    assert list(bodies.queue) == [b"This is a test: notices from Sevens reach you here."]
