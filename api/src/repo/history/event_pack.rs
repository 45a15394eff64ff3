//! The binary format in which events are stored. Every later version of the program must be able to
//! read what this version wrote.
//!
//! A pack is a sequence of events with no header, so packs can be concatenated. Each event is its
//! time, as six bytes of Unix milliseconds, then its type, and then its own fields.
//!
//! A move that follows an event of the same round has a short form instead, usually of four bytes.
//! The first byte holds the `SHORT_MOVE` bit, the `MovedBy` and the seat. The second is the card.
//! The rest are the milliseconds since the previous event.

use bytes::{Buf, BufMut};
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{EndedRound, Event, EventKind, EventType, MovedBy, Occupant};
use sevens_domain::{Card, Entropy, Move, Seat, Time};
use uuid::Uuid;

const TIME_BYTES: usize = 6;
/// The byte that means "no value". It is written in place of the card for a pass, the bot level for a person,
/// and the entropy's length when no entropy was given.
const NONE: u8 = u8::MAX;

/// Added to a card's index in a move that discards it.
const FACE_DOWN: u8 = 0x40;
/// Marks the first byte of a move in the short form. A full event begins with its time, whose first byte
/// never has this bit set.
const SHORT_MOVE: u8 = 0x80;
/// A bit that is set in a short-form move if the time since the previous event takes four bytes instead of
/// two.
const LONG_DELAY: u8 = 0x40;

// A value is stored as its index in one of these lists, so a new value must go at the end.
const TYPES: [EventType; EventType::ALL.len()] = [
    EventType::GameCreated,
    EventType::PlayerJoined,
    EventType::PlayerLeft,
    EventType::EntropySet,
    EventType::GameStarted,
    EventType::RoundStarted,
    EventType::Moved,
    EventType::RoundEnded,
    EventType::GameFinished,
    EventType::GameCancelled,
    EventType::CardsLaid,
];
const MOVERS: [MovedBy; MovedBy::ALL.len()] =
    [MovedBy::Player, MovedBy::Bot, MovedBy::Autoplay, MovedBy::Queue, MovedBy::Timeout];
const BOTS: [BotLevel; BotLevel::ALL.len()] = [BotLevel::Easy, BotLevel::Normal, BotLevel::Expert];

/// Appends consecutive events to a pack.
pub fn encode<'a>(events: impl IntoIterator<Item = &'a Event>, pack: &mut Vec<u8>) {
    let mut previous: Option<&Event> = None;
    for event @ Event { at, kind, .. } in events {
        let delay = (previous.replace(event))
            .filter(|previous| previous.kind.round() == kind.round())
            .and_then(|it| u32::try_from(at.timestamp_millis() - it.at.timestamp_millis()).ok());
        if let (&EventKind::Moved { seat, choice, by, .. }, Some(delay)) = (kind, delay) {
            let (flag, length) = if delay > u16::MAX.into() { (LONG_DELAY, 4) } else { (0, 2) };
            pack.push(SHORT_MOVE | flag | place(&MOVERS, &by) << 3 | seat.index() as u8);
            pack.push(move_byte(choice));
            pack.put_uint(delay.into(), length);
        } else {
            pack.put_int(at.timestamp_millis(), TIME_BYTES);
            pack.push(place(&TYPES, &kind.event_type()));
            encode_fields(kind, pack);
        }
    }
}

const fn move_byte(choice: Move) -> u8 {
    match choice {
        Move::Play(card) => card.index() as u8,
        Move::Pass => NONE,
        Move::Discard(card) => FACE_DOWN + card.index() as u8,
    }
}

