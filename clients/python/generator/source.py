"""Pieces of Python source: names, types and docstrings."""

import keyword
import re
import textwrap
from collections.abc import Iterable
from typing import Any

Json = dict[str, Any]

WIDTH = 100
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def identifier(name: str) -> str:
    name = name.lower().replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def referent(schema: Json) -> str:
    return str(schema["$ref"]).rpartition("/")[2]


def resolve(document: Json, node: Json) -> Json:
    """The target of `node` if it is a `$ref`, or else `node` itself."""
    if "$ref" not in node:
        return node
    target = document
    for step in node["$ref"].split("/")[1:]:
        target = target[step]
    return target


def annotation(schema: Json, *, namespace: str = "", sequence: str = "list") -> str:
    """The Python type of a schema. Raises ValueError for an unsupported schema."""

    def of(schema: Json) -> str:
        match schema:
            case {"$ref": _}:
                return namespace + referent(schema)
            case {"oneOf": options} | {"anyOf": options}:
                return " | ".join(map(of, options))
            case {"type": list(kinds)}:
                return " | ".join(of(schema | {"type": kind}) for kind in kinds)
            case {"type": "string", "enum": words}:
                # `Literal` lets an editor suggest values, and `str` allows a newer server's.
                return f"Literal[{', '.join(repr(word) for word in words if word)}] | str"
            case {"type": "string", "format": "date-time"}:
                return "datetime"
            case {"type": "array", "items": items}:
                return f"{sequence}[{of(items)}]"
            case {"type": "object"} if "properties" not in schema:
                return "dict[str, Any]"
            case {"type": kind} if kind in SCALARS:
                return SCALARS[kind]
        raise ValueError(f"no Python type for {schema}")

    return of(schema)


def optional(kind: str) -> str:
    return kind if kind.endswith("| None") else f"{kind} | None"


def description(schema: Json) -> str:
    """A schema's description, which for a nullable reference is in the first `oneOf` option."""
    return str(schema.get("description") or schema.get("oneOf", [{}])[0].get("description", ""))


def docstring(text: str, indent: int, arguments: Iterable[tuple[str, str]] = ()) -> list[str]:
    """The lines of a docstring, not yet indented. The list is empty if there is no text."""

    def wrap(words: str, first: str = "", rest: str = "") -> list[str]:
        words = " ".join(words.replace("\\", "\\\\").replace('"""', "'''").split())
        width = WIDTH - indent - len('""" """')
        return textwrap.wrap(
            words, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )

    blocks = [wrap(it) for it in re.split(r"\n\n|\n(?=[-|] )", text) if it.strip()]
    described = [wrap(f"{name}: {it}", " " * 4, " " * 8) for name, it in arguments if it]
    if described:
        blocks.append(["Args:", *(line for lines in described for line in lines)])
    body = "\n\n".join("\n".join(block) for block in blocks)
    closing = "\n" if "\n" in body else " " if body.endswith('"') else ""
    return f'"""{body}{closing}"""'.split("\n") if body else []


def block(head: str, lines: Iterable[str]) -> str:
    return head + "\n" + textwrap.indent("\n".join(lines), " " * 4) + "\n"
