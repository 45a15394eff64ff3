from enum import StrEnum


class Autoplay(StrEnum):
    ALL = "all"
    FORCED = "forced"
    OFF = "off"
    PASSES = "passes"

    def __str__(self) -> str:
        return str(self.value)
