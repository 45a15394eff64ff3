from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewApp")


@_attrs_define
class NewApp:
    """An app to register.

    Attributes:
        name (str): Users see this when they are asked to let it act for them.
        redirect_uris (list[str] | None | Unset): Where the code flow may send users back to: `https`, `http` to a
            loopback address, whose port
            may then vary, or a scheme of your own with a dot in it. The device flow needs none.
        confidential (bool | None | Unset): Whether it runs where it can keep a secret. Only then does it get one, and a
            stream. Default: False.
    """

    name: str
    redirect_uris: list[str] | Unset | None = UNSET
    confidential: bool | Unset | None = False

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        redirect_uris: list[str] | Unset | None
        if isinstance(self.redirect_uris, Unset):
            redirect_uris = UNSET
        elif isinstance(self.redirect_uris, list):
            redirect_uris = self.redirect_uris

        else:
            redirect_uris = self.redirect_uris

        confidential: bool | Unset | None
        if isinstance(self.confidential, Unset):
            confidential = UNSET
        else:
            confidential = self.confidential

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if redirect_uris is not UNSET:
            field_dict["redirect_uris"] = redirect_uris
        if confidential is not UNSET:
            field_dict["confidential"] = confidential

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        def _parse_redirect_uris(data: object) -> list[str] | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                redirect_uris_type_0 = cast(list[str], data)

                return redirect_uris_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        redirect_uris = _parse_redirect_uris(d.pop("redirect_uris", UNSET))

        def _parse_confidential(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        confidential = _parse_confidential(d.pop("confidential", UNSET))

        new_app = cls(
            name=name,
            redirect_uris=redirect_uris,
            confidential=confidential,
        )

        return new_app
