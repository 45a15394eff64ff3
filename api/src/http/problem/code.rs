//! Every error code, with its status and what a client should do about it.

use actix_web::http::StatusCode;

macro_rules! codes {
    ($($name:ident $word:literal $status:literal $title:literal $advice:literal)+) => {
        sevens_domain::keywords! {
            pub enum Code { $($name = $word,)+ }
        }

        impl Code {
            const fn facts(self) -> (u16, &'static str, &'static str) {
                match self { $(Self::$name => ($status, $title, $advice),)+ }
            }
        }
    };
}

codes! {
    MalformedRequest "malformed_request" 400 "Malformed request"
        "Send a JSON object as the body. The detail says where reading it went wrong."
    Unauthenticated "unauthenticated" 401 "Not signed in"
        "Send `Authorization: Bearer` with a live token. If you did, sign in again."
    TokenExpired "token_expired" 401 "Token expired"
        "Get a new access token from `POST /v1/sessions/refresh`, sending no `Authorization` header, and repeat the request. A personal token cannot be refreshed: create another."
    InvalidCredentials "invalid_credentials" 401 "Wrong credentials"
        "Check the username and the password, or the code. A mailed code works only once, and not for long."
    NotSeated "not_seated" 403 "Not seated"
        "Join the game or the tournament first. Someone who has left a game cannot act in it again."
    NotHost "not_host" 403 "Not the host"
        "Ask the game's `host`, or the tournament's `organiser`, to do it."
    InsufficientScope "insufficient_scope" 403 "Insufficient scope"
        "Use a personal token with the scope that the detail names. Changing the account and managing tokens need a session, and making an app or a bot account needs a registered user."
    Suspended "suspended" 403 "Suspended"
        "Ask whoever runs the server. If they lift the suspension, the same tokens work again."
    SignupClosed "signup_closed" 403 "Sign-up closed"
        "Send `signup_code`: the server's code, or the invite code of a waiting game or an open tournament."
    NotFound "not_found" 404 "Not found"
        "Check the path. A private game is not found by anyone who is neither seated nor invited."
    MethodNotAllowed "method_not_allowed" 405 "Method not allowed"
        "Use one of the methods in the `Allow` header."
    UsernameTaken "username_taken" 409 "Username taken"
        "Choose another name. Names that differ only in letter case are the same."
    AlreadyRegistered "already_registered" 409 "Already registered"
        "Nothing: only a guest needs to register."
    AlreadySeated "already_seated" 409 "Already seated"
        "Nothing: you are in the game. Read it to find your seat."
    GameNotWaiting "game_not_waiting" 409 "Game not waiting"
        "The game has started or ended. Read it again, or choose another table."
    SeatsReserved "seats_reserved" 409 "Seats reserved"
        "The seats are kept for other players, or you have been removed. Choose another table with `open_seats`, or open one."
    NotEnoughPlayers "not_enough_players" 409 "Not enough players"
        "Wait for more players, or start with `fill_with`."
    GameNotActive "game_not_active" 409 "Game not active"
        "Read the game: it is still waiting, or it has ended."
    VersionConflict "version_conflict" 409 "Version conflict"
        "The game has moved on. Read it again and decide again; an earlier try of yours may have gone through."
    NotYourTurn "not_your_turn" 409 "Not your turn"
        "Wait until `you.my_turn` is true."
    CardNotInHand "card_not_in_hand" 409 "Card not in hand"
        "Choose a card from `you.hand`."
    CardNotPlayable "card_not_playable" 409 "Card not playable"
        "Choose a move from `you.moves`."
    MustPlay "must_play" 409 "You must play"
        "Play a card from `you.legal`: you may pass only when `you.may_pass` is true, and discard only when `you.must_discard` is."
    MustDiscard "must_discard" 409 "You must discard"
        "Nobody passes in Pai Qi. Send a card from `you.hand` as `discard`."
    InsufficientChips "insufficient_chips" 409 "Not enough chips"
        "Choose a lower stake or fewer rounds, or finish a game to release its hold."
    TopUpUnavailable "top_up_unavailable" 409 "Top-up unavailable"
        "Only a balance under 1,000 can be topped up, once in 24 hours."
    NotFinished "not_finished" 409 "Not finished"
        "Wait until the game, the season, or the round to analyse, has been played to its end."
    NotPractice "not_practice" 409 "Not a practice table"
        "Open an unrated game with bots in all the other seats, or ask for the analysis of the round once it has ended."
    TournamentClosed "tournament_closed" 409 "Tournament closed"
        "It has ended, is full, has begun its last stage, or already has a next season. Read it to see which."
    StageInPlay "stage_in_play" 409 "Stage in play"
        "Wait until the tournament's `games_in_play` is 0."
    EmailUnavailable "email_unavailable" 409 "Email unavailable"
        "This server sends no email, as `email` in `GET /v1/server` says. Use a recovery code, a push or a webhook."
    LimitReached "limit_reached" 409 "Limit reached"
        "The detail names the limit. Finish or remove something, then try again."
    BodyTooLarge "body_too_large" 413 "Body too large"
        "Keep the body within 64 KiB."
    InvalidField "invalid_field" 422 "Invalid field"
        "Correct the field, query parameter or header that `field` names. The detail says what it accepts."
    IdempotencyKeyReused "idempotency_key_reused" 422 "Idempotency key reused"
        "Make a new key for each new request, and reuse one only to repeat its request exactly."
    RateLimited "rate_limited" 429 "Too many requests"
        "Wait for `Retry-After` seconds and try again. The detail names the limit."
    InternalError "internal_error" 500 "Internal error"
        "The fault is the server's. Tell whoever runs it."
    Unavailable "unavailable" 503 "Unavailable"
        "Wait for `Retry-After` seconds and try again. A write may have gone through, so repeat it with the same `Idempotency-Key`."
}

impl Code {
    pub fn status(self) -> StatusCode {
        StatusCode::from_u16(self.facts().0).expect("the table holds only real statuses")
    }

    pub const fn title(self) -> &'static str {
        self.facts().1
    }

    pub const fn advice(self) -> &'static str {
        self.facts().2
    }
}
