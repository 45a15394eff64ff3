# Written by scripts/generate-clients from the OpenAPI document. Do not edit.
"""The API's types. Each admits the fields and words that a later server adds."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from pydantic import Field

from ._model import Model

AceRule: TypeAlias = Literal["high", "low"] | str
"""Which end of a row the ace is at."""

Advance: TypeAlias = Literal["auto", "manual"] | str
"""With `auto`, each stage after the first begins when the last game before it ends, or by the
`schedule`. With `manual`, the organiser begins it.
"""

Card: TypeAlias = (
    Literal[
        "2C",
        "3C",
        "4C",
        "5C",
        "6C",
        "7C",
        "8C",
        "9C",
        "TC",
        "JC",
        "QC",
        "KC",
        "AC",
        "2D",
        "3D",
        "4D",
        "5D",
        "6D",
        "7D",
        "8D",
        "9D",
        "TD",
        "JD",
        "QD",
        "KD",
        "AD",
        "2H",
        "3H",
        "4H",
        "5H",
        "6H",
        "7H",
        "8H",
        "9H",
        "TH",
        "JH",
        "QH",
        "KH",
        "AH",
        "2S",
        "3S",
        "4S",
        "5S",
        "6S",
        "7S",
        "8S",
        "9S",
        "TS",
        "JS",
        "QS",
        "KS",
        "AS",
    ]
    | str
)
"""Rank (`23456789TJQKA`) then suit (`CDHS`)."""


class NewMove(Model):
    """A move: exactly one of `card`, `pass: true` and `discard`."""

    card: str | None = None
    """The card to play. `7D`, `7d`, `10H`, `Q♠` and `seven of diamonds` are all understood."""
    pass_: bool | None = Field(default=None, validation_alias="pass", serialization_alias="pass")
    """Set this to true to pass. Passing is allowed when `you.may_pass`: if you have no legal
    card, or in Shichi Narabe if you have a pass left.
    """
    expected_version: int | None = None
    """The game's `version` when you chose the move. If the game now has another version,
    nothing is played.
    """
    discard: str | None = None
    """The card to put away face down, when `you.must_discard`."""


class App(Model):
    """An app, as its author sees it."""

    client_id: str
    name: str
    redirect_uris: list[str]
    """The addresses to which OAuth's authorization code flow may send users back."""
    confidential: bool
    """Whether the app has a client secret."""
    client_secret: str | None
    """The app's secret. Shown only in the response that creates the secret."""
    created_at: datetime


Autoplay: TypeAlias = Literal["off", "passes", "forced", "all"] | str
"""Which of your turns the server plays: none, your `passes` when no card fits, the turns that
are `forced` because you have only one legal move, or `all`. Moves show who made them, so
either of the middle two tells opponents that you had no choice. In Pai Qi `passes` does
nothing, and `forced` discards only your last card.
"""


class User(Model):
    """A person or a bot account, as anyone sees them."""

    id: str
    username: str
    """Unique without regard to case. Generated ones start with `guest-` or `deleted-`."""
    display_name: str
    """What to call them. It can be any text, so never treat it as markup."""
    guest: bool
    """Whether they play without having signed up."""
    bot: bool
    """Whether the user is a bot account. Label a bot account as a bot wherever you show its
    name.
    """
    owner: str | None
    """The username of the person who runs a bot account."""
    created_at: datetime
    away_until: datetime | None
    """When the user comes back from time off. Null unless the user is away, and you are that
    user or share an active game or tournament with them. It is set only by the routes about
    one user, and in games and standings.
    """


BotLevel: TypeAlias = Literal["easy", "normal", "expert"] | str
"""`easy` plays at random, `normal` by a small neural network, and `expert` by a search."""


class Chips(Model):
    """Play money."""

    balance: int
    """The chips that you own."""
    held: int
    """The part of the balance that is set aside for your unfinished games."""
    available: int
    """The chips that you can use to take a seat: `balance - held`."""
    next_top_up_at: datetime | None
    """No top-up is allowed before this time, which may have passed. Null if you have never
    topped up.
    """


class ConsentResult(Model):
    """Where to send the user after they approve or refuse an app."""

    redirect_to: str | None
    """The URL to send the user to. It carries the authorization code, or an OAuth error if the
    user refused or the app's request is invalid. It is null in the device flow.
    """


Day: TypeAlias = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"] | str
"""A day of the week."""


class Delivery(Model):
    """One attempt to send a notice."""

    id: str
    message_id: str
    """The `webhook-id` header, which is the same for every attempt at one notice."""
    type: str
    """The notice's type."""
    attempt: int
    """Counts from 1."""
    at: datetime
    status: int | None
    """The receiver's HTTP status, if it answered. Any from 200 to 299 is success."""
    error: str | None
    """Why the receiver gave no answer, if it gave none."""


