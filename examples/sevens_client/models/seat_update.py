from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.autoplay import Autoplay
from ..types import UNSET, Unset

T = TypeVar("T", bound="SeatUpdate")


@_attrs_define
class SeatUpdate:
    """Changes to your seat. An absent field stays as it is, and null resets one.

    Attributes:
        autoplay (Autoplay | None | Unset):
        queue (list[str] | None | Unset): Cards of your hand, in your order. On each of your turns the first legal one
            is played,
            before `autoplay` is consulted. A new round empties it.
        entropy (None | str | Unset): Your contribution to the shuffle, while the game waits.
    """

    autoplay: Autoplay | Unset | None = UNSET
    queue: list[str] | Unset | None = UNSET
    entropy: str | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        autoplay: str | Unset | None
        if isinstance(self.autoplay, Unset):
            autoplay = UNSET
        elif isinstance(self.autoplay, Autoplay):
            autoplay = self.autoplay.value
        else:
            autoplay = self.autoplay

        queue: list[str] | Unset | None
        if isinstance(self.queue, Unset):
            queue = UNSET
        elif isinstance(self.queue, list):
            queue = self.queue

        else:
            queue = self.queue

        entropy: str | Unset | None
        if isinstance(self.entropy, Unset):
            entropy = UNSET
        else:
            entropy = self.entropy

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if autoplay is not UNSET:
            field_dict["autoplay"] = autoplay
        if queue is not UNSET:
            field_dict["queue"] = queue
        if entropy is not UNSET:
            field_dict["entropy"] = entropy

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

        def _parse_queue(data: object) -> list[str] | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                queue_type_0 = cast(list[str], data)

                return queue_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        queue = _parse_queue(d.pop("queue", UNSET))

        def _parse_entropy(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        entropy = _parse_entropy(d.pop("entropy", UNSET))

        seat_update = cls(
            autoplay=autoplay,
            queue=queue,
            entropy=entropy,
        )

        return seat_update
