from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ConsentResult")


@_attrs_define
class ConsentResult:
    """What follows your answer to an app.

    Attributes:
        redirect_to (None | str): Send the user here. It carries the code, or OAuth's error if you said no or the
            request is at
            fault. Null for a device.
    """

    redirect_to: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        redirect_to: str | None
        redirect_to = self.redirect_to

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "redirect_to": redirect_to,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_redirect_to(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        redirect_to = _parse_redirect_to(d.pop("redirect_to"))

        consent_result = cls(
            redirect_to=redirect_to,
        )

        consent_result.additional_properties = d
        return consent_result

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