class Discard(TypedDict):
    """A card that was put away face down."""

    discard: str


class Entry(Model):
    """The caller's part in a tournament."""

    entered: bool
    """Whether you have entered, and have not withdrawn."""
    removed: bool
    """Whether you were removed by the organiser or by a suspension, so that you cannot enter
    again.
    """
    invited: bool
    """Whether you have an invitation that you have not answered."""
    sits_out: bool
    """Whether you have asked to skip the next stage."""
    withdrawn_reason: str | None
    """`absent` if you were withdrawn for missing a whole game, or in a league three games in a
    row. The reason is cleared when you enter again. More reasons may be added.
    """
    may_succeed: bool
    """Whether you may open the next season in the place of an organiser who is deleted or
    suspended.
    """
    game_id: str | None
    """Your game in the current stage, until that game is finished."""


GameStatus: TypeAlias = Literal["waiting", "active", "finished", "cancelled"] | str
"""A game waits, then is either cancelled or played and finished."""


class Rules(Model):
    """The house rules."""

    ace: str
    """Known values: `high`, `low`."""
    opening: str
    """Known values: `7D`, `7C`, `7H`, `7S`, `left_of_dealer`."""
    scoring: str
    """Known values: `pot`, `cards`, `pips`, `places`."""
    variant: str
    """Known values: `standard`, `shichi_narabe`, `pai_qi`."""
    wrap: str
    """Known values: `none`, `link`, `tunnel`."""
    passes: int | None
    """How many passes a seat has in a round. Null unless the variant limits them."""


class Turn(Model):
    """The turn in progress."""

    seat: int
    deadline: datetime | None
    """When the turn times out and the server moves for the seat. Null in a past state of the
    game. Also null for a spectator if time off has extended the turn.
    """


class Health(Model):
    """All is well."""

    status: str
    """Always `ok`."""


class Mark(Model):
    """One of the server's bots, whose rating never changes."""

    bot: str
    """Known values: `easy`, `normal`, `expert`."""
    rating: int


class LedgerEntry(Model):
    """One movement of your chips."""

    id: str
    at: datetime
    kind: str
    """Known values: `grant` and `top_up`; and for a round `ante`, `passes` and `cards_left`,
    which are paid, and `pot` and `cards_won`, which the winner collects.
    """
    amount: int
    """The change to your balance, in chips. It is negative if you paid, and is never zero."""
    balance_after: int
    """Your balance with this entry counted."""
    game_id: str | None
    """The game in which the chips were won or paid, if the entry is for a round."""
    round: int | None
    """The number of the round in which the chips were won or paid, if the entry is for a round."""


class NoticeData(Model):
    """Whom and what a notice is about. All but `user_id`, `text` and `url` are null for a
    `ping`.
    """

    user_id: str
    """The recipient."""
    game_id: str | None
    seat: int | None
    """The recipient's seat."""
    version: int | None
    """The game's version when the notice was made."""
    deadline: datetime | None
    """When the recipient's turn ends, if it is their turn. For `stage_soon`, when the stage
    begins.
    """
    autoplay: str | None
    """The recipient's autoplay."""
    text: str
    """One sentence for a person. The names in it can be any text, so never treat it as markup."""
    url: str
    """A link that opens the notice's subject in the browser table."""
    game_name: str | None
    """What the host called the table."""
    tournament_id: str | None
    """The tournament that the notice is about, or that the notice's game belongs to."""


NoticeType: TypeAlias = (
    Literal[
        "your_turn",
        "turn_expiring",
        "turn_timed_out",
        "invited",
        "game_started",
        "round_ended",
        "game_finished",
        "game_cancelled",
        "tournament_finished",
        "tournament_withdrawn",
        "tournament_invited",
        "stage_soon",
    ]
    | str
)
"""What a webhook can be told of."""

OpeningRule: TypeAlias = Literal["7D", "7C", "7H", "7S", "left_of_dealer"] | str
"""The seven that must open the round, or `left_of_dealer`: that seat starts, with any seven."""

Pairing: TypeAlias = Literal["swiss", "mix"] | str
"""`mix` seats people with those whom they have met least. `swiss` mixes the first stage, and
then seats by the standings, exchanging people between neighbouring tables to avoid repeats.
"""

Pool: TypeAlias = Literal["people", "bots"] | str
"""`people`, or `bots` for bot accounts."""


class PresetDeal(TypedDict):
    """Hands to play with instead of a shuffled deal, for testing a client or retrying a
    position. The game must have one round and no stake.
    """

    dealer: int
    """The seat that deals. The first `52 mod players` seats from its left get one card more."""
    hands: Sequence[Sequence[str]]
    """Each seat's cards: all 52, once each."""


