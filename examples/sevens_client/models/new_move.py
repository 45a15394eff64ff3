from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewMove")


@_attrs_define
class NewMove:
    """A move: exactly one of `card` and `pass: true`.

    Attributes:
        card (None | str | Unset): The card to play. `7D`, `7d`, `10H`, `Q♠` and `seven of diamonds` are all understood.
        pass_ (bool | None | Unset): Allowed when `you.may_pass`: with no legal card, or in Shichi Narabe with a pass
            left.
        expected_version (int | None | Unset): The `version` that you decided at. If the game has moved on, nothing is
            played.
    """

    card: str | Unset | None = UNSET
    pass_: bool | Unset | None = UNSET
    expected_version: int | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        card: str | Unset | None
        if isinstance(self.card, Unset):
            card = UNSET
        else:
            card = self.card

        pass_: bool | Unset | None
        if isinstance(self.pass_, Unset):
            pass_ = UNSET
        else:
            pass_ = self.pass_

        expected_version: int | Unset | None
        if isinstance(self.expected_version, Unset):
            expected_version = UNSET
        else:
            expected_version = self.expected_version

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if card is not UNSET:
            field_dict["card"] = card
        if pass_ is not UNSET:
            field_dict["pass"] = pass_
        if expected_version is not UNSET:
            field_dict["expected_version"] = expected_version

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_card(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        card = _parse_card(d.pop("card", UNSET))

        def _parse_pass_(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        pass_ = _parse_pass_(d.pop("pass", UNSET))

        def _parse_expected_version(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expected_version = _parse_expected_version(d.pop("expected_version", UNSET))

        new_move = cls(
            card=card,
            pass_=pass_,
            expected_version=expected_version,
        )

        return new_move
