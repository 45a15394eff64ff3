from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.chips import Chips


T = TypeVar("T", bound="Me")


@_attrs_define
class Me:
    """The caller: a User, with their chips.

    Attributes:
        id (str):
        username (str): Unique without regard to case. A guest's is generated.
        display_name (str): What others see you called.
        guest (bool): Whether you play without having signed up.
        bot (bool): Whether you are a bot account.
        owner (None | str): Your owner's username, if you are a bot account.
        created_at (datetime.datetime):
        away_until (datetime.datetime | None): When you come back from time off. Null unless you are away.
        away_days_left (int): How many more days of time off you may take, of 30 in any 365.
        has_recovery_code (bool): Whether you have a recovery code that works.
        chips (Chips): Play money.
    """

    id: str
    username: str
    display_name: str
    guest: bool
    bot: bool
    owner: str | None
    created_at: datetime.datetime
    away_until: datetime.datetime | None
    away_days_left: int
    has_recovery_code: bool
    chips: Chips
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        username = self.username

        display_name = self.display_name

        guest = self.guest

        bot = self.bot

        owner: str | None
        owner = self.owner

        created_at = self.created_at.isoformat()

        away_until: str | None
        if isinstance(self.away_until, datetime.datetime):
            away_until = self.away_until.isoformat()
        else:
            away_until = self.away_until

        away_days_left = self.away_days_left

        has_recovery_code = self.has_recovery_code

        chips = self.chips.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "username": username,
                "display_name": display_name,
                "guest": guest,
                "bot": bot,
                "owner": owner,
                "created_at": created_at,
                "away_until": away_until,
                "away_days_left": away_days_left,
                "has_recovery_code": has_recovery_code,
                "chips": chips,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chips import Chips

        d = dict(src_dict)
        id = d.pop("id")

        username = d.pop("username")

        display_name = d.pop("display_name")

        guest = d.pop("guest")

        bot = d.pop("bot")

        def _parse_owner(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_away_until(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                away_until_type_0 = datetime.datetime.fromisoformat(data)

                return away_until_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        away_until = _parse_away_until(d.pop("away_until"))

        away_days_left = d.pop("away_days_left")

        has_recovery_code = d.pop("has_recovery_code")

        chips = Chips.from_dict(d.pop("chips"))

        me = cls(
            id=id,
            username=username,
            display_name=display_name,
            guest=guest,
            bot=bot,
            owner=owner,
            created_at=created_at,
            away_until=away_until,
            away_days_left=away_days_left,
            has_recovery_code=has_recovery_code,
            chips=chips,
        )

        me.additional_properties = d
        return me

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
