"""Lets `AsyncClient` take both plain and `async` functions as callbacks."""

from collections.abc import Awaitable
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
MaybeAwaitable: TypeAlias = Awaitable[Result] | Result


async def settled(result: MaybeAwaitable[Result]) -> Result:
    return await result if isinstance(result, Awaitable) else result
