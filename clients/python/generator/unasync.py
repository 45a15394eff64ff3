"""Translates the asynchronous code into blocking code, so that it is written only once."""

import re

# The rules are applied in order. mypy checks the output, and so finds anything that they miss.
RULES = (
    (r"await settled\((.*)\)$", r"\1"),
    (r"MaybeAwaitable\[(\w+)\]", r"\1"),
    (r"AsyncGenerator\[([\w.]+), None\]", r"Generator[\1, None, None]"),
    (r"^import asyncio$", "import threading\nimport time"),
    (r"\basyncio\.Lock\b", "threading.Lock"),
    (r"\basyncio\.sleep\b", "time.sleep"),
    (r"\basync (def|for|with)\b", r"\1"),
    (r"\bawait ", ""),
    (r"\bAsync(?=[A-Z])", ""),
    (r"\basynccontextmanager\b", "contextmanager"),
    (r"\b__a(enter|exit)__\b", r"__\1__"),
    (r"\ba(close|closing|read|iter_\w+)\b", r"\1"),
)


def unasync(code: str) -> str:
    for pattern, replacement in RULES:
        code = re.sub(pattern, replacement, code, flags=re.MULTILINE)
    return code
