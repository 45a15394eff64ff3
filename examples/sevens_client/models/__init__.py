"""Contains all the data models used in inputs/outputs"""

from .ace_rule import AceRule
from .advance import Advance
from .analysis import Analysis
from .app import App
from .app_page import AppPage
from .app_update import AppUpdate
from .autoplay import Autoplay
from .bot_account import BotAccount
from .bot_level import BotLevel
from .card import Card
from .chips import Chips
from .choice import Choice
from .consent import Consent
from .consent_result import ConsentResult
from .credentials import Credentials
from .delivery import Delivery
from .delivery_page import DeliveryPage
from .device_request import DeviceRequest
from .entry import Entry
from .event import Event
from .event_page import EventPage
from .export_my_records_scoring import ExportMyRecordsScoring
from .export_my_records_variant import ExportMyRecordsVariant
from .export_records_scoring import ExportRecordsScoring
from .export_records_variant import ExportRecordsVariant
from .game import Game
from .game_page import GamePage
from .game_status import GameStatus
from .grant import Grant
from .grant_page import GrantPage
from .health import Health
from .hint import Hint
from .invitation import Invitation
from .layout import Layout
from .leaderboard import Leaderboard
from .leave import Leave
from .ledger_entry import LedgerEntry
from .ledger_page import LedgerPage
from .list_games_scoring import ListGamesScoring
from .list_games_variant import ListGamesVariant
from .list_leaderboard_pool import ListLeaderboardPool
from .list_my_games_scoring import ListMyGamesScoring
from .list_my_games_variant import ListMyGamesVariant
from .me import Me
from .me_update import MeUpdate
from .move import Move
from .move_option import MoveOption
from .move_page import MovePage
from .new_app import NewApp
from .new_bot_account import NewBotAccount
from .new_game import NewGame
from .new_guest import NewGuest
from .new_invitation import NewInvitation
from .new_move import NewMove
from .new_recovery_code import NewRecoveryCode
from .new_report import NewReport
from .new_token import NewToken
from .new_tournament import NewTournament
from .new_user import NewUser
from .new_webhook import NewWebhook
from .next_stage import NextStage
from .notice import Notice
from .notice_data import NoticeData
from .notice_type import NoticeType
from .opening_rule import OpeningRule
from .opponent import Opponent
from .opponent_page import OpponentPage
from .pairing import Pairing
from .password_change import PasswordChange
from .played_round import PlayedRound
from .pool import Pool
from .preset_deal import PresetDeal
from .problem import Problem
from .problem_params import ProblemParams
from .public_app import PublicApp
from .push_keys import PushKeys
from .quick_match import QuickMatch
from .ranked_stats import RankedStats
from .rating import Rating
from .rating_page import RatingPage
from .record import Record
from .recover import Recover
from .recovery_code import RecoveryCode
from .refresh import Refresh
from .registration import Registration
from .rematch import Rematch
from .report import Report
from .round_ import Round
from .round_page import RoundPage
from .round_result import RoundResult
from .rules import Rules
from .rules_choice import RulesChoice
from .scope import Scope
from .scoring_rule import ScoringRule
from .seat import Seat
from .seat_result import SeatResult
from .seat_update import SeatUpdate
from .server import Server
from .session import Session
from .sitting import Sitting
from .stage_seed import StageSeed
from .standing import Standing
from .standing_page import StandingPage
from .start import Start
from .stats import Stats
from .stream_app_notices_response_200_type_1 import StreamAppNoticesResponse200Type1
from .stream_events_response_200_type_1 import StreamEventsResponse200Type1
from .stream_my_games_response_200_type_1 import StreamMyGamesResponse200Type1
from .token import Token
from .token_page import TokenPage
from .tournament import Tournament
from .tournament_page import TournamentPage
from .turn import Turn
from .user import User
from .user_page import UserPage
from .variant_facts import VariantFacts
from .variant_rule import VariantRule
from .visibility import Visibility
from .webhook import Webhook
from .webhook_format import WebhookFormat
from .webhook_page import WebhookPage
from .webhook_update import WebhookUpdate
from .you import You

__all__ = (
    "AceRule",
    "Advance",
    "Analysis",
    "App",
    "AppPage",
    "AppUpdate",
    "Autoplay",
    "BotAccount",
    "BotLevel",
    "Card",
    "Chips",
    "Choice",
    "Consent",
    "ConsentResult",
    "Credentials",
    "Delivery",
    "DeliveryPage",
    "DeviceRequest",
    "Entry",
    "Event",
    "EventPage",
    "ExportMyRecordsScoring",
    "ExportMyRecordsVariant",
    "ExportRecordsScoring",
    "ExportRecordsVariant",
    "Game",
    "GamePage",
    "GameStatus",
    "Grant",
    "GrantPage",
    "Health",
    "Hint",
    "Invitation",
    "Layout",
    "Leaderboard",
    "Leave",
    "LedgerEntry",
    "LedgerPage",
    "ListGamesScoring",
    "ListGamesVariant",
    "ListLeaderboardPool",
    "ListMyGamesScoring",
    "ListMyGamesVariant",
    "Me",
    "MeUpdate",
    "Move",
    "MoveOption",
    "MovePage",
    "NewApp",
    "NewBotAccount",
    "NewGame",
    "NewGuest",
    "NewInvitation",
    "NewMove",
    "NewRecoveryCode",
    "NewReport",
    "NewToken",
    "NewTournament",
    "NewUser",
    "NewWebhook",
    "NextStage",
    "Notice",
    "NoticeData",
    "NoticeType",
    "OpeningRule",
    "Opponent",
    "OpponentPage",
    "Pairing",
    "PasswordChange",
    "PlayedRound",
    "Pool",
    "PresetDeal",
    "Problem",
    "ProblemParams",
    "PublicApp",
    "PushKeys",
    "QuickMatch",
    "RankedStats",
    "Rating",
    "RatingPage",
    "Record",
    "Recover",
    "RecoveryCode",
    "Refresh",
    "Registration",
    "Rematch",
    "Report",
    "Round",
    "RoundPage",
    "RoundResult",
    "Rules",
    "RulesChoice",
    "Scope",
    "ScoringRule",
    "Seat",
    "SeatResult",
    "SeatUpdate",
    "Server",
    "Session",
    "Sitting",
    "StageSeed",
    "Standing",
    "StandingPage",
    "Start",
    "Stats",
    "StreamAppNoticesResponse200Type1",
    "StreamEventsResponse200Type1",
    "StreamMyGamesResponse200Type1",
    "Token",
    "TokenPage",
    "Tournament",
    "TournamentPage",
    "Turn",
    "User",
    "UserPage",
    "VariantFacts",
    "VariantRule",
    "Visibility",
    "Webhook",
    "WebhookFormat",
    "WebhookPage",
    "WebhookUpdate",
    "You",
)
