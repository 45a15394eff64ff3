from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="MeUpdate")


@_attrs_define
class MeUpdate:
    """Changes to the caller. An absent field stays as it is.

    Attributes:
        display_name (None | str | Unset): What others see you called, in any script. Null goes back to the username.
        away_until (datetime.datetime | None | Unset): Take time off until then, at most 14 days ahead. Null comes back
            now.
    """

    display_name: str | Unset | None = UNSET
    away_until: datetime.datetime | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        display_name: str | Unset | None
        if isinstance(self.display_name, Unset):
            display_name = UNSET
        else:
            display_name = self.display_name

        away_until: str | Unset | None
        if isinstance(self.away_until, Unset):
            away_until = UNSET
        elif isinstance(self.away_until, datetime.datetime):
            away_until = self.away_until.isoformat()
        else:
            away_until = self.away_until

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if display_name is not UNSET:
            field_dict["display_name"] = display_name
        if away_until is not UNSET:
            field_dict["away_until"] = away_until

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_display_name(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        display_name = _parse_display_name(d.pop("display_name", UNSET))

        def _parse_away_until(data: object) -> datetime.datetime | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                away_until_type_0 = datetime.datetime.fromisoformat(data)

                return away_until_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        away_until = _parse_away_until(d.pop("away_until", UNSET))

        me_update = cls(
            display_name=display_name,
            away_until=away_until,
        )

        return me_update
