from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.ace_rule import AceRule
from ..models.opening_rule import OpeningRule
from ..models.scoring_rule import ScoringRule
from ..models.variant_rule import VariantRule
from ..types import UNSET, Unset

T = TypeVar("T", bound="RulesChoice")


@_attrs_define
class RulesChoice:
    """House rules. Any that are left out are the standard ones: `high`, `7D`, `pot` and `standard`.
    With `shichi_narabe`, they are `low` and `places` instead.

        Attributes:
            ace (AceRule | None | Unset):
            opening (None | OpeningRule | Unset):
            scoring (None | ScoringRule | Unset):
            variant (None | Unset | VariantRule):
    """

    ace: AceRule | Unset | None = UNSET
    opening: OpeningRule | Unset | None = UNSET
    scoring: ScoringRule | Unset | None = UNSET
    variant: Unset | VariantRule | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        ace: str | Unset | None
        if isinstance(self.ace, Unset):
            ace = UNSET
        elif isinstance(self.ace, AceRule):
            ace = self.ace.value
        else:
            ace = self.ace

        opening: str | Unset | None
        if isinstance(self.opening, Unset):
            opening = UNSET
        elif isinstance(self.opening, OpeningRule):
            opening = self.opening.value
        else:
            opening = self.opening

        scoring: str | Unset | None
        if isinstance(self.scoring, Unset):
            scoring = UNSET
        elif isinstance(self.scoring, ScoringRule):
            scoring = self.scoring.value
        else:
            scoring = self.scoring

        variant: str | Unset | None
        if isinstance(self.variant, Unset):
            variant = UNSET
        elif isinstance(self.variant, VariantRule):
            variant = self.variant.value
        else:
            variant = self.variant

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if ace is not UNSET:
            field_dict["ace"] = ace
        if opening is not UNSET:
            field_dict["opening"] = opening
        if scoring is not UNSET:
            field_dict["scoring"] = scoring
        if variant is not UNSET:
            field_dict["variant"] = variant

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_ace(data: object) -> AceRule | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ace_type_0 = AceRule(data)

                return ace_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(AceRule | None | Unset, data)

        ace = _parse_ace(d.pop("ace", UNSET))

        def _parse_opening(data: object) -> OpeningRule | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                opening_type_0 = OpeningRule(data)

                return opening_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | OpeningRule | Unset, data)

        opening = _parse_opening(d.pop("opening", UNSET))

        def _parse_scoring(data: object) -> ScoringRule | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                scoring_type_0 = ScoringRule(data)

                return scoring_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | ScoringRule | Unset, data)

        scoring = _parse_scoring(d.pop("scoring", UNSET))

        def _parse_variant(data: object) -> Unset | VariantRule | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                variant_type_0 = VariantRule(data)

                return variant_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Unset | VariantRule, data)

        variant = _parse_variant(d.pop("variant", UNSET))

        rules_choice = cls(
            ace=ace,
            opening=opening,
            scoring=scoring,
            variant=variant,
        )

        return rules_choice
