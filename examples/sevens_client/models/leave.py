from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="Leave")


@_attrs_define
class Leave:
    """How to leave.

    Attributes:
        only_if_waiting (bool | None | Unset): Change nothing if the game has started, so that a late request cannot
            forfeit it. Default: False.
    """

    only_if_waiting: bool | Unset | None = False

    def to_dict(self) -> dict[str, Any]:
        only_if_waiting: bool | Unset | None
        if isinstance(self.only_if_waiting, Unset):
            only_if_waiting = UNSET
        else:
            only_if_waiting = self.only_if_waiting

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if only_if_waiting is not UNSET:
            field_dict["only_if_waiting"] = only_if_waiting

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_only_if_waiting(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        only_if_waiting = _parse_only_if_waiting(d.pop("only_if_waiting", UNSET))

        leave = cls(
            only_if_waiting=only_if_waiting,
        )

        return leave
