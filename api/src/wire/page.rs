use serde::Serialize;
use utoipa::ToSchema;

use super::cursor::encode_cursor;
use super::games::chips::LedgerEntry;
use super::history::stats::{Opponent, Rating};
use super::{
    App, Delivery, Event, Game, Grant, Move, Round, Standing, Token, Tournament, User, Webhook,
};
use crate::service::Page;

/// Declares a named page type for each list, because client generators handle a generic type poorly.
macro_rules! pages {
    ($($name:ident of $item:ident;)+) => {$(
        /// One page of a list.
        #[derive(Serialize, ToSchema)]
        pub struct $name {
            items: Vec<$item>,
            /// Pass this as `cursor` to get the next page. Null on the last one.
            next_cursor: Option<String>,
        }

        impl<T: Into<$item>, K: Serialize> From<Page<T, K>> for $name {
            fn from(Page { items, next }: Page<T, K>) -> Self {
                let items = items.into_iter().map(Into::into).collect();
                Self { items, next_cursor: next.as_ref().map(encode_cursor) }
            }
        }
    )+};
}

pages! {
    GamePage of Game;
    MovePage of Move;
    EventPage of Event;
    RoundPage of Round;
    LedgerPage of LedgerEntry;

    TournamentPage of Tournament;
    StandingPage of Standing;
    TokenPage of Token;
    OpponentPage of Opponent;
    RatingPage of Rating;
    AppPage of App;
    GrantPage of Grant;
    UserPage of User;
    WebhookPage of Webhook;
    DeliveryPage of Delivery;
}
