//! What the operating system knows about the player.

use std::env;
use std::path::PathBuf;

use deckhand_core::PlatformEvent;
use time::OffsetDateTime;

/// The platform's usual place for a program's own data.
pub(crate) fn data_dir() -> Option<String> {
    let from = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let base = if cfg!(windows) {
        from("LOCALAPPDATA")
    } else if cfg!(target_os = "macos") {
        env::home_dir().map(|home| home.join("Library/Application Support"))
    } else {
        from("XDG_DATA_HOME").or_else(|| env::home_dir().map(|home| home.join(".local/share")))
    };
    base?.join("deckhand").into_os_string().into_string().ok()
}

pub(crate) fn languages() -> Vec<String> {
    let set = |variable| env::var(variable).ok().filter(|locale| !locale.is_empty());
    // The C locale asks for no translation, whatever the weaker variables say.
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set) {
        Some(locale) if ["C", "POSIX"].contains(&locale.split('.').next().unwrap_or_default()) => Vec::new(),
        _ => sys_locale::get_locales().collect(),
    }
}

/// `Ann`, for the login `ann` or `ann.smith`.
pub(crate) fn login_name() -> Option<String> {
    let login = ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(|variable| env::var(variable).ok())?;
    let mut letters = login.split(['.', '_', '@', ' ']).next()?.chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}

pub(crate) fn now() -> OffsetDateTime {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

pub(crate) fn clock(now: OffsetDateTime) -> PlatformEvent {
    PlatformEvent::Clock {
        unix_seconds: now.unix_timestamp(),
        utc_offset_seconds: now.offset().whole_seconds(),
    }
}
