from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.user import User


T = TypeVar("T", bound="DeviceRequest")


@_attrs_define
class DeviceRequest:
    """The app that a device code belongs to, and what it asks for.

    Attributes:
        client_id (str):
        name (str):
        owner (None | User):
        scopes (list[str]): Known values: `read`, `play`, `stake`, `webhooks`.
    """

    client_id: str
    name: str
    owner: User | None
    scopes: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.user import User

        client_id = self.client_id

        name = self.name

        owner: dict[str, Any] | None
        if isinstance(self.owner, User):
            owner = self.owner.to_dict()
        else:
            owner = self.owner

        scopes = self.scopes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "client_id": client_id,
                "name": name,
                "owner": owner,
                "scopes": scopes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.user import User

        d = dict(src_dict)
        client_id = d.pop("client_id")

        name = d.pop("name")

        def _parse_owner(data: object) -> User | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                owner_type_0 = User.from_dict(data)

                return owner_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | User, data)

        owner = _parse_owner(d.pop("owner"))

        scopes = cast(list[str], d.pop("scopes"))

        device_request = cls(
            client_id=client_id,
            name=name,
            owner=owner,
            scopes=scopes,
        )

        device_request.additional_properties = d
        return device_request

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
