from enum import StrEnum


class BotLevel(StrEnum):
    EASY = "easy"
    EXPERT = "expert"
    NORMAL = "normal"

    def __str__(self) -> str:
        return str(self.value)
