from typing import TypedDict


class Rules(TypedDict, total=False):
    """The house rules, as the API names them. One that is left out is the variant's usual one."""

    variant: str
    ace: str
    opening: str
    scoring: str
    passes: int | None
    wrap: str
