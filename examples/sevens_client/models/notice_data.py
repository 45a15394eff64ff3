from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="NoticeData")


@_attrs_define
class NoticeData:
    """Whom and what a notice is about. All but `user_id`, `text` and `url` are null for a `ping`.

    Attributes:
        user_id (str): The recipient.
        game_id (None | str):
        seat (int | None): The recipient's seat.
        version (int | None): The game's version when the notice was made.
        deadline (datetime.datetime | None): Null unless it is the recipient's turn.
        autoplay (None | str): The recipient's autoplay.
        text (str): One sentence for a person. The names in it can be any text, so never treat it as markup.
        url (str): Opens what it is about in the browser table.
        game_name (None | str): What the host called the table.
        tournament_id (None | str): The tournament that it is about, or that its game belongs to.
    """

    user_id: str
    game_id: str | None
    seat: int | None
    version: int | None
    deadline: datetime.datetime | None
    autoplay: str | None
    text: str
    url: str
    game_name: str | None
    tournament_id: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user_id = self.user_id

        game_id: str | None
        game_id = self.game_id

        seat: int | None
        seat = self.seat

        version: int | None
        version = self.version

        deadline: str | None
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

        autoplay: str | None
        autoplay = self.autoplay

        text = self.text

        url = self.url

        game_name: str | None
        game_name = self.game_name

        tournament_id: str | None
        tournament_id = self.tournament_id

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user_id": user_id,
                "game_id": game_id,
                "seat": seat,
                "version": version,
                "deadline": deadline,
                "autoplay": autoplay,
                "text": text,
                "url": url,
                "game_name": game_name,
                "tournament_id": tournament_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        user_id = d.pop("user_id")

        def _parse_game_id(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(d.pop("deadline"))

        def _parse_autoplay(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        autoplay = _parse_autoplay(d.pop("autoplay"))

        text = d.pop("text")

        url = d.pop("url")

        def _parse_game_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        game_name = _parse_game_name(d.pop("game_name"))

        def _parse_tournament_id(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        tournament_id = _parse_tournament_id(d.pop("tournament_id"))

        notice_data = cls(
            user_id=user_id,
            game_id=game_id,
            seat=seat,
            version=version,
            deadline=deadline,
            autoplay=autoplay,
            text=text,
            url=url,
            game_name=game_name,
            tournament_id=tournament_id,
        )

        notice_data.additional_properties = d
        return notice_data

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
