from enum import StrEnum


class OpeningRule(StrEnum):
    LEFT_OF_DEALER = "left_of_dealer"
    VALUE_0 = "7D"
    VALUE_1 = "7C"
    VALUE_2 = "7H"
    VALUE_3 = "7S"

    def __str__(self) -> str:
        return str(self.value)