class Problem(Model):
    """Why a request was refused. A refused request changes nothing."""

    type: str
    """A page on this server that explains the code."""
    title: str
    """A short phrase that names the error code, for people."""
    status: int
    """The HTTP status."""
    code: str
    """What went wrong, for programs. Each operation lists its codes, and more may be added."""
    detail: str
    """What went wrong and what to do next, for people."""
    field: str | None
    """The field at fault, as a dotted path such as `rules.ace`."""
    params: dict[str, Any]
    """The values that `detail` mentions, so that a client can write its own message. Where a
    code has several causes, `reason` names the cause of this error. More values may be
    added.
    """


class PushKeys(TypedDict):
    """The `keys` of a browser's push subscription, used only with the format `web_push`. The
    subscription's `endpoint` goes in the webhook's `url`.
    """

    p256dh: str
    """A point on the curve P-256, in base64url."""
    auth: str
    """16 bytes in base64url."""


class Rating(Model):
    """A user's rating after one game."""

    game_id: str
    at: datetime
    """When the game finished."""
    rating: int


class RecoveryCode(Model):
    """A code with which a user can sign in without their password."""

    code: str
    """The recovery code, which is never shown again. Whoever has it can sign in as you."""


class Report(Model):
    """A report that has been made."""

    id: str
    created_at: datetime


ScoringRule: TypeAlias = Literal["pot", "cards", "pips", "places"] | str
"""`pot`: the losers pay the winner. `cards` and `pips`: the losers score minus their cards or
their ranks. `places`: play goes on, and place `p` of `n` scores `n + 1 - 2p`. Chips move
only under `pot`.
"""

VariantRule: TypeAlias = Literal["standard", "shichi_narabe", "pai_qi"] | str
"""In `shichi_narabe` the sevens are laid first, and a seat has three passes to use as it likes
and busts on a fourth. Its `ace` defaults to `low`, and its `scoring` must be `places`. In
`pai_qi` nobody passes: a seat that cannot play discards a card face down, and scores minus
its discards by `pips` or `cards`.
"""

WrapRule: TypeAlias = Literal["none", "link", "tunnel"] | str
"""For `shichi_narabe` with the ace low. Once one side of a row is whole, the other can be built
inwards from its far end. With `link` it grows from both ends, and with `tunnel` only from
the far one.
"""

Scope: TypeAlias = Literal["read", "play", "stake", "webhooks"] | str
"""`read` your games, hands and chips; `play`; with `play`, `stake` chips and top them up;
manage `webhooks`.
"""


class StageSeed(Model):
    """The seed from which a stage's games were dealt. Its SHA-256 is the seed of the stage
    before.
    """

    stage: int
    seed: str
    """In hex."""


class Token(Model):
    """A personal token."""

    id: str
    name: str
    scopes: list[str]
    """Known values: `read`, `play`, `stake`, `webhooks`."""
    created_at: datetime
    expires_at: datetime | None
    """Null if it never expires."""
    token: str | None
    """Send this as `Authorization: Bearer …`. Shown only when the token is created."""


Visibility: TypeAlias = Literal["public", "private"] | str
"""A `private` game is seen only by those seated or invited."""


class Webhook(Model):
    """An address that notices are sent to."""

    id: str
    url: str
    format: str
    """Known values: `standard`, `slack`, `discord`, `text`, `web_push`."""
    types: list[str]
    """The types of notice that are sent to the webhook."""
    delay_seconds: int
    """How long a `your_turn` notice waits before it is sent."""
    enabled: bool
    """Whether notices are sent to the webhook. A webhook is disabled when its receiver answers
    that the address is gone, when deliveries have failed for three days, or when you change
    your password.
    """
    secret: str | None
    """The key for checking signatures. Shown only when the webhook is created."""


WebhookFormat: TypeAlias = Literal["standard", "slack", "discord", "text", "web_push"] | str
"""`standard`: the Notice as JSON. `slack` and `discord`: its sentence and link, as their
incoming webhooks take them. `text`: the sentence, with the link in `Click`, as ntfy takes
it. `web_push`: the Notice, encrypted to `keys`.
"""


class Layout(Model):
    """The four rows on the table. In Shichi Narabe a row may have gaps."""

    clubs: list[Card]
    diamonds: list[Card]
    hearts: list[Card]
    spades: list[Card]


class Move(Model):
    """A card played, a pass, or a discard."""

    seq: int
    """The `seq` of the event that recorded the move."""
    at: datetime
    round: int
    seat: int
    card: Card | None
    """Null for a pass or a discard."""
    discard: Card | None
    """The card that was discarded. Until the round ends, it is null for everyone but that
    seat's player.
    """
    face_down: bool
    """Whether the move was a discard."""
    by: str
    """Who made the move. Known values: `player`, `bot`, `autoplay`, `queue`, `timeout`."""


