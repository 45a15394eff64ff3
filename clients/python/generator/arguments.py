"""Turns an operation's parameters, and the fields of its body, into a method's arguments."""

from dataclasses import dataclass

from .source import Json, annotation, description, identifier, optional, resolve

# Hidden from callers: each parameter changes the response's type, or is set by the library.
WITHHELD = {"format", "removals", "Prefer", "Last-Event-ID"}


@dataclass(frozen=True)
class Argument:
    key: str
    # `path`, `query`, `header` or `body`
    place: str
    kind: str
    default: str | None
    description: str

    @property
    def name(self) -> str:
        return identifier(self.key)

    @property
    def declaration(self) -> str:
        return f"{self.name}: {self.kind}" + (f" = {self.default}" if self.default else "")


def arguments_of(document: Json, method: str, operation: Json) -> list[Argument]:
    found = []
    if body := resolve(document, operation.get("requestBody", {})):
        schema = resolve(document, body["content"]["application/json"]["schema"])
        for key, field in schema["properties"].items():
            kind, default = _kind(field), None
            if key not in schema.get("required", ()):
                is_update = method == "patch"
                kind = f"Unchanged | {kind}" if is_update else optional(kind)
                default = "UNCHANGED" if is_update else "None"
            found.append(Argument(key, "body", kind, default, description(field)))

    for parameter in (resolve(document, it) for it in operation.get("parameters", ())):
        key, place, kind = parameter["name"], parameter["in"], _kind(parameter["schema"])
        if key in WITHHELD:
            continue
        if place == "header" and key != "Idempotency-Key":
            raise ValueError(f"{operation['operationId']} has the unknown header {key}")
        kind, default = (kind, None) if parameter.get("required") else (optional(kind), "None")
        found.append(Argument(key, place, kind, default, description(parameter)))
    return sorted(found, key=lambda it: it.place != "path")


def _kind(schema: Json) -> str:
    return annotation(schema, namespace="models.", sequence="Sequence")