fn encode_fields(kind: &EventKind, pack: &mut Vec<u8>) {
    match *kind {
        EventKind::GameCreated { host } => pack.extend(host.as_bytes()),
        EventKind::PlayerJoined { seat, occupant, ref entropy } => {
            pack.extend([seat.index() as u8, occupant.bot().map_or(NONE, |it| place(&BOTS, &it))]);
            pack.extend(occupant.person().iter().flat_map(Uuid::as_bytes));
            encode_entropy(entropy.as_ref(), pack);
        }
        EventKind::PlayerLeft { seat, player } => {
            pack.push(seat.index() as u8);
            pack.extend(player.as_bytes());
        }
        EventKind::EntropySet { seat, ref entropy } => {
            pack.push(seat.index() as u8);
            encode_entropy(entropy.as_ref(), pack);
        }
        EventKind::RoundStarted { round, dealer } => pack.extend([round, dealer.index() as u8]),
        EventKind::Moved { round, seat, choice, by } => {
            pack.extend([round, seat.index() as u8, move_byte(choice), place(&MOVERS, &by)]);
        }
        EventKind::CardsLaid { round, seat, cards } => {
            pack.extend([round, seat.index() as u8]);
            pack.put_u64(cards.bits());
        }
        // Only the round's number is encoded, because the round's result is stored in the `rounds`
        // table.
        EventKind::RoundEnded { round, .. } => pack.push(round),
        EventKind::GameStarted | EventKind::GameFinished | EventKind::GameCancelled => {}
    }
}

fn encode_entropy(entropy: Option<&Entropy>, pack: &mut Vec<u8>) {
    let text = entropy.map(Entropy::as_str);
    pack.push(text.map_or(NONE, |text| text.len() as u8));
    pack.extend(text.unwrap_or_default().as_bytes());
}

fn place<T: PartialEq>(list: &[T], value: &T) -> u8 {
    list.iter().position(|it| it == value).expect("each list has every value") as u8
}