class SeatResult(Model):
    """How a round ended for one seat."""

    seat: int
    cards_left: list[Card]
    """The cards that the seat never played. In Pai Qi, these are the seat's discards."""
    passes: int
    place: int
    """The seat's place in the round: 1 plus the number of seats that scored more."""
    busted: bool
    """Whether the seat was put out for passing too often. If so, `cards_left` has the cards
    that it laid out.
    """
    score: int
    """What the seat won or lost, in points."""
    chips: int
    """What the seat won or lost, in chips."""


class MoveOption(Model):
    """One legal move, with the score that it is expected to give."""

    move: NewMove
    """The body to send, to make this move."""
    card: Card | None
    """The card that the move plays. Null for a pass or a discard."""
    expected_score: float
    """The seat's score for the round if it makes this move, in points."""
    standard_error: float
    """The sampling error of `expected_score`, since the search tried only some of the possible
    hidden hands.
    """


class You(Model):
    """The caller's own seat. Nobody else sees this."""

    seat: int
    hand: list[Card]
    """The cards that you hold."""
    legal: list[Card]
    """The cards that you may play. Empty unless it is your turn."""
    moves: list[NewMove]
    """Every legal move, as the body to send to `make_move`. Empty unless it is your turn. A
    client that chooses from these needs to know no rule.
    """
    my_turn: bool
    """Whether the game is waiting for your move."""
    discarded: list[Card]
    """The cards that you have discarded this round."""
    must_discard: bool
    """Whether it is your turn and you have no legal card, in Pai Qi."""
    must_pass: bool
    """Whether it is your turn and you have no legal card, in any variant but Pai Qi."""
    may_pass: bool
    """Whether it is your turn and a pass is legal. Always true when you must pass."""
    may_hint: bool
    """Whether you may ask for a hint: on your turn, at a table with no other person."""
    autoplay: str
    """Known values: `off`, `passes`, `forced`, `all`."""
    autoplay_reason: str | None
    """Why `autoplay` is on, if you did not choose it. Known values: `timeouts`."""
    queue: list[Card]
    """The cards that you have queued, in the order that you chose. They are played for you as
    they become legal.
    """


class AppPage(Model):
    """One page of a list."""

    items: list[App]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class BotAccount(Model):
    """A bot account, with its new token."""

    user: User
    token: str
    """A personal token for `read`, `play` and `webhooks`, shown this once. It does not expire."""


class DeviceRequest(Model):
    """The app that a device code belongs to, and what it asks for."""

    client_id: str
    name: str
    owner: User | None
    scopes: list[str]
    """Known values: `read`, `play`, `stake`, `webhooks`."""


class Grant(Model):
    """An app that may act for you, and what it may do."""

    client_id: str
    name: str
    owner: User | None
    scopes: list[str]
    """Known values: `read`, `play`, `stake`, `webhooks`."""
    created_at: datetime
    """When the app got the oldest of the tokens that it still has for you."""
    expires_at: datetime
    """When the app's newest token for you expires."""


class Invitation(Model):
    """An invitation that you have not accepted."""

    game_id: str
    game_name: str | None
    """What the host called the table. It can be any text."""
    host: User
    status: str
    """Known values: `open`, `declined`, `withdrawn`, `game_started`, `game_cancelled`."""
    removed: bool
    """Whether the host has removed you from the game, so that you can join only if they invite
    you again.
    """
    cancel_reason: str | None
    """Why the game was cancelled, if the status is `game_cancelled`."""


class Opponent(Model):
    """How you have done against one user, comparing your total scores in the finished games
    that you both played.
    """

    user: User
    games: int
    ahead: int
    """The number of games in which your total score was higher than this opponent's."""
    level: int
    behind: int


class PublicApp(Model):
    """An app, as anyone sees it."""

    client_id: str
    name: str
    """The app's name. The app's author chose it, and nobody has checked it."""
    owner: User | None
    """The user who registered the app. Null if the app is this server's own API reference."""
    default_redirect_uri: str | None
    """Where the user is sent back to if an authorization request has no `redirect_uri`. Null
    unless the app has exactly one redirect URI.
    """


class RankedStats(Model):
    """A user's Stats, with their place on the leaderboard."""

    rank: int
    """The user's place on the leaderboard, from 1. Equal ratings share a rank."""
    user: User
    rating: int
    """Starts near 1,500."""
    provisional: bool
    """Whether the rating is provisional, which it is until the user has played 10 rated games
    and met 10 different opponents in rated games. A bot account that has played 10 rated
    games against the server's bots needs no other opponents.
    """
    rated_games: int
    """Finished games that were `rated`."""
    games: int
    """Finished public games."""
    wins: int
    """How many of the games counted in `games` the user won, alone or in a tie."""
    rounds: int
    """How many rounds were played in the games counted in `games`."""
    score: int
    """The user's total score over the games counted in `games`, in points."""


