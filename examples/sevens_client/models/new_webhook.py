from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.notice_type import NoticeType
from ..models.webhook_format import WebhookFormat
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.push_keys import PushKeys


T = TypeVar("T", bound="NewWebhook")


@_attrs_define
class NewWebhook:
    """An address to send notices to.

    Attributes:
        url (str): An http or https URL with a public address. Redirects are not followed.
        format_ (None | Unset | WebhookFormat):
        keys (None | PushKeys | Unset):
        types (list[NoticeType] | None | Unset): The notices to send. By default all of them for `standard`, and
            otherwise `your_turn`,
            `turn_expiring`, `turn_timed_out`, `invited`, `game_finished`, `tournament_finished` and
            `tournament_withdrawn`.
        delay_seconds (int | None | Unset): How long a `your_turn` waits. It is dropped if the turn is over by then. By
            default 0 for
            `standard`, and otherwise 30.
    """

    url: str
    format_: Unset | WebhookFormat | None = UNSET
    keys: PushKeys | Unset | None = UNSET
    types: list[NoticeType] | Unset | None = UNSET
    delay_seconds: int | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.push_keys import PushKeys

        url = self.url

        format_: str | Unset | None
        if isinstance(self.format_, Unset):
            format_ = UNSET
        elif isinstance(self.format_, WebhookFormat):
            format_ = self.format_.value
        else:
            format_ = self.format_

        keys: dict[str, Any] | Unset | None
        if isinstance(self.keys, Unset):
            keys = UNSET
        elif isinstance(self.keys, PushKeys):
            keys = self.keys.to_dict()
        else:
            keys = self.keys

        types: list[str] | Unset | None
        if isinstance(self.types, Unset):
            types = UNSET
        elif isinstance(self.types, list):
            types = []
            for types_type_0_item_data in self.types:
                types_type_0_item = types_type_0_item_data.value
                types.append(types_type_0_item)

        else:
            types = self.types

        delay_seconds: int | Unset | None
        if isinstance(self.delay_seconds, Unset):
            delay_seconds = UNSET
        else:
            delay_seconds = self.delay_seconds

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "url": url,
            }
        )
        if format_ is not UNSET:
            field_dict["format"] = format_
        if keys is not UNSET:
            field_dict["keys"] = keys
        if types is not UNSET:
            field_dict["types"] = types
        if delay_seconds is not UNSET:
            field_dict["delay_seconds"] = delay_seconds

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.push_keys import PushKeys

        d = dict(src_dict)
        url = d.pop("url")

        def _parse_format_(data: object) -> Unset | WebhookFormat | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                format_type_0 = WebhookFormat(data)

                return format_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Unset | WebhookFormat, data)

        format_ = _parse_format_(d.pop("format", UNSET))

        def _parse_keys(data: object) -> PushKeys | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                keys_type_0 = PushKeys.from_dict(data)

                return keys_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | PushKeys | Unset, data)

        keys = _parse_keys(d.pop("keys", UNSET))

        def _parse_types(data: object) -> list[NoticeType] | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                types_type_0 = []
                _types_type_0 = data
                for types_type_0_item_data in _types_type_0:
                    types_type_0_item = NoticeType(types_type_0_item_data)

                    types_type_0.append(types_type_0_item)

                return types_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[NoticeType] | None | Unset, data)

        types = _parse_types(d.pop("types", UNSET))

        def _parse_delay_seconds(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        delay_seconds = _parse_delay_seconds(d.pop("delay_seconds", UNSET))

        new_webhook = cls(
            url=url,
            format_=format_,
            keys=keys,
            types=types,
            delay_seconds=delay_seconds,
        )

        return new_webhook
