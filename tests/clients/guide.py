"""The code that the documents print."""

import re
from pathlib import Path

from support import ROOT

GUIDE = ROOT / "docs" / "clients.md"


def code_of(language: str, page: Path = GUIDE) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.DOTALL | re.MULTILINE)
