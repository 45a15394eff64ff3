from enum import StrEnum


class ExportMyRecordsVariant(StrEnum):
    SHICHI_NARABE = "shichi_narabe"
    STANDARD = "standard"

    def __str__(self) -> str:
        return str(self.value)
