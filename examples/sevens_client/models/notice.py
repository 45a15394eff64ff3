from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.notice_data import NoticeData


T = TypeVar("T", bound="Notice")


@_attrs_define
class Notice:
    """What a webhook or an app's stream is sent. It says that something happened; read the game for the rest.

    Attributes:
        type_ (str): Known values: `your_turn`, `turn_expiring`, `turn_timed_out`, `invited`, `game_started`,
            `round_ended`, `game_finished`, `game_cancelled`, `tournament_finished`, `tournament_withdrawn`,
            `ping`.
        timestamp (datetime.datetime): When it happened.
        data (NoticeData): Whom and what a notice is about. All but `user_id`, `text` and `url` are null for a `ping`.
    """

    type_: str
    timestamp: datetime.datetime
    data: NoticeData
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        timestamp = self.timestamp.isoformat()

        data = self.data.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "timestamp": timestamp,
                "data": data,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.notice_data import NoticeData

        d = dict(src_dict)
        type_ = d.pop("type")

        timestamp = datetime.datetime.fromisoformat(d.pop("timestamp"))

        data = NoticeData.from_dict(d.pop("data"))

        notice = cls(
            type_=type_,
            timestamp=timestamp,
            data=data,
        )

        notice.additional_properties = d
        return notice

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
