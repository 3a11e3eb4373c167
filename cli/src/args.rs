//! The command line.

use clap::builder::{NonEmptyStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};
use deckhand_core::{Action, BotLevel, Config, Day, DealSize, Decks, FaceKind, RuleSet};

use crate::arena::ArenaOptions;
use crate::system;

const LONGEST_HOLD_SECONDS: f64 = 3600.0;
const SET_BY_THE_DAY: [&str; 7] =
    ["decks", "bots", "bot_level", "rules", "deal", "match_wins", "series_games"];

#[derive(Debug, Parser)]
#[command(name = "deckhand", version, about, after_help = "With no command, Deckhand opens its home screen.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for every command")]
    pub device: DeviceOptions,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Play(Opening),
    /// Print this device's games and wins as JSON
    Record,
    /// Play bots against each other and print their shares of the wins
    Arena(ArenaOptions),
    /// Print a script that completes commands in your shell
    Completions { shell: clap_complete::Shell },
}

/// The commands that lead straight to a table.
#[derive(Debug, Subcommand)]
pub(crate) enum Opening {
    /// Open a table that others can join
    Host(TableOptions),
    /// Take a seat, or take back this device's seat
    Join {
        /// The table's six digits, or its link in quotes
        #[arg(value_name = "CODE-OR-LINK", required = true)]
        code: Vec<String>,
    },
    /// Play against bots, with no network at all
    Practice {
        /// Play the deal of a day, which is the same for everyone [default: today's]
        #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = SET_BY_THE_DAY)]
        daily: Option<Option<Day>>,
        #[command(flatten)]
        table: TableOptions,
    },
    /// Return to the table that this device last hosted or sat at
    Resume,
}

#[derive(Debug, Args)]
pub(crate) struct DeviceOptions {
    /// Your name at the table
    #[arg(long, global = true)]
    name: Option<String>,
    /// Read commands and write JSON, one a line, instead of drawing the game
    #[arg(long, global = true)]
    pub json: bool,
    /// Where this device keeps its key, saved table and log. One directory is one device
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    data_dir: Option<String>,
    /// Stay on this computer: 127.0.0.1 and no multicast
    #[arg(long, global = true)]
    loopback: bool,
    /// Let in browsers that have the link without asking first
    #[arg(long, global = true)]
    browsers: bool,
    /// A language such as en, es, fr or de [default: the system's]
    #[arg(long, global = true, value_name = "TAG", value_parser = language_tag)]
    lang: Option<String>,
    /// For tests: fix the deals and the bots' choices at any table that this device comes to host
    #[arg(long, global = true, value_name = "N", hide = true)]
    seed: Option<u64>,
}

#[derive(Debug, Args)]
pub(crate) struct TableOptions {
    /// How many decks. Auto is one up to five players or for a quick deal, and otherwise two
    #[arg(long, ignore_case = true, value_parser = decks())]
    decks: Option<Decks>,
    /// Seat this many bots, 0 to 9
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u8).range(..=9))]
    bots: Option<u8>,
    /// How well the bots play
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = bot_level())]
    bot_level: Option<BotLevel>,
    /// The time to call, such as 4 or 0.5. Zero also removes every other pause
    #[arg(long = "hold", value_name = "SECONDS", allow_negative_numbers = true, value_parser = hold_ms)]
    hold_ms: Option<u32>,
    /// Which ranks may be claimed
    #[arg(long, ignore_case = true, value_parser = rules())]
    rules: Option<RuleSet>,
    /// Deal every card, or a few each
    #[arg(long, ignore_case = true, value_parser = deal())]
    deal: Option<DealSize>,
    /// The wins that take the match, up to 99. Zero is no match
    #[arg(long = "match", value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u8).range(..=99))]
    match_wins: Option<u8>,
    /// The games of a series, up to 99. Zero is no series. Of this and --match, the later counts
    #[arg(long = "series", value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u8).range(..=99))]
    #[arg(overrides_with = "match_wins")]
    series_games: Option<u8>,
}

impl Opening {
    pub fn action(&self) -> Action {
        match self {
            Self::Host(_) => Action::StartTable,
            Self::Join { code } => Action::Join { text: code.join(" ") },
            Self::Practice { daily: None, .. } => Action::Practice,
            Self::Practice { daily: Some(None), .. } => {
                Action::PlayDaily { date: system::now().date().to_string() }
            }
            Self::Practice { daily: Some(Some(day)), .. } => Action::PlayDaily { date: day.to_string() },
            Self::Resume => Action::Resume,
        }
    }
}

impl DeviceOptions {
    /// `None` if no data directory was given and the system has no usual place for one.
    pub fn config(&self, opening: Option<&Opening>) -> Option<Config> {
        let data_dir = self.data_dir.clone().or_else(system::data_dir)?;
        let mut config = Config::new(data_dir, if self.json { FaceKind::Script } else { FaceKind::Terminal });
        config.languages = self.lang.clone().map_or_else(system::languages, |tag| vec![tag]);
        config.loopback = self.loopback;
        config.browsers = self.browsers;
        config.seed = self.seed;
        config.name.clone_from(&self.name);
        // Only the home page can ask for a name.
        config.suggested_name = system::login_name().or_else(|| opening.map(|_| "Player".to_owned()));
        if let Some(Opening::Host(table) | Opening::Practice { table, .. }) = opening {
            config.decks = table.decks;
            config.bots = table.bots;
            config.bot_level = table.bot_level;
            config.hold_ms = table.hold_ms;
            config.rules = table.rules;
            config.deal = table.deal;
            config.match_wins = table.match_wins;
            config.series_games = table.series_games;
        }
        Some(config)
    }