class Seat(Model):
    """A taken seat, as everyone sees it."""

    seat: int
    """Numbered clockwise from 0."""
    user: User | None
    """Null for a bot."""
    bot: str | None
    """Null for a person. Known values: `easy`, `normal`, `expert`."""
    entropy: str | None
    """This seat's contribution to the shuffle."""
    left: bool
    """Whether the seat's player has left the game, so that the server plays for them."""
    forfeited: bool
    """Whether the seat's player left a tournament's game, or had timed out and never moved by
    the end of one. A bot account also forfeits a rated game against the server's bots if it
    leaves, times out or uses autoplay `all`. A player who forfeits earns no tournament
    points, cannot be among the game's `winners`, and is rated as last.
    """
    cards: int
    """How many cards the seat holds."""
    discards: int
    """How many cards the seat has discarded this round."""
    passes: int
    """How many times the seat has passed this round."""
    passes_left: int | None
    """How many more times the seat may pass and stay in this round. Null if there is no limit."""
    place: int | None
    """The seat's finishing place in this round, once the seat is out of the round."""
    busted: bool
    """Whether the seat is out of this round for passing too often."""
    laid_out: list[Card]
    """The cards that the seat laid on the table when it was put out for passing too often."""
    score: int
    """The seat's total score over the rounds that have ended, in points."""
    chips: int
    """The seat's total score over the rounds that have ended, in chips."""
    timeouts: int
    """How many of the seat's turns in this game have timed out."""
    rating_before: int | None
    """The player's rating just before the game finished. Null unless the game is rated and
    finished. Also null if version 0.1.0 of the server finished the game.
    """
    rating_after: int | None
    """The player's rating just after the game finished."""


class Standing(Model):
    """One entrant's place in the standings, counted from their finished games."""

    rank: int
    """The entrant's place, from 1. Entrants with equal points and equal score share a rank."""
    user: User
    points: int
    """In each game, the entrant earns 2 points for each seat whose total score they beat, and 1
    for each that they equalled. A game that they left, or in which they timed out and never
    moved, earns no points.
    """
    score: int
    """The sum of the entrant's total scores in their games. A game that they left, or in which
    they timed out and never moved, can lower this sum but cannot raise it.
    """
    games: int
    points_per_game: float
    """`points` divided by `games`, to two decimals, or 0 if the entrant has finished no game."""
    sits_out: bool
    """Whether they have asked to skip the next stage."""
    withdrawn: bool
    """Whether they have left, been removed, or missed too many games."""
    removed: bool
    """Whether the entrant was removed by the organiser, or was suspended or deleted before the
    tournament ended. A removed entrant keeps their rank, but cannot be a winner.
    """


class Stats(Model):
    """How a user has done over their finished games."""

    user: User
    rating: int | None
    """The user's rating, which starts near 1,500. Null before their first rated game."""
    rank: int | None
    """Their place on the leaderboard. Null unless they are among its first 10,000."""
    provisional: bool
    """Whether the rating is provisional, which it is until the user has played 10 rated games
    and met 10 different opponents in rated games. A bot account that has played 10 rated
    games against the server's bots needs no other opponents.
    """
    rated_games: int
    """Finished games that were `rated`."""
    games: int
    """How many public games the user has finished. Your own stats also count your private
    games.
    """
    wins: int
    """How many of the games counted in `games` the user won, alone or in a tie."""
    rounds: int
    """How many rounds were played in the games counted in `games`."""
    score: int
    """The user's total score over the games counted in `games`, in points."""


class UserPage(Model):
    """One page of a list."""

    items: list[User]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class Me(Model):
    """The caller: a User, with their chips."""

    id: str
    username: str
    """Unique without regard to case. A guest's is generated."""
    display_name: str
    """What others see you called."""
    guest: bool
    """Whether you play without having signed up."""
    bot: bool
    """Whether you are a bot account."""
    owner: str | None
    """Your owner's username, if you are a bot account."""
    created_at: datetime
    away_until: datetime | None
    """When you come back from time off. Null unless you are away."""
    away_days_left: int
    """How many more days of time off you may take. The limit is 30 days in any 365."""
    has_recovery_code: bool
    """Whether you have a recovery code that works."""
    email: str | None
    """Your email address, which is shown only to a session. For a personal token this is null,
    and the three other fields about email are false.
    """
    email_confirmed: bool
    """Whether the confirmation link that was mailed to your address has been followed."""
    email_notices: bool
    """Whether you want notices by email. Unsubscribing sets this to false."""
    email_refused: bool
    """Whether the mail server for your address has said that the mailbox does not exist. A
    refused address gets no notices until you set it again and confirm it.
    """
    time_zone: str | None
    """The IANA time zone in which notices and mails give times. Null means UTC."""
    language: str | None
    """The BCP 47 tag of the language for notices, mails and pages. If null, notices and mails
    are in English, and pages use the browser's language.
    """
    chips: Chips


