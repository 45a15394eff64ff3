from enum import StrEnum


class Pairing(StrEnum):
    MIX = "mix"
    SWISS = "swiss"

    def __str__(self) -> str:
        return str(self.value)
