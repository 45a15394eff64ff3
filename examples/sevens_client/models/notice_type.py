from enum import StrEnum


class NoticeType(StrEnum):
    GAME_CANCELLED = "game_cancelled"
    GAME_FINISHED = "game_finished"
    GAME_STARTED = "game_started"
    INVITED = "invited"
    ROUND_ENDED = "round_ended"
    TOURNAMENT_FINISHED = "tournament_finished"
    TOURNAMENT_WITHDRAWN = "tournament_withdrawn"
    TURN_EXPIRING = "turn_expiring"
    TURN_TIMED_OUT = "turn_timed_out"
    YOUR_TURN = "your_turn"

    def __str__(self) -> str:
        return str(self.value)
