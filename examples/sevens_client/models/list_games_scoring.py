from enum import StrEnum


class ListGamesScoring(StrEnum):
    CARDS = "cards"
    PIPS = "pips"
    PLACES = "places"
    POT = "pot"

    def __str__(self) -> str:
        return str(self.value)
