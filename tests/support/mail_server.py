"""A real SMTP server on loopback, for the tests. It requires STARTTLS and a password.

It prints a line of JSON with its settings, and then one for each mail, as Python's own parser
reads it. Each line of JSON on its standard input replaces the trouble that it makes, such as
`{"RCPT": "550 5.1.1 No such user"}` or `{"DATA": "stall"}`, and is answered with `{"ready": true}`.
A line of `null` gets that answer and changes nothing.
It stops when its standard input closes. With `--implicit` it speaks TLS from the first byte.
"""

import asyncio
import email.policy
import json
import logging
import ssl
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

from aiosmtpd.smtp import SMTP, AuthResult

USER, PASSWORD = "sevens@example.com", "p@ss: w/rd#7"


def say(**fields):
    print(json.dumps(fields), flush=True)


class Handler:
    def __init__(self):
        self.trouble = {}

    async def trouble_at(self, command):
        if self.trouble.get(command):
            say(troubled=command)
        while self.trouble.get(command) == "stall":  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return self.trouble.get(command)

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        if answer := await self.trouble_at("RCPT"):
            return answer.replace("{}", address)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        if answer := await self.trouble_at("DATA"):
            return answer
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        headers = [(name, value) for part in mail.walk() for name, value in part.items()]
        defects = [*(it for part in mail.walk() for it in part.defects)]
        defects += [it for _, value in headers for it in value.defects]
        say(
            to=envelope.rcpt_tos,
            headers={name.lower(): str(value).strip() for name, value in mail.items()},
            text=mail.get_body(["plain"]).get_content().replace("\r\n", "\n"),
            html=mail.get_body(["html"]).get_content(),
            defects=[repr(it) for it in defects],
        )
        return "250 OK"


def authenticate(_server, _session, _envelope, _mechanism, given):
    is_right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
    return AuthResult(success=is_right, handled=False)


def certified(folder):
    """Makes a certificate for 127.0.0.1 that is its own authority."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=mail -days 2"
    extensions = ["subjectAltName=IP:127.0.0.1", "basicConstraints=CA:FALSE"]
    command = ["openssl", *options.split(), "-keyout", key, "-out", certificate]
    command += [word for extension in extensions for word in ("-addext", extension)]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return context, certificate


async def serve(folder, is_implicit):
    handler, (context, certificate) = Handler(), certified(folder)
    tls = {"auth_require_tls": False} if is_implicit else {"tls_context": context}

    def connection():
        return SMTP(
            handler,
            hostname="mail.test",
            require_starttls=not is_implicit,
            authenticator=authenticate,
            auth_required=True,
            **tls,
        )

    loop = asyncio.get_running_loop()
    server = await loop.create_server(
        connection, "127.0.0.1", 0, ssl=context if is_implicit else None
    )
    account = f"{quote(USER, safe='')}:{quote(PASSWORD, safe='')}"
    scheme, port = "smtps" if is_implicit else "smtp", server.sockets[0].getsockname()[1]
    settings = {
        "SEVENS_SMTP_URL": f"{scheme}://{account}@127.0.0.1:{port}",
        "SEVENS_MAIL_FROM": f"Sevens <{USER}>",
        "SSL_CERT_FILE": str(certificate),
    }
    say(settings=settings)
    while line := await asyncio.to_thread(sys.stdin.readline):
        if (trouble := json.loads(line)) is not None:
            handler.trouble = trouble
        say(ready=True)


if __name__ == "__main__":
    logging.disable()
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(serve(Path(name), "--implicit" in sys.argv))