class Schedule(Model):
    """When a league's stages begin."""

    days: list[Day]
    time: str
    """On the 24-hour clock, as `19:00`."""
    time_zone: str
    """An IANA name."""
    every_weeks: int
    """1 for every week, 2 for every other week, and so on."""


class ScheduleChoice(TypedDict):
    """When a league's stages begin. If a clock change skips the scheduled time, the stage
    begins later by the length of the skip. If a clock change repeats the time, the stage
    begins at the first occurrence.
    """

    days: Sequence[Day]
    time: str
    """On the 24-hour clock."""
    time_zone: str
    """An IANA name."""
    every_weeks: NotRequired[int | None]
    """2 for every other week, and so on. A week runs from Monday to Sunday."""


class DeliveryPage(Model):
    """One page of a list."""

    items: list[Delivery]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


PlayedTurn: TypeAlias = str | Discard
"""A card that was played, or one that was discarded."""


class VariantFacts(Model):
    """What sets a variant apart."""

    name: str
    """The name by which players know the variant."""
    rules: Rules
    """The variant's default rules. Their `variant` field is the variant's id."""
    scorings: list[str]
    """The values of `scoring` that the variant allows."""
    passes: int | None
    """How many passes a seat may use freely in each round. Null if the variant has no such
    allowance. If it has one, the rule `passes` can change the number.
    """
    discards: bool
    """Whether a seat with no playable card discards a card face down, in place of passing."""
    wraps: list[str]
    """The values of `wrap` that the variant allows when the ace is low."""


class LedgerPage(Model):
    """One page of a list."""

    items: list[LedgerEntry]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class Notice(Model):
    """What a webhook or an app's stream is sent. A notice says only that something happened, so
    read the game for its current state.
    """

    type: str
    """Known values: `your_turn`, `turn_expiring`, `turn_timed_out`, `invited`, `game_started`,
    `round_ended`, `game_finished`, `game_cancelled`, `tournament_finished`,
    `tournament_withdrawn`, `tournament_invited`, `stage_soon`, `ping`.
    """
    timestamp: datetime
    """When it happened."""
    data: NoticeData


class RatingPage(Model):
    """One page of a list."""

    items: list[Rating]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class RulesChoice(TypedDict):
    """House rules. A rule that is left out takes the variant's default, which `GET /v1/server`
    lists. A rule that the variant does not have is refused, but every variant accepts null
    and `wrap: "none"`.
    """

    ace: NotRequired[AceRule | None]
    opening: NotRequired[OpeningRule | None]
    scoring: NotRequired[ScoringRule | None]
    variant: NotRequired[VariantRule | None]
    wrap: NotRequired[WrapRule | None]
    passes: NotRequired[int | None]
    """In `shichi_narabe`, how many passes a seat has in a round. By default 3."""


class TokenPage(Model):
    """One page of a list."""

    items: list[Token]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class WebhookPage(Model):
    """One page of a list."""

    items: list[Webhook]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class MovePage(Model):
    """One page of a list."""

    items: list[Move]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class RoundResult(Model):
    """How a round ended."""

    round: int
    winner: int
    """The seat that came first. If several seats tie in Pai Qi, the one whose hand was empty
    first.
    """
    pot: int
    """The pot that the round's antes and passes paid into, in chips."""
    pot_points: int
    """The pot that the round's antes and passes paid into, in points. It is 0 unless the
    scoring is `pot`.
    """
    seats: list[SeatResult]


class Choice(Model):
    """One choice, judged by what its seat knew at the time."""

    seq: int
    """Its move's `seq`."""
    seat: int
    move: NewMove
    """The move that was made."""
    card: Card | None
    """The card that was played. Null for a pass or a discard."""
    options: list[MoveOption]
    """Every move that was legal, best first."""
    points_lost: float
    """How many points lower the move's expected score is than the best move's, or 0 if the
    search cannot tell the two moves apart.
    """


class Hint(Model):
    """The expert bot's estimates for your turn, made from only what you can see."""

    version: int
    """The `version` of the game that the hint was made for."""
    options: list[MoveOption]
    """Every legal move, best first."""


class GrantPage(Model):
    """One page of a list."""

    items: list[Grant]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class OpponentPage(Model):
    """One page of a list."""

    items: list[Opponent]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class Leaderboard(Model):
    """One page of the leaderboard."""

    items: list[RankedStats]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""
    marks: list[Mark]
    """The server's own bots with their fixed ratings, best first. Only the leaderboard of bot
    accounts has them, and it lists them all on every page. They take no `rank`.
    """


class StandingPage(Model):
    """One page of a list."""

    items: list[Standing]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class Session(Model):
    """A sign-in."""

    user: Me
    access_token: str
    """Send this as `Authorization: Bearer …`."""
    token_type: str
    """Always `Bearer`."""
    expires_in: int
    """How many seconds the access token is good for."""
    refresh_token: str
    """Exchange this within 90 days for a new access token and refresh token. For a guest with
    no recovery code or email address, this token is the only way back into the account.
    """


