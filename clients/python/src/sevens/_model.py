"""What the generated models have in common."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Keeps the fields that a newer server adds, as attributes and in `model_extra`."""

    model_config = ConfigDict(
        extra="allow",
        frozen=True,
        validate_by_name=True,
        serialize_by_alias=True,
    )
