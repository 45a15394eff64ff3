from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Webhook")


@_attrs_define
class Webhook:
    """An address that notices are sent to.

    Attributes:
        id (str):
        url (str):
        format_ (str): Known values: `standard`, `slack`, `discord`, `text`, `web_push`.
        types (list[str]): The types of notice that it gets.
        delay_seconds (int): How long a `your_turn` waits.
        enabled (bool): It is disabled when its receiver says that it is gone, or fails for three days.
        secret (None | str): The key for checking signatures. Shown only when the webhook is created.
    """

    id: str
    url: str
    format_: str
    types: list[str]
    delay_seconds: int
    enabled: bool
    secret: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        url = self.url

        format_ = self.format_

        types = self.types

        delay_seconds = self.delay_seconds

        enabled = self.enabled

        secret: str | None
        secret = self.secret

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "url": url,
                "format": format_,
                "types": types,
                "delay_seconds": delay_seconds,
                "enabled": enabled,
                "secret": secret,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        url = d.pop("url")

        format_ = d.pop("format")

        types = cast(list[str], d.pop("types"))

        delay_seconds = d.pop("delay_seconds")

        enabled = d.pop("enabled")

        def _parse_secret(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        secret = _parse_secret(d.pop("secret"))

        webhook = cls(
            id=id,
            url=url,
            format_=format_,
            types=types,
            delay_seconds=delay_seconds,
            enabled=enabled,
            secret=secret,
        )

        webhook.additional_properties = d
        return webhook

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
