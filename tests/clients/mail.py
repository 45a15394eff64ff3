"""Runs the tests' SMTP server, `tests/support/mail_server.py`."""

import json
import subprocess
import sys
from contextlib import contextmanager

from support import ROOT


class MailServer:
    def __init__(self, process):
        self.process = process
        self.settings = json.loads(process.stdout.readline())["settings"]

    def next_line(self, field):
        """Waits for the next line that the server prints with this field."""
        return next(line for line in map(json.loads, self.process.stdout) if field in line)

    def next_code(self):
        """Waits for the next mail, and returns the code in its first link."""
        return self.next_line("to")["text"].split("#code=")[1].split()[0]

    def make_trouble(self, **trouble):
        print(json.dumps(trouble), file=self.process.stdin, flush=True)
        self.next_line("ready")


@contextmanager
def mail_server():
    command = [sys.executable, ROOT / "tests" / "support" / "mail_server.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield MailServer(process)
        finally:
            process.communicate()