/// Decodes a pack whose last event is numbered `last_seq`. `rounds` must include every round that
/// ends in the pack. Returns `None` if the pack is damaged.
pub fn decode(pack: &[u8], last_seq: u32, rounds: &[EndedRound]) -> Option<Vec<Event>> {
    let (mut reader, mut events) = (Reader(pack), vec![]);
    while let Some(first) = reader.0.first() {
        events.push(if first & SHORT_MOVE == 0 {
            let at = Time::from_timestamp_millis(reader.0.try_get_int(TIME_BYTES).ok()?)?;
            (at, reader.event(rounds)?)
        } else {
            reader.short_move(events.last()?)?
        });
    }
    let first_seq = (last_seq + 1).checked_sub(events.len() as u32)?;
    Some((first_seq..).zip(events).map(|(seq, (at, kind))| Event { seq, at, kind }).collect())
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn event(&mut self, rounds: &[EndedRound]) -> Option<EventKind> {
        Some(match self.one_of(&TYPES)? {
            EventType::GameCreated => EventKind::GameCreated { host: self.user()? },
            EventType::PlayerJoined => EventKind::PlayerJoined {
                seat: self.seat()?,
                occupant: match self.byte()? {
                    NONE => Occupant::Person(self.user()?),
                    level => Occupant::Bot(*BOTS.get(usize::from(level))?),
                },
                entropy: self.entropy()?,
            },
            EventType::PlayerLeft => {
                EventKind::PlayerLeft { seat: self.seat()?, player: self.user()? }
            }
            EventType::EntropySet => {
                EventKind::EntropySet { seat: self.seat()?, entropy: self.entropy()? }
            }
            EventType::GameStarted => EventKind::GameStarted,
            EventType::RoundStarted => {
                EventKind::RoundStarted { round: self.byte()?, dealer: self.seat()? }
            }
            EventType::Moved => EventKind::Moved {
                round: self.byte()?,
                seat: self.seat()?,
                choice: self.choice()?,
                by: self.one_of(&MOVERS)?,
            },
            EventType::CardsLaid => EventKind::CardsLaid {
                round: self.byte()?,
                seat: self.seat()?,
                cards: self.0.try_get_u64().ok()?.try_into().ok()?,
            },
            EventType::RoundEnded => {
                let round = self.byte()?;
                let ended = rounds.iter().find(|ended| ended.number == round)?;
                EventKind::RoundEnded { round, result: ended.result.clone() }
            }
            EventType::GameFinished => EventKind::GameFinished,
            EventType::GameCancelled => EventKind::GameCancelled,
        })
    }

    fn short_move(&mut self, (time, previous): &(Time, EventKind)) -> Option<(Time, EventKind)> {
        let (first, choice) = (self.byte()?, self.choice()?);
        let (by, seat) =
            (*MOVERS.get(usize::from(first >> 3 & 7))?, Seat::new(usize::from(first & 7))?);
        let delay = self.0.try_get_uint(if first & LONG_DELAY == 0 { 2 } else { 4 }).ok()?;
        let at = Time::from_timestamp_millis(time.timestamp_millis() + delay as i64)?;
        Some((at, EventKind::Moved { round: previous.round()?, seat, choice, by }))
    }

    fn choice(&mut self) -> Option<Move> {
        match self.byte()? {
            NONE => Some(Move::Pass),
            byte @ FACE_DOWN.. => Card::from_index((byte - FACE_DOWN).into()).map(Move::Discard),
            index => Card::from_index(index.into()).map(Move::Play),
        }
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.try_get_u8().ok()
    }

    fn one_of<T: Copy>(&mut self, list: &[T]) -> Option<T> {
        list.get(usize::from(self.byte()?)).copied()
    }

    fn seat(&mut self) -> Option<Seat> {
        Seat::new(self.byte()?.into())
    }

    fn user(&mut self) -> Option<Uuid> {
        self.0.try_get_u128().ok().map(Uuid::from_u128)
    }

    fn entropy(&mut self) -> Option<Option<Entropy>> {
        Some(match self.byte()? {
            NONE => None,
            length => Some(str::from_utf8(self.0.split_off(..length.into())?).ok()?.parse().ok()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_stored_as_these_bytes_and_a_pack_that_is_cut_short_is_refused() {
        let (seat, user) = (Seat::new(2).unwrap(), Uuid::from_u128(7));
        let id = "00000000000000000000000000000007";
        let joined = |occupant, entropy| EventKind::PlayerJoined { seat, occupant, entropy };
        let moved = |choice, by| EventKind::Moved { round: 3, seat, choice, by };
        let cases = [
            (EventKind::GameCreated { host: user }, format!("00{id}")),
            (joined(Occupant::Person(user), "hi".parse().ok()), format!("0102ff{id}026869")),
            (joined(Occupant::Bot(BotLevel::Expert), None), "010202ff".into()),
            (EventKind::PlayerLeft { seat, player: user }, format!("0202{id}")),
            (EventKind::EntropySet { seat, entropy: "".parse().ok() }, "030200".into()),
            (EventKind::GameStarted, "04".into()),
            (EventKind::RoundStarted { round: 3, dealer: seat }, "050302".into()),
            (moved(Move::Play("7D".parse().unwrap()), MovedBy::Queue), "0603021203".into()),
            (moved(Move::Pass, MovedBy::Timeout), "060302ff04".into()),
            (moved(Move::Discard("7D".parse().unwrap()), MovedBy::Bot), "0603025201".into()),
            (
                EventKind::CardsLaid { round: 3, seat, cards: "2C 7D".parse().unwrap() },
                "0a03020000000000040001".into(),
            ),
            (EventKind::GameFinished, "08".into()),
            (EventKind::GameCancelled, "09".into()),
        ];
        for (kind, fields) in cases {
            let at = Time::from_timestamp_millis(0x0102_0304_0506).unwrap();
            let events = vec![Event { seq: 9, at, kind }];
            let mut pack = vec![];
            encode(&events, &mut pack);

            assert_eq!(hex::encode(&pack), format!("010203040506{fields}"));
            assert_eq!(decode(&pack, 9, &[]), Some(events));
            assert_eq!(decode(&pack[..pack.len() - 1], 9, &[]), None);
        }
    }

    #[test]
    fn a_move_is_short_only_after_an_event_of_its_round_and_within_49_days() {
        let seat = Seat::new(7).unwrap();
        let moved =
            |round| EventKind::Moved { round, seat, choice: Move::Pass, by: MovedBy::Timeout };
        let cases = [
            (3, 0xffff, "a7ffffff"),
            (3, 0x1_0000, "e7ff00010000"),
            (3, 0x1_0000_0000, "000100000000060307ff04"),
            (4, 1, "000000000001060407ff04"),
        ];
        for (round, delay, bytes) in cases {
            let at = |millis| Time::from_timestamp_millis(millis).unwrap();
            let first = Event { seq: 8, at: at(0), kind: moved(3) };
            let (events, mut pack) =
                (vec![first, Event { seq: 9, at: at(delay), kind: moved(round) }], vec![]);
            encode(&events, &mut pack);
            assert_eq!(hex::encode(&pack[11..]), bytes);
            assert_eq!(decode(&pack, 9, &[]), Some(events));
        }
    }
}
