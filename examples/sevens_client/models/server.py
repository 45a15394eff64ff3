from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.variant_facts import VariantFacts


T = TypeVar("T", bound="Server")


@_attrs_define
class Server:
    """What a client needs to know of the server.

    Attributes:
        version (str):
        public_url (str): Where people reach it, with no slash at the end. The links in notices begin with this.
        vapid_public_key (str): The `applicationServerKey` for a push subscription, in base64url.
        signup (str): Who may sign up. Known values: `open` to anyone, and `code` to those who send a `signup_code`.
        variants (list[VariantFacts]): The games of the family that it plays.
        time_off_turn_seconds (int): A table allows time off by default if its turns are at least this long.
    """

    version: str
    public_url: str
    vapid_public_key: str
    signup: str
    variants: list[VariantFacts]
    time_off_turn_seconds: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        version = self.version

        public_url = self.public_url

        vapid_public_key = self.vapid_public_key

        signup = self.signup

        variants = []
        for variants_item_data in self.variants:
            variants_item = variants_item_data.to_dict()
            variants.append(variants_item)

        time_off_turn_seconds = self.time_off_turn_seconds

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "version": version,
                "public_url": public_url,
                "vapid_public_key": vapid_public_key,
                "signup": signup,
                "variants": variants,
                "time_off_turn_seconds": time_off_turn_seconds,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.variant_facts import VariantFacts

        d = dict(src_dict)
        version = d.pop("version")

        public_url = d.pop("public_url")

        vapid_public_key = d.pop("vapid_public_key")

        signup = d.pop("signup")

        variants = []
        _variants = d.pop("variants")
        for variants_item_data in _variants:
            variants_item = VariantFacts.from_dict(variants_item_data)

            variants.append(variants_item)

        time_off_turn_seconds = d.pop("time_off_turn_seconds")

        server = cls(
            version=version,
            public_url=public_url,
            vapid_public_key=vapid_public_key,
            signup=signup,
            variants=variants,
            time_off_turn_seconds=time_off_turn_seconds,
        )

        server.additional_properties = d
        return server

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
