from enum import StrEnum


class Scope(StrEnum):
    PLAY = "play"
    READ = "read"
    STAKE = "stake"
    WEBHOOKS = "webhooks"

    def __str__(self) -> str:
        return str(self.value)
