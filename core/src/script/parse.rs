//! A script's lines, as `docs/scripting.md` describes them.

use std::str::FromStr;

use crate::limits::TYPED_BYTES;
use crate::referee::Order;
use crate::rules::{BotLevel, Card, DealSize, Decks, Rank, RuleSet, Rules};
use crate::session::Command;
use crate::wire::{ClaimId, Creature, Hunch, MemberId, Options, Request, Situation, typed_digit};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    Blank,
    Quit,
    /// To the question that the script was last shown.
    Answer(bool),
    Command(Command),
}

/// Lower case, with the digits, letters and separators of other keyboards made plain.
fn plain(typed: char) -> char {
    match typed {
        ',' | '\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}' => ' ',
        '！'..='～' => char::from_u32(u32::from(typed) - 0xFEE0).map_or(typed, plain),
        _ if typed.is_ascii() => typed.to_ascii_lowercase(),
        _ => {
            typed_digit(typed).filter(|_| typed.is_numeric()).map_or(typed, |digit| char::from(b'0' + digit))
        }
    }
}

fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

fn rank_of(word: &str) -> Option<Rank> {
    Rank::all().find(|rank| rank.symbol().eq_ignore_ascii_case(word))
}

fn switch(word: &str) -> Option<bool> {
    ["off", "on"].iter().position(|state| *state == word).map(|state| state == 1)
}

impl Line {
    /// Seats and turns are read as they stand in `situation`.
    pub fn parse(line: &str, situation: Option<Situation<'_>>) -> Option<Self> {
        let line: String = Some(line).filter(|line| line.len() <= TYPED_BYTES)?.chars().map(plain).collect();
        let words: Vec<&str> = line.split_whitespace().collect();
        let seat = |word: &str| {
            let member = situation.and_then(|situation| situation.roster.seats.get(number::<usize>(word)?));
            number::<usize>(word).map(|_| member.map_or(MemberId(u32::MAX), |member| member.id))
        };
        let request = |request| Self::Command(Command::Request(request));
        let order = |order| Self::Command(Command::Order(order));
        let turn = situation.map_or(ClaimId(0), |situation| situation.view.turn_id);
        let play = |verb, cards: &[&str], rank| {
            let cards = cards.iter().map(|card| Card::from_str(card).ok()).collect::<Option<_>>()?;
            Some(request(match verb {
                "queue" => Request::Queue { turn, cards, rank },
                _ => Request::Play { turn, cards, rank },
            }))
        };
        let rules = situation.map(|situation| situation.roster.options.rules).unwrap_or_default();
        Some(match words[..] {
            [] => Self::Blank,
            ["quit"] => Self::Quit,
            ["takeover"] => Self::Command(Command::TakeOver),
            ["follow"] => Self::Command(Command::Follow(None)),
            ["yes"] => Self::Answer(true),
            ["no"] => Self::Answer(false),
            [answer @ ("yes" | "no"), id] => {
                order(Order::Decide { question: number(id)?, yes: answer == "yes" })
            }
            ["address", address] => Self::Command(Command::Prefer(address.parse().ok()?)),
            ["withdraw"] => Self::Command(Command::Withdraw),
            ["afresh"] => Self::Command(Command::StartAfresh),
            // `as` is also the ace of spades, but no card is written as a bare rank.
            [verb @ ("play" | "queue"), ref cards @ .., "as", rank] if rank_of(rank).is_some() => {
                play(verb, cards, rank_of(rank))?
            }
            [verb @ ("play" | "queue"), ref cards @ ..] => play(verb, cards, None)?,
            ["unqueue"] => request(Request::Unqueue(turn)),
            ["hunch", id, "true"] => request(Request::Hunch(ClaimId(number(id)?), Hunch::True)),
            ["hunch", id, "fishy"] => request(Request::Hunch(ClaimId(number(id)?), Hunch::Fishy)),
            ["skip"] => request(Request::Skip(turn)),
            ["ready", state] => request(Request::Ready(switch(state)?)),
            ["gloat"] => request(Request::Gloat),
            ["creature", name] => request(Request::Creature(Creature::named(name)?)),
            ["bull", id] => request(Request::Bull(ClaimId(number(id)?))),
            ["pass", id] => request(Request::Pass(ClaimId(number(id)?))),
            ["nudge"] => request(Request::Nudge),
            ["auto", state] => request(Request::PlayForMe(switch(state)?)),
            ["sitout", state] => request(Request::SitOut(switch(state)?)),
            ["claim", index] => request(Request::AskForSeat(seat(index)?)),
            _ => order(match words[..] {
                ["start"] => Order::Start,
                ["rematch"] => Order::Rematch,
                ["end"] => Order::BackToLobby,
                ["standin", index] => Order::StandIn(seat(index)?),
                ["handover", index] => Order::HandOver(seat(index)?),
                ["remove", index] => Order::Remove(seat(index)?),
                ["move", index, place] => Order::MoveSeat(seat(index)?, number(place)?),
                ["addbot"] => Order::AddBot(None),
                ["addbot", name] => {
                    Order::AddBot(Some(BotLevel::ALL.into_iter().find(|level| level.name() == name)?))
                }
                ["decks", "auto"] => Order::SetDecks(Decks::Auto),
                ["decks", "1"] => Order::SetDecks(Decks::One),
                ["decks", "2"] => Order::SetDecks(Decks::Two),
                ["rules", name] | ["rules", name, "anyway"] => {
                    let set = RuleSet::ALL
                        .into_iter()
                        .find(|set| set.name() == name.replace("neighbors", "neighbours"))?;
                    Order::SetRules(Rules { set, ..rules })
                }
                ["deal", name] | ["deal", name, "anyway"] => {
                    let deal = DealSize::ALL.into_iter().find(|deal| deal.name() == name)?;
                    Order::SetRules(Rules { deal, ..rules })
                }
                ["match", wins] | ["match", wins, "anyway"] => {
                    Order::SetMatch(number(wins).filter(|&wins| wins <= Options::LONGEST_MATCH)?)
                }
                ["series", games] => {
                    Order::SetSeries(number(games).filter(|&games| games <= Options::LONGEST_SERIES)?)
                }
                ["screens", "off"] => Order::DismissScreens,
                ["hold", seconds] => {
                    let ms = (number::<f64>(seconds)? * 1000.0).ceil();
                    (0.0..=Options::LONGEST_TIME_TO_CALL_MS.into())
                        .contains(&ms)
                        .then_some(Order::SetTimeToCall(ms as u32))?
                }
                ["drop", index] => Order::Drop(seat(index)?),
                ["browsers", state] => Order::Browsers(switch(state)?),
                ["lock"] => Order::Lock(true),
                ["unlock"] => Order::Lock(false),
                ["newcode"] => Order::NewCode,
                _ => return None,
            }),
        })
    }
}