class Tournament(Model):
    """A tournament as the caller sees it."""

    id: str
    name: str
    """The tournament's name. It can be any text."""
    status: GameStatus
    visibility: str
    """Known values: `public`, `private`."""
    organiser: User
    invite_code: str | None
    """A code that lets anyone enter. Shown only to the organiser and the entrants, until the
    last stage begins.
    """
    table_size: int
    """How many seats each table has."""
    stages: int
    """How many stages the tournament has. Ending the tournament early lowers this number."""
    rounds: int
    """How many rounds each game has."""
    rules: Rules
    turn_seconds: int
    """How long a turn may take."""
    pairing: str
    """Known values: `swiss`, `mix`."""
    advance: str
    """Known values: `auto`, `manual`."""
    pool: str
    """Known values: `people`, `bots`."""
    max_players: int
    """How many entrants the tournament may have at once."""
    fill_tables: bool
    """Whether bots take every spare seat. If false, bots are added only to bring a table up to
    three players.
    """
    time_off: bool
    """Whether a player's turn clock stops while they are on time off."""
    schedule: Schedule | None
    """When the stages begin. Null unless the tournament is a league."""
    next_stage_at: datetime | None
    """When the next stage begins automatically, if that is known. In a league, the next stage
    is put off if the stage before is still in play at that time, and is skipped if fewer
    than two people would play.
    """
    season: int
    """From 1."""
    previous_id: str | None
    """The season before this one."""
    next_id: str | None
    """The season after this one, once it has been opened."""
    invited: list[User]
    """Those who have yet to answer an invitation. Empty for anyone but the organiser."""
    stage: int
    """The last stage that has begun, or 0."""
    players: int
    """How many have entered, and have not withdrawn."""
    games_in_play: int
    """How many of the current stage's games have yet to finish."""
    you: Entry | None
    """Null without a token."""
    winners: list[User]
    """The entrants at the top of the standings once the tournament is finished, apart from any
    who were removed or have no points.
    """
    commitment: str | None
    """The SHA-256 of the first stage's seed. This fixes the seeds of all the tournament's games
    before any player can give entropy. Null if version 0.2.0 of the server opened the
    tournament.
    """
    revealed: StageSeed | None
    """The seed of the last stage that has ended."""
    starts_at: datetime | None
    """When the first stage begins, unless the organiser begins it sooner."""
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    """When the tournament finished or was cancelled."""
    end_reason: str | None
    """Why the tournament ended before its last stage: `ended_by_organiser`, `organiser_left`,
    `too_few_entrants`, or `expired` after 60 days of waiting for a stage to begin. More
    reasons may be added. Null if the tournament has not ended early, or if version 0.2.0 of
    the server ended it.
    """


class Server(Model):
    """What a client needs to know of the server."""

    version: str
    public_url: str
    """The URL at which people reach the server, with no slash at the end. The links in notices
    begin with it.
    """
    vapid_public_key: str
    """The `applicationServerKey` for a push subscription, in base64url."""
    signup: str
    """Who may sign up. Known values: `open` to anyone, and `code` to those who send a
    `signup_code`.
    """
    email: bool
    """Whether the server sends email."""
    languages: list[str]
    """The BCP 47 tags of the languages in which the server offers notices, mails and pages.
    Problems are always in English.
    """
    variants: list[VariantFacts]
    """The variants that the server offers."""
    time_off_turn_seconds: int
    """A table allows time off by default if its turns are at least this long."""


class Event(Model):
    """Something that happened at a table. Everyone who can see the game sees the same events,
    except that the card of a `discard` is hidden from others until the round ends.
    """

    game_id: str
    seq: int
    """1, 2, 3… with no gaps."""
    at: datetime
    type: str
    """Known values: `game_created`, `player_joined`, `player_left`, `entropy_set`,
    `game_started`, `round_started`, `move`, `cards_laid`, `round_ended`, `game_finished`,
    `game_cancelled`.
    """
    round: int | None
    """The round that the event belongs to."""
    seat: int | None
    """The seat that joined, left, set its entropy, dealt, moved, laid cards or won."""
    user: User | None
    """The person who created the game, joined it or left it."""
    bot: str | None
    """The level of a bot that joined."""
    move: Move | None
    """Set for a `move`."""
    cards: list[Card] | None
    """The cards of a `cards_laid` event: a seat's sevens after the deal, or the seat's whole
    hand when it is put out for passing too often.
    """
    result: RoundResult | None
    """Set for a `round_ended`."""


