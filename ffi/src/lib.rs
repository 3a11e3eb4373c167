//! The one object that the Swift and Kotlin faces hold.

use std::collections::HashMap;

use deckhand_core::{
    Action, Art, Config, Drawing, FaceKind, Frame, PlatformEvent, Sample, Sound, StartError, TablePage,
    TablePlan, Viewport,
};

uniffi::setup_scaffolding!();

/// Given to the compiler, so that both apps get it in one way.
const PRIVACY_URL: Option<&str> = option_env!("DECKHAND_PRIVACY_URL");

/// One device: draw each frame, send back the action of whatever was tapped.
#[derive(uniffi::Object)]
pub struct Device(deckhand_core::Device);

#[uniffi::export]
impl Device {
    #[uniffi::constructor]
    pub fn new(mut config: Config) -> Result<Self, StartError> {
        config.privacy_url = config.privacy_url.or(PRIVACY_URL.map(str::to_owned));
        deckhand_core::start_log(&config.data_dir);
        let device = deckhand_core::Device::new(config)?;
        deckhand_web::serve(&device);
        Ok(Self(device))
    }

    pub fn send(&self, action: Action) {
        self.0.send(action);
    }

    pub fn report(&self, event: PlatformEvent) {
        self.0.report(event);
    }

    /// Waits for a change. Gives nothing after `shutdown`, or once the core has failed for good.
    pub async fn next_frame(&self) -> Option<Frame> {
        self.0.next_frame().await
    }

    /// Keeps the saved table and frees the data directory.
    pub fn shutdown(&self) {
        self.0.shutdown();
    }
}

/// A WAV file: a header of 44 bytes, then one channel of 16-bit samples at 44.1 kHz.
#[uniffi::export]
pub fn sound_wave(sound: Sound) -> Vec<u8> {
    sound.wave()
}

/// The shapes of a picture. They are worked out at each call, so keep them.
#[uniffi::export]
pub fn drawing(art: Art) -> Drawing {
    art.drawing()
}

/// Where everything on a table page lies.
#[uniffi::export]
pub fn plan_table(viewport: Viewport, table: &TablePage) -> TablePlan {
    deckhand_core::plan_table(viewport, table)
}

/// Every kind of screen, for previews and screenshot tests.
#[uniffi::export]
pub fn sample_screens(face: FaceKind, language: &str) -> Vec<Sample> {
    deckhand_core::sample_screens(face, language)
}

/// What `Screen::words` holds, for when there is no session to give a screen.
#[uniffi::export]
pub fn face_words(face: FaceKind, languages: &[String]) -> HashMap<String, String> {
    deckhand_core::face_words(face, languages)
}

/// The text to share for `Errand::ShareReport`.
#[uniffi::export]
pub fn problem_report(data_dir: &str) -> String {
    deckhand_core::problem_report(data_dir)
}
