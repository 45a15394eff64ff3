from enum import StrEnum


class ListMyGamesVariant(StrEnum):
    SHICHI_NARABE = "shichi_narabe"
    STANDARD = "standard"

    def __str__(self) -> str:
        return str(self.value)
