"""Writes `sevens.models`: a class for each response type, a TypedDict for request-only types."""

import re
from collections.abc import Iterator
from graphlib import TopologicalSorter
from typing import Any

from .source import Json, annotation, block, description, docstring, identifier, optional, resolve

HEAD = '''"""The API's types. Each admits the fields and words that a later server adds."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from pydantic import Field

from ._model import Model
'''


def models_module(document: Json) -> str:
    schemas = document["components"]["schemas"]
    operations = [it for path in document["paths"].values() for it in path.values()]
    answers = reached(document, [document["webhooks"], *(it["responses"] for it in operations)])
    # A body's own fields become arguments, so only the types inside it need a name.
    bodies = reached(document, [it.get("requestBody") for it in operations])
    parameters = [it.get("parameters") for it in operations]
    arguments = reached(document, [parameters, *(schemas[name] for name in bodies)])

    needs = {name: sorted(reached(document, schemas[name])) for name in sorted(answers | arguments)}
    parts = [HEAD]
    for name in TopologicalSorter(needs).static_order():
        write = alias if "properties" not in schemas[name] else model if name in answers else typed
        parts.append(write(name, schemas[name]))
    return "\n\n".join(parts)


def reached(document: Json, start: Any) -> set[str]:
    """The names of the schemas that `start` refers to, directly or indirectly."""
    seen: set[str] = set()
    pending = list(references(start))
    while pending:
        if (reference := pending.pop()) not in seen:
            seen.add(reference)
            pending += references(resolve(document, {"$ref": reference}))
    return {found[1] for it in seen if (found := re.fullmatch("#/components/schemas/(.+)", it))}


def references(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from references(child)


def alias(name: str, schema: Json) -> str:
    return "\n".join(
        [f"{name}: TypeAlias = {annotation(schema)}", *docstring(description(schema), 0)]
    )


def model(name: str, schema: Json) -> str:
    lines = docstring(description(schema), 4)
    for key, field in schema["properties"].items():
        is_required = key in schema.get("required", ())
        kind = annotation(field) if is_required else optional(annotation(field))
        value = "" if is_required else " = None"
        if identifier(key) != key:
            # With plain `alias`, a type checker would ask for the keyword as the argument's name.
            default = "" if is_required else "default=None, "
            value = f" = Field({default}validation_alias={key!r}, serialization_alias={key!r})"
        lines += [f"{identifier(key)}: {kind}{value}", *docstring(description(field), 4)]
    return block(f"class {name}(Model):", lines)


def typed(name: str, schema: Json) -> str:
    lines = docstring(description(schema), 4)
    for key, field in schema["properties"].items():
        kind = annotation(field, sequence="Sequence")
        kind = kind if key in schema.get("required", ()) else f"NotRequired[{kind}]"
        lines += [f"{key}: {kind}", *docstring(description(field), 4)]
    return block(f"class {name}(TypedDict):", lines)