    /// What to type to come back as this device.
    pub fn resume_command(&self) -> String {
        let directory = self.data_dir.as_deref().and_then(|directory| shlex::try_quote(directory).ok());
        let directory = directory.map(|directory| format!(" --data-dir {directory}")).unwrap_or_default();
        format!("deckhand resume{directory}{}", if self.loopback { " --loopback" } else { "" })
    }
}

pub(crate) fn decks() -> impl TypedValueParser<Value = Decks> {
    PossibleValuesParser::new(["auto", "1", "2"]).map(|choice| match choice.as_str() {
        "1" => Decks::One,
        "2" => Decks::Two,
        _ => Decks::Auto,
    })
}

pub(crate) fn rules() -> impl TypedValueParser<Value = RuleSet> {
    let names = ["standard".into(), PossibleValue::new("neighbours").alias("neighbors"), "rounds".into()];
    PossibleValuesParser::new(names).map(|choice| match choice.to_lowercase().as_str() {
        "standard" => RuleSet::Standard,
        "rounds" => RuleSet::Rounds,
        _ => RuleSet::Neighbours,
    })
}

pub(crate) fn deal() -> impl TypedValueParser<Value = DealSize> {
    PossibleValuesParser::new(["all", "quick"])
        .map(|choice| if choice.eq_ignore_ascii_case("quick") { DealSize::Quick } else { DealSize::All })
}

fn bot_level() -> impl TypedValueParser<Value = BotLevel> {
    let names = PossibleValuesParser::new(["easy", "friendly", "normal", "hard"]);
    names.map(|choice| match choice.to_lowercase().as_str() {
        "easy" => BotLevel::Easy,
        "friendly" => BotLevel::Friendly,
        "hard" => BotLevel::Hard,
        _ => BotLevel::Normal,
    })
}

fn hold_ms(text: &str) -> Result<u32, String> {
    let seconds = text
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|seconds| seconds.is_sign_positive() && *seconds <= LONGEST_HOLD_SECONDS)
        .ok_or_else(|| format!("give seconds from 0 to {LONGEST_HOLD_SECONDS}, such as 4 or 0.5"))?;
    // Zero has a meaning of its own, so nothing else may round to it.
    let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
    let positive = mantissa.contains(|digit| ('1'..='9').contains(&digit));
    Ok(((seconds * 1000.0).round() as u32).max(positive.into()))
}

/// Takes `de-AT`, and a locale's `de_AT.UTF-8` too.
fn language_tag(text: &str) -> Result<String, &'static str> {
    let tag = text.trim().split(['.', '@']).next().unwrap_or_default().replace('_', "-");
    let language = tag.split('-').next().unwrap_or_default();
    let well_formed = (2..=3).contains(&language.len())
        && tag.split('-').all(|part| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric()));
    if well_formed { Ok(tag) } else { Err("give a language tag such as en, es, fr or de") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> (Config, Action) {
        let cli = Cli::try_parse_from(line.split(' ')).unwrap();
        let Some(Command::Play(opening)) = cli.command else { panic!("{line} opens no table") };
        (cli.device.config(Some(&opening)).unwrap(), opening.action())
    }

    #[test]
    fn device_options_work_on_both_sides_of_the_command() {
        let (config, action) =
            parse("deckhand --json --name Ann host --data-dir d --bot-level HARD --decks 2");
        assert_eq!(action, Action::StartTable);
        assert_eq!((config.face, config.name.as_deref()), (FaceKind::Script, Some("Ann")));
        assert_eq!(config.data_dir, "d");
        assert_eq!((config.bot_level, config.decks), (Some(BotLevel::Hard), Some(Decks::Two)));
    }

    #[test]
    fn of_a_match_and_a_series_the_later_counts() {
        let contest = |flags| {
            let (config, _) = parse(&format!("deckhand host --data-dir d {flags}"));
            (config.match_wins, config.series_games)
        };
        assert_eq!(contest("--match 2 --series 3"), (None, Some(3)));
        assert_eq!(contest("--series 3 --match 2"), (Some(2), None));
    }

    #[test]
    fn the_deal_of_a_day_takes_a_date_and_a_pace_but_no_other_table() {
        let (config, action) = parse("deckhand practice --daily 2026/3/7 --hold 0 --data-dir d");
        assert_eq!((config.hold_ms, action), (Some(0), Action::PlayDaily { date: "2026-03-07".into() }));
        for wrong in ["2026-02-30", "--bots 5", "2026-03-07 --rules rounds"] {
            assert!(
                Cli::try_parse_from(format!("deckhand practice --daily {wrong}").split(' ')).is_err(),
                "{wrong}"
            );
        }
    }

    #[test]
    fn a_code_may_be_typed_as_it_is_shown() {
        let (_, action) = parse("deckhand join 482 913 --data-dir d");
        assert_eq!(action, Action::Join { text: "482 913".into() });
    }

    #[test]
    fn hold_is_decimal_seconds_and_only_zero_is_zero() {
        let right = [("0", 0), ("0.000", 0), ("0e5", 0), ("4", 4000), (".5", 500), ("1.1", 1100)];
        for (text, ms) in right.into_iter().chain([("0.0001", 1), ("1e-400", 1), ("3600", 3_600_000)]) {
            assert_eq!(hold_ms(text), Ok(ms), "{text}");
        }
        for text in ["", "soon", "-1", "-0", "NaN", "inf", "3600.1", "1e99", "1,5", "4s"] {
            assert!(hold_ms(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_language_is_a_tag_or_a_locale() {
        assert_eq!(language_tag("de_AT.UTF-8").unwrap(), "de-AT");
        assert_eq!(language_tag("ar-XB").unwrap(), "ar-XB");
        for text in ["", "german", "de-", "d e"] {
            assert!(language_tag(text).is_err(), "{text}");
        }
    }
}
