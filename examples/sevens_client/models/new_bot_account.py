from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewBotAccount")


@_attrs_define
class NewBotAccount:
    """A bot account to make.

    Attributes:
        username (str): Unique among all users, without regard to case.
        display_name (None | str | Unset): By default, the username.
    """

    username: str
    display_name: str | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        username = self.username

        display_name: str | Unset | None
        if isinstance(self.display_name, Unset):
            display_name = UNSET
        else:
            display_name = self.display_name

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "username": username,
            }
        )
        if display_name is not UNSET:
            field_dict["display_name"] = display_name

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        username = d.pop("username")

        def _parse_display_name(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        display_name = _parse_display_name(d.pop("display_name", UNSET))

        new_bot_account = cls(
            username=username,
            display_name=display_name,
        )

        return new_bot_account
