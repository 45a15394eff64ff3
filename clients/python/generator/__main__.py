"""Writes the generated files, or with `--check` fails if any is stale."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from .models import models_module
from .operations import operations_module
from .unasync import unasync

LIBRARY = Path(__file__).resolve().parents[1]
PACKAGE = LIBRARY / "src" / "sevens"
DOCUMENT = LIBRARY.parents[1] / "openapi" / "openapi.json"
# Ruff fixes: sort imports, drop unused ones, and use `yield from` (only in blocking code).
FIXES = "I,F401,UP028"


def generate(document_path: Path) -> dict[Path, str]:
    document = json.loads(document_path.read_bytes())
    operations = PACKAGE / "_async" / "operations.py"
    written = {
        PACKAGE / "models.py": models_module(document),
        operations: operations_module(document),
    }
    files = {path: finish(path, code, "the OpenAPI document") for path, code in written.items()}

    for source in sorted({operations, *operations.parent.glob("*.py")}):
        code = written.get(source) or source.read_text(encoding="utf-8")
        path = PACKAGE / "_sync" / source.name
        files[path] = finish(path, unasync(code), f"_async/{source.name}")
    return files


def finish(path: Path, code: str, origin: str) -> str:
    """Adds a header that names the file's origin, then fixes and formats it with Ruff."""
    code = f"# Written by scripts/generate-clients from {origin}. Do not edit.\n{code}"
    for arguments in (["check", "--fix-only", "--unsafe-fixes", "--select", FIXES], ["format"]):
        command = ["ruff", *arguments, "--quiet", "--stdin-filename", str(path)]
        code = subprocess.check_output(command, input=code, encoding="utf-8")
    return code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    parser.add_argument("--document", type=Path, default=DOCUMENT)
    arguments = parser.parse_args()

    files = generate(arguments.document)
    orphans = set((PACKAGE / "_sync").glob("*.py")) - set(files)
    stale = {
        path: code
        for path, code in files.items()
        if not path.exists() or path.read_text(encoding="utf-8") != code
    }
    if arguments.check and (stale or orphans):
        names = ", ".join(sorted(str(path.relative_to(PACKAGE)) for path in {*stale, *orphans}))
        sys.exit(f"The Python library is stale ({names}): run scripts/generate-clients")
    for path, code in stale.items():
        path.write_text(code, encoding="utf-8")
    for path in orphans:
        path.unlink()


if __name__ == "__main__":
    main()
