//! What can be tapped on a screen, found in its JSON, so that a new kind of control cannot be missed.

use serde::Deserialize;
use serde_json::{Value, to_value};

use crate::{Action, Screen};

#[derive(Deserialize)]
pub struct Target {
    pub id: String,
    pub action: Option<Action>,
    pub chosen: Option<bool>,
    #[serde(default)]
    keys: Vec<String>,
}

/// The one that takes taps.
pub struct Layer {
    pub name: String,
    targets: Vec<Target>,
}

fn targets_in(value: &mut Value) -> Vec<Target> {
    match value {
        Value::Object(fields) if fields.contains_key("id") && fields.contains_key("action") => {
            if let Some(seat) = fields["id"].as_u64() {
                fields["id"] = format!("seat-{seat}").into();
            }
            let is_dim =
                fields.get("enabled") == Some(&false.into()) || fields.get("busy") == Some(&true.into());
            assert!(!is_dim || fields["action"].is_null(), "{value} is dim, and takes taps");
            vec![serde_json::from_value(value.take()).unwrap()]
        }
        Value::Object(fields) => fields.values_mut().flat_map(targets_in).collect(),
        Value::Array(items) => items.iter_mut().flat_map(targets_in).collect(),
        _ => Vec::new(),
    }
}

impl Layer {
    pub fn on_top_of(screen: &Screen) -> Self {
        let (name, mut value) = match (&screen.prompt, &screen.sheet) {
            (Some(prompt), _) => (format!("prompt {}", prompt.id), to_value((prompt, &screen.bull)).unwrap()),
            (None, Some(sheet)) => (format!("sheet {}", sheet.id), to_value((sheet, &screen.bull)).unwrap()),
            (None, None) => {
                let page = to_value(&screen.page).unwrap();
                (page["type"].as_str().unwrap().to_owned(), page)
            }
        };
        Self { name, targets: targets_in(&mut value) }
    }

    pub fn live(&self) -> impl Iterator<Item = (&Target, &Action)> {
        self.targets.iter().filter_map(|target| Some((target, target.action.as_ref()?)))
    }

    pub fn find(&self, id: &str) -> Option<&Target> {
        self.targets.iter().find(|target| target.id == id)
    }

    pub fn pressed_by(&self, key: &str) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(move |target| target.keys.iter().any(|own| own == key))
    }
}
