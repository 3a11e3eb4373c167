//! The `deckhand` program: the game in a terminal, and `--json` for scripts.

mod arena;
mod args;
mod face;

mod script;
mod signals;
mod system;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command, DeviceOptions, Opening};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use deckhand_core::{Config, Device, RecordReport, Report, StartError};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match &cli.command {
        Some(Command::Arena(options)) => Ok(arena::run(options, cli.device.json)),
        Some(Command::Completions { shell }) => Ok(print_completions(*shell)),
        Some(Command::Record) => print_record(&cli.device),
        Some(Command::Play(opening)) => play(&cli.device, Some(opening)),
        None => play(&cli.device, None),
    };
    outcome.unwrap_or_else(|failure| failure.print(cli.device.json))
}

fn play(options: &DeviceOptions, opening: Option<&Opening>) -> Result<ExitCode, Failure> {
    let action = opening.map(Opening::action);
    if options.json && action.is_none() {
        let message = "--json needs a command: host, join, practice or resume";
        Cli::command().error(ErrorKind::MissingSubcommand, message).exit()
    }
    if !options.json && !face::has_terminal() {
        return Err(Failure::new(
            "Deckhand needs a terminal to draw on. From a script or a pipe, add --json.",
        ));
    }
    let config = config(options, opening)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let stop = signals::stop_signal()?;
    runtime.block_on(async {
        let data_dir = config.data_dir.clone();
        let device = Device::new(config)?;
        // Not before, as another Deckhand may be writing to it.
        deckhand_core::start_log(&data_dir);
        deckhand_web::serve(&device);
        device.report(system::clock(system::now()));
        match action {
            Some(action) if options.json => Ok(script::run(&device, action, stop).await),
            _ => Ok(face::run(&device, action, &options.resume_command(), stop).await?),
        }
    })
}

fn config(options: &DeviceOptions, opening: Option<&Opening>) -> Result<Config, Failure> {
    options.config(opening).ok_or_else(|| {
        Failure::new("There is no home directory to keep this device's key in. Name one with --data-dir.")
    })
}

fn print_record(options: &DeviceOptions) -> Result<ExitCode, Failure> {
    let record = RecordReport::read(&config(options, None)?)
        .map_err(|message| Failure { code: "bad_save", message })?;
    writeln!(io::stdout(), "{}", serde_json::to_string(&record).map_err(io::Error::from)?)?;
    Ok(ExitCode::SUCCESS)
}

fn print_completions(shell: clap_complete::Shell) -> ExitCode {
    // The generator panics if it cannot write, as into `head`.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "deckhand", &mut script);
    if io::stdout().write_all(&script).is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Why the program could not do its job.
struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    fn new(message: impl Into<String>) -> Self {
        Self { code: "cannot_start", message: message.into() }
    }

    fn print(self, json: bool) -> ExitCode {
        let Self { code, message } = self;
        // If even this cannot be written, the status is all that is left to say it.
        let _ = if json {
            io::stdout().write_all(&script::json_line(&Report::error(code, message)))
        } else {
            writeln!(io::stderr(), "{message}")
        };
        ExitCode::FAILURE
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        match error {
            StartError::InUse { .. } => Self { code: "data_dir_in_use", message: error.to_string() },
            _ => Self::new(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(format!("Deckhand cannot go on: {error}"))
    }
}
