"""A bridge to a chat, which here is the terminal.

    pip install ./clients/python
    SEVENS_CLIENT_ID=... SEVENS_CLIENT_SECRET=... python3 examples/bridge.py

Type a chat name to stand for that person asking to be connected. They are shown a link, and from
then on are told of their turns. All that it keeps is in `bridge.json`.
"""

import json
import os
import sys
import threading
from collections import deque
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from sevens import Client, DevicePrompt, SevensError
from sevens.models import Notice

URL = os.environ.get("SEVENS_URL", "http://127.0.0.1:8080")
CLIENT_ID, SECRET = os.environ["SEVENS_CLIENT_ID"], os.environ["SEVENS_CLIENT_SECRET"]
STORE = Path("bridge.json")
WORTH_TELLING = {
    "your_turn",
    "turn_expiring",
    "invited",
    "game_finished",
    "tournament_finished",
    "tournament_withdrawn",
}

# `names` has each user's chat name, and `told` the last notice that they got of each game.
state: dict[str, Any] = (
    json.loads(STORE.read_text()) if STORE.exists() else {"names": {}, "told": {}}
)
# The stream can tell of a new user a moment before we learn which of the chat's members they are.
early: deque[Notice] = deque(maxlen=1000)
lock = threading.Lock()


def say(name: str, words: str) -> None:
    print(f"@{name} {words}", flush=True)


def save() -> None:
    STORE.with_suffix(".new").write_text(json.dumps(state))
    STORE.with_suffix(".new").replace(STORE)


def connect(name: str) -> None:
    def show(prompt: DevicePrompt) -> None:
        say(name, f"Open {prompt.url} to connect.")

    try:
        user = Client.sign_in_by_device(URL, CLIENT_ID, show, client_secret=SECRET, scope="read")
        with user:
            user_id = user.get_me().id
    except SevensError as error:
        say(name, error.detail)
        return
    with lock:
        state["names"][user_id] = name
        save()
        say(name, "You are connected.")
        for _ in range(len(early)):
            tell(early.popleft())


def tell(notice: Notice) -> None:
    data, name = notice.data, state["names"].get(notice.data.user_id)
    # When the bridge starts again it hears what is still true, and nobody wants that twice.
    subject = f"{data.user_id} {data.game_id or data.tournament_id}"
    news = f"{notice.type} {data.deadline}"
    if name is None:
        early.append(notice)
    elif notice.type in WORTH_TELLING and state["told"].get(subject) != news:
        state["told"][subject] = news
        save()
        say(name, f"{data.text} {data.url}")


def read_chat() -> None:
    for line in sys.stdin:
        threading.Thread(target=connect, args=(line.strip(),), daemon=True).start()


threading.Thread(target=read_chat, daemon=True).start()
try:
    app = Client.sign_in_as_app(URL, CLIENT_ID, SECRET)
    for notice in app.stream_app_notices(since=datetime.now(UTC) - timedelta(days=6)):
        with lock:
            tell(notice)
except SevensError as error:
    sys.exit(error.detail)
