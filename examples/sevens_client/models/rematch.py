from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.autoplay import Autoplay
from ..types import UNSET, Unset

T = TypeVar("T", bound="Rematch")


@_attrs_define
class Rematch:
    """A Sitting, and what to do if the last rematch has no place for you.

    Attributes:
        autoplay (Autoplay | None | Unset):  Default: Autoplay.OFF.
        entropy (None | str | Unset): Your contribution to the shuffle.
        reopen (bool | None | Unset): Open another table if the last rematch has been played, or has gone on without
            you. Default: False.
    """

    autoplay: Autoplay | Unset | None = Autoplay.OFF
    entropy: str | Unset | None = UNSET
    reopen: bool | Unset | None = False

    def to_dict(self) -> dict[str, Any]:
        autoplay: str | Unset | None
        if isinstance(self.autoplay, Unset):
            autoplay = UNSET
        elif isinstance(self.autoplay, Autoplay):
            autoplay = self.autoplay.value
        else:
            autoplay = self.autoplay

        entropy: str | Unset | None
        if isinstance(self.entropy, Unset):
            entropy = UNSET
        else:
            entropy = self.entropy

        reopen: bool | Unset | None
        if isinstance(self.reopen, Unset):
            reopen = UNSET
        else:
            reopen = self.reopen

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if autoplay is not UNSET:
            field_dict["autoplay"] = autoplay
        if entropy is not UNSET:
            field_dict["entropy"] = entropy
        if reopen is not UNSET:
            field_dict["reopen"] = reopen

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_autoplay(data: object) -> Autoplay | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                autoplay_type_0 = Autoplay(data)

                return autoplay_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Autoplay | None | Unset, data)

        autoplay = _parse_autoplay(d.pop("autoplay", UNSET))

        def _parse_entropy(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        entropy = _parse_entropy(d.pop("entropy", UNSET))

        def _parse_reopen(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        reopen = _parse_reopen(d.pop("reopen", UNSET))

        rematch = cls(
            autoplay=autoplay,
            entropy=entropy,
            reopen=reopen,
        )

        return rematch
