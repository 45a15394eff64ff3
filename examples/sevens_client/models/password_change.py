from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="PasswordChange")


@_attrs_define
class PasswordChange:
    """The caller's password, and the one to replace it.

    Attributes:
        current_password (str):
        new_password (str):
        keep_tokens (bool | None | Unset): With true, only your other sessions and your recovery code end. Default:
            False.
    """

    current_password: str
    new_password: str
    keep_tokens: bool | Unset | None = False

    def to_dict(self) -> dict[str, Any]:
        current_password = self.current_password

        new_password = self.new_password

        keep_tokens: bool | Unset | None
        if isinstance(self.keep_tokens, Unset):
            keep_tokens = UNSET
        else:
            keep_tokens = self.keep_tokens

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "current_password": current_password,
                "new_password": new_password,
            }
        )
        if keep_tokens is not UNSET:
            field_dict["keep_tokens"] = keep_tokens

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        current_password = d.pop("current_password")

        new_password = d.pop("new_password")

        def _parse_keep_tokens(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        keep_tokens = _parse_keep_tokens(d.pop("keep_tokens", UNSET))

        password_change = cls(
            current_password=current_password,
            new_password=new_password,
            keep_tokens=keep_tokens,
        )

        return password_change
