//! Borrows the terminal, and gives it back as it was however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, thread};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::clipboard::CopyToClipboard;
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste, Event};
use ratatui::crossterm::style::{self, Print, ResetColor};
use ratatui::crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};
use tokio::sync::mpsc;

use super::input;

static BORROWED: AtomicBool = AtomicBool::new(false);

/// Whether there is a terminal to draw on. False again once it has hung up.
pub(crate) fn is_present() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub(super) struct Console {
    /// Dropping it would panic on a terminal that has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub events: mpsc::Receiver<Event>,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        // The theme honours NO_COLOR. Left to crossterm, the QR code would lose its black and white.
        style::force_color_output(true);
        // Room for a whole frame, so that it appears at once.
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?;
        let (sender, events) = mpsc::channel(64);
        let console = Self { terminal: ManuallyDrop::new(terminal), events };

        borrow()?;
        thread::spawn(move || input::read(|event| sender.blocking_send(event).is_ok()));
        Ok(console)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        // A panic on another thread waits for the frame's end, or the frame would cover its message.
        let _whole_frame = io::stdout().lock();
        if !BORROWED.load(Ordering::SeqCst) {
            return Err(io::Error::other("another thread has panicked"));
        }
        self.terminal.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    /// Makes the next `draw` write every cell.
    pub fn forget(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// After a shell has had the terminal.
    pub fn borrow_again(&mut self) -> io::Result<()> {
        // Crossterm believes that raw mode is still on, and would not set it again.
        terminal::disable_raw_mode()?;
        borrow()?;
        self.forget()
    }

    pub fn ring(&self) -> io::Result<()> {
        execute!(io::stdout(), Print('\u{7}'))
    }

    pub fn copy(&self, text: &str) {
        // Not every terminal has a clipboard, and none says so. The text is on the screen too.
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        give_back();
    }
}

fn borrow() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    BORROWED.store(true, Ordering::SeqCst);
    // Without wrapping, a character that is wider than we think cannot push the rows below.
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, terminal::Clear(terminal::ClearType::All))?;
    // An old Windows console has no bracketed paste, and pastes by typing.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

pub(super) fn give_back() {
    let _between_frames = io::stdout().lock();
    if BORROWED.swap(false, Ordering::SeqCst) {
        // Each step is worth trying whether or not the one before worked.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), ResetColor, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
