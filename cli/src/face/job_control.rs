//! Being stopped, and brought back with `fg`.

use std::io;

pub(super) enum Job {
    /// The program is asked to stop, and can give the terminal back first.
    #[cfg_attr(not(unix), allow(dead_code))]
    Stopping,
    /// A shell has had the terminal meanwhile, and has set it up for itself.
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
}

#[cfg(unix)]
pub(super) struct JobControl {
    stopping: tokio::signal::unix::Signal,
    continued: tokio::signal::unix::Signal,
}

#[cfg(unix)]
impl JobControl {
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::unix::signal;

        Ok(Self { stopping: signal(libc::SIGTSTP.into())?, continued: signal(libc::SIGCONT.into())? })
    }

    pub async fn next(&mut self) -> Job {
        tokio::select! {
            _ = self.stopping.recv() => Job::Stopping,
            _ = self.continued.recv() => Job::Continued,
        }
    }

    /// Returns when the program is continued.
    pub fn stop(&self) -> io::Result<()> {
        use rustix::process::{Signal, getpid, kill_process};

        Ok(kill_process(getpid(), Signal::STOP)?)
    }
}

/// Windows stops no programs.
#[cfg(not(unix))]
pub(super) struct JobControl;

#[cfg(not(unix))]
impl JobControl {
    pub fn listen() -> io::Result<Self> {
        Ok(Self)
    }

    pub async fn next(&mut self) -> Job {
        std::future::pending().await
    }

    pub fn stop(&self) -> io::Result<()> {
        Ok(())
    }
}
