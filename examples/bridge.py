"""A bridge to a chat, which here is the terminal. It needs nothing installed.

    SEVENS_CLIENT_ID=... SEVENS_CLIENT_SECRET=... python3 examples/bridge.py

Type a chat name to stand for that person asking to be connected. They are shown a link, and from
then on are told of their turns. All that it keeps is in `bridge.json`.
"""

import json
import os
import sys
import threading
import time
from datetime import UTC, datetime, timedelta
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

URL = os.environ.get("SEVENS_URL", "http://127.0.0.1:8080")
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
# The stream waits for this, so that it hears of no user before their name is known.
lock = threading.Lock()


def say(name: str, words: str) -> None:
    print(f"@{name} {words}", flush=True)


def save() -> None:
    STORE.with_suffix(".new").write_text(json.dumps(state))
    STORE.with_suffix(".new").replace(STORE)


def oauth(endpoint: str, **form: str) -> Any:
    form |= {key: os.environ[f"SEVENS_{key.upper()}"] for key in ("client_id", "client_secret")}
    try:
        return json.load(urlopen(f"{URL}/oauth/{endpoint}", urlencode(form).encode(), timeout=30))
    except HTTPError as refusal:
        if refusal.code not in (400, 401):
            raise
        return json.load(refusal)


def get(path: str, token: str) -> Any:
    # A live stream sends a comment at least every 15 seconds.
    return urlopen(
        Request(f"{URL}/v1{path}", headers={"Authorization": f"Bearer {token}"}), timeout=30
    )


def connect(name: str) -> None:
    device = oauth("device_authorization", scope="read")
    say(name, f"Open {device['verification_uri_complete']} to connect.")
    grant_type = "urn:ietf:params:oauth:grant-type:device_code"
    answer = {"error": "authorization_pending"}
    while answer.get("error") in ("authorization_pending", "slow_down"):
        device["interval"] += 5 if answer["error"] == "slow_down" else 0
        time.sleep(device["interval"])
        with lock:
            try:
                answer = oauth("token", grant_type=grant_type, device_code=device["device_code"])
            except (OSError, HTTPException):
                # The server is busy or restarting. Once back, it says if the code has expired.
                answer = {"error": "slow_down"}
            if token := answer.get("access_token"):
                state["names"][json.load(get("/me", token))["id"]] = name
                save()
            if answer.get("error") not in ("authorization_pending", "slow_down"):
                say(name, answer.get("error_description", "You are connected."))


def tell(notice: dict[str, Any]) -> None:
    data, name = notice["data"], state["names"].get(notice["data"]["user_id"])
    # A stream that opens again repeats what is still true, and nobody wants to hear that twice.
    subject = f"{data['user_id']} {data['game_id'] or data['tournament_id']}"
    news = [notice["type"], data["deadline"]]
    if name and notice["type"] in WORTH_TELLING and state["told"].get(subject) != news:
        state["told"][subject] = news
        save()
        say(name, f"{data['text']} {data['url']}")


def listen() -> None:
    own = oauth("token", grant_type="client_credentials")
    token = own.get("access_token") or sys.exit(own["error_description"])
    while True:
        since = f"{datetime.now(UTC) - timedelta(days=6):%FT%TZ}"
        try:
            for line in get(f"/app/stream?since={since}", token):
                if line.startswith(b"data:"):
                    with lock:
                        tell(json.loads(line.removeprefix(b"data:")))
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == 401:
                sys.exit("The app's token has ended.")
        time.sleep(1)


def read_chat() -> None:
    for line in sys.stdin:
        threading.Thread(target=connect, args=(line.strip(),), daemon=True).start()


threading.Thread(target=read_chat, daemon=True).start()
listen()