class Game(Model):
    """A game as the caller sees it. Lists of cards are sorted by suit, then from low to high."""

    id: str
    name: str | None
    """What the host called the table. It can be any text."""
    status: GameStatus
    cancel_reason: str | None
    """Null unless it was cancelled. Known values: `host_left`, `expired`."""
    version: int
    """The `seq` of the game's last event."""
    visibility: str
    """Known values: `public`, `private`."""
    invite_code: str | None
    """A code that lets anyone join the game. Shown only to the host and seated players, while
    the game waits.
    """
    host: User
    host_plays: bool
    """Whether the host has a seat, which is then seat 0."""
    tournament_id: str | None
    """The tournament that the game is part of."""
    stage: int | None
    """The number of the tournament stage that the game is part of, from 1."""
    invited: list[User]
    """Those who have a seat kept for them and have yet to answer."""
    declined: list[User]
    """Those who turned an invitation down, and have not joined since."""
    players: int
    """How many seats the table has."""
    open_seats: int
    """How many seats anyone may take now. Seats that are kept for invited players are not
    counted.
    """
    rounds: int
    """How many rounds the game has, or with a `target` the most that it may have."""
    target: int | None
    """If set, the game ends once a seat's total score reaches `target`. Under `cards` and
    `pips` scoring, it ends once a total falls to minus `target`.
    """
    stake: int
    """How many chips a point is worth."""
    turn_seconds: int
    """How long a turn may take."""
    time_off: bool
    """Whether someone who has taken time off has their turn's clock stopped until their
    `away_until`.
    """
    quick_match: bool
    """Whether a quick match opened the game. If the host of a quick match's game leaves, the
    next person waiting becomes host.
    """
    preset: bool
    """Whether the host chose the cards."""
    rated: bool
    """Whether the game counts towards ratings. This is settled when the game starts. While the
    game waits, this says whether it could be rated.
    """
    unrated_reason: str | None
    """Why the game is not rated. Known values: `chosen` by the host, `private`, `preset`,
    `bots` (unless a bot account plays the marks of its ladder), `guests`, `mixed` people and
    bot accounts, bot accounts of the `same_owner`, and `pair_limit`: two of its players have
    begun 10 rated games together in the last 24 hours, or 100 if they are bot accounts.
    """
    rules: Rules
    commitments: list[str]
    """For each round, the SHA-256 of the hex text of the round's secret seed. Empty for a
    preset game.
    """
    seats: list[Seat]
    """The taken seats, in turn order."""
    round: int | None
    """The number of the round in play, from 1, or else of the last round played. Null before
    the first deal.
    """
    dealer: int | None
    """The seat that dealt this round."""
    turn: Turn | None
    """Null unless a round is being played."""
    layout: Layout
    playable: list[Card]
    """Every card that could be added to the layout now, no matter who holds it or whether it
    has been discarded. Empty unless someone has the turn.
    """
    pot: int
    """This round's antes and passes, in chips."""
    pot_points: int
    """This round's antes and passes, in points."""
    hold: int
    """The chips that a seat here sets aside for the rounds still to be played."""
    you: You | None
    """Null unless the caller has a seat."""
    last_result: RoundResult | None
    """The latest round that has ended."""
    winners: list[int]
    """The seats with the highest total, apart from any that have `forfeited`, once the game is
    finished.
    """
    rematch_id: str | None
    """The game that follows this one, once someone has asked for a rematch."""
    created_at: datetime
    updated_at: datetime
    """When anything public last changed."""
    expires_at: datetime | None
    """When the game will be cancelled if it is still waiting."""
    starts_at: datetime | None
    """When bots will take the empty seats, while a game with `fill_after_seconds` waits."""
    started_at: datetime | None
    finished_at: datetime | None
    """When the game finished or was cancelled."""


class Round(Model):
    """One deal. Its hands and seed become public when it ends."""

    round: int
    """Its number, from 1."""
    dealer: int
    """The seat that dealt."""
    your_hand: list[Card] | None
    """The caller's hand as it was dealt. Null unless they have a seat."""
    hands: list[list[Card]] | None
    """Each seat's hand as it was dealt. Null until the round ends."""
    seed: str | None
    """The secret that the round's cards were shuffled with, in hex. Null until the round ends,
    and always null for a preset deal.
    """
    result: RoundResult | None
    """Null until the round ends."""


class Analysis(Model):
    """An analysis of an ended round."""

    round: int
    choices: list[Choice]
    """Every turn that had more than one legal move, oldest first."""


class TournamentPage(Model):
    """One page of a list."""

    items: list[Tournament]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class EventPage(Model):
    """One page of a list."""

    items: list[Event]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class GamePage(Model):
    """One page of a list."""

    items: list[Game]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""


class Record(Model):
    """The full record of a finished game."""

    game: Game
    """The finished game. Its `you` is always null."""
    rounds: list[Round]
    moves: list[Move]


class RoundPage(Model):
    """One page of a list."""

    items: list[Round]
    next_cursor: str | None
    """Pass this as `cursor` to get the next page. Null on the last one."""
