from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.bot_level import BotLevel
from ..types import UNSET, Unset

T = TypeVar("T", bound="Start")


@_attrs_define
class Start:
    """How to start a game that is not full.

    Attributes:
        fill_with (BotLevel | None | Unset):
    """

    fill_with: BotLevel | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        fill_with: str | Unset | None
        if isinstance(self.fill_with, Unset):
            fill_with = UNSET
        elif isinstance(self.fill_with, BotLevel):
            fill_with = self.fill_with.value
        else:
            fill_with = self.fill_with

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if fill_with is not UNSET:
            field_dict["fill_with"] = fill_with

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_fill_with(data: object) -> BotLevel | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                fill_with_type_0 = BotLevel(data)

                return fill_with_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(BotLevel | None | Unset, data)

        fill_with = _parse_fill_with(d.pop("fill_with", UNSET))

        start = cls(
            fill_with=fill_with,
        )

        return start
