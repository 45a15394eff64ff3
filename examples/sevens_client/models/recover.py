from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Recover")


@_attrs_define
class Recover:
    """A recovery code, and perhaps a password to replace a forgotten one.

    Attributes:
        code (str): Letter case, spaces and hyphens do not matter.
        new_password (None | str | Unset): Replaces the password and ends every other session. A guest cannot give one.
        keep_tokens (bool | None | Unset): A `new_password` also ends tokens and disables webhooks, as changing it does,
            unless this is true. Default: False.
    """

    code: str
    new_password: str | Unset | None = UNSET
    keep_tokens: bool | Unset | None = False

    def to_dict(self) -> dict[str, Any]:
        code = self.code

        new_password: str | Unset | None
        if isinstance(self.new_password, Unset):
            new_password = UNSET
        else:
            new_password = self.new_password

        keep_tokens: bool | Unset | None
        if isinstance(self.keep_tokens, Unset):
            keep_tokens = UNSET
        else:
            keep_tokens = self.keep_tokens

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "code": code,
            }
        )
        if new_password is not UNSET:
            field_dict["new_password"] = new_password
        if keep_tokens is not UNSET:
            field_dict["keep_tokens"] = keep_tokens

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        code = d.pop("code")

        def _parse_new_password(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        new_password = _parse_new_password(d.pop("new_password", UNSET))

        def _parse_keep_tokens(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        keep_tokens = _parse_keep_tokens(d.pop("keep_tokens", UNSET))

        recover = cls(
            code=code,
            new_password=new_password,
            keep_tokens=keep_tokens,
        )

        return recover
