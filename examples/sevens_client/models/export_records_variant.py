from enum import StrEnum


class ExportRecordsVariant(StrEnum):
    SHICHI_NARABE = "shichi_narabe"
    STANDARD = "standard"

    def __str__(self) -> str:
        return str(self.value)
