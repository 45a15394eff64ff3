from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.rules import Rules


T = TypeVar("T", bound="VariantFacts")


@_attrs_define
class VariantFacts:
    """What sets a variant apart.

    Attributes:
        name (str): What players call it.
        rules (Rules): The house rules.
        scorings (list[str]): The values of `scoring` that it allows.
        passes (int | None): How many passes a seat has in a round, to use as it likes. Null if it passes only when
            stuck.
    """

    name: str
    rules: Rules
    scorings: list[str]
    passes: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        rules = self.rules.to_dict()

        scorings = self.scorings

        passes: int | None
        passes = self.passes

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "rules": rules,
                "scorings": scorings,
                "passes": passes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rules import Rules

        d = dict(src_dict)
        name = d.pop("name")

        rules = Rules.from_dict(d.pop("rules"))

        scorings = cast(list[str], d.pop("scorings"))

        def _parse_passes(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        passes = _parse_passes(d.pop("passes"))

        variant_facts = cls(
            name=name,
            rules=rules,
            scorings=scorings,
            passes=passes,
        )

        variant_facts.additional_properties = d
        return variant_facts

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
