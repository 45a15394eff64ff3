from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewGuest")


@_attrs_define
class NewGuest:
    """A guest to create.

    Attributes:
        display_name (None | str | Unset): What others see you called, in any script. By default, the generated
            username.
        signup_code (None | str | Unset): On a private server: its code, or the invite code of a waiting game or an open
            tournament.
    """

    display_name: str | Unset | None = UNSET
    signup_code: str | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        display_name: str | Unset | None
        if isinstance(self.display_name, Unset):
            display_name = UNSET
        else:
            display_name = self.display_name

        signup_code: str | Unset | None
        if isinstance(self.signup_code, Unset):
            signup_code = UNSET
        else:
            signup_code = self.signup_code

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if display_name is not UNSET:
            field_dict["display_name"] = display_name
        if signup_code is not UNSET:
            field_dict["signup_code"] = signup_code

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

        def _parse_signup_code(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        signup_code = _parse_signup_code(d.pop("signup_code", UNSET))

        new_guest = cls(
            display_name=display_name,
            signup_code=signup_code,
        )

        return new_guest
