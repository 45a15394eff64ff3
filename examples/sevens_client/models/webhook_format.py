from enum import StrEnum


class WebhookFormat(StrEnum):
    DISCORD = "discord"
    SLACK = "slack"
    STANDARD = "standard"
    TEXT = "text"
    WEB_PUSH = "web_push"

    def __str__(self) -> str:
        return str(self.value)
