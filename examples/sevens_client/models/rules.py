from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Rules")


@_attrs_define
class Rules:
    """The house rules.

    Attributes:
        ace (str): Known values: `high`, `low`.
        opening (str): Known values: `7D`, `7C`, `7H`, `7S`, `left_of_dealer`.
        scoring (str): Known values: `pot`, `cards`, `pips`, `places`.
        variant (str): Known values: `standard`, `shichi_narabe`.
    """

    ace: str
    opening: str
    scoring: str
    variant: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ace = self.ace

        opening = self.opening

        scoring = self.scoring

        variant = self.variant

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ace": ace,
                "opening": opening,
                "scoring": scoring,
                "variant": variant,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ace = d.pop("ace")

        opening = d.pop("opening")

        scoring = d.pop("scoring")

        variant = d.pop("variant")

        rules = cls(
            ace=ace,
            opening=opening,
            scoring=scoring,
            variant=variant,
        )

        rules.additional_properties = d
        return rules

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
