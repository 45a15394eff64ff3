from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Credentials")


@_attrs_define
class Credentials:
    """A registered user's name and password.

    Attributes:
        username (str): In any letter case.
        password (str):
        allow_suspended (bool | None | Unset): With true, a suspended user gets a session too. It serves only to export
            their data, to delete
            their account and to sign out, and cannot be refreshed. Default: False.
    """

    username: str
    password: str
    allow_suspended: bool | Unset | None = False

    def to_dict(self) -> dict[str, Any]:
        username = self.username

        password = self.password

        allow_suspended: bool | Unset | None
        if isinstance(self.allow_suspended, Unset):
            allow_suspended = UNSET
        else:
            allow_suspended = self.allow_suspended

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "username": username,
                "password": password,
            }
        )
        if allow_suspended is not UNSET:
            field_dict["allow_suspended"] = allow_suspended

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        username = d.pop("username")

        password = d.pop("password")

        def _parse_allow_suspended(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        allow_suspended = _parse_allow_suspended(d.pop("allow_suspended", UNSET))

        credentials = cls(
            username=username,
            password=password,
            allow_suspended=allow_suspended,
        )

        return credentials
