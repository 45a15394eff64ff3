from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NextStage")


@_attrs_define
class NextStage:
    """A guard against beginning a stage twice.

    Attributes:
        expected_stage (int | None | Unset): If given, the next stage begins only while the tournament's `stage` is
            this.
    """

    expected_stage: int | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        expected_stage: int | Unset | None
        if isinstance(self.expected_stage, Unset):
            expected_stage = UNSET
        else:
            expected_stage = self.expected_stage

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if expected_stage is not UNSET:
            field_dict["expected_stage"] = expected_stage

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_expected_stage(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expected_stage = _parse_expected_stage(d.pop("expected_stage", UNSET))

        next_stage = cls(
            expected_stage=expected_stage,
        )

        return next_stage
