from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewRecoveryCode")


@_attrs_define
class NewRecoveryCode:
    """Proof that the caller is the account's owner.

    Attributes:
        password (None | str | Unset): Your password. A guest leaves it out.
    """

    password: str | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        password: str | Unset | None
        if isinstance(self.password, Unset):
            password = UNSET
        else:
            password = self.password

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if password is not UNSET:
            field_dict["password"] = password

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_password(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        password = _parse_password(d.pop("password", UNSET))

        new_recovery_code = cls(
            password=password,
        )

        return new_recovery_code
