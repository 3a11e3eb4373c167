//! What a keyboard gives: a code, a date, a name, and a script's commands.

use unicode_segmentation::UnicodeSegmentation;

use super::evening::{EVENING, Moment};
use super::subject::{HOST, ONE_DRAWN_IN, STRANGER, Subject, is_one_in};
use crate::app::Input;
use crate::limits::{NAME_BYTES, NAME_CHARACTERS};
use crate::wire::{Code, Day, Name, Situation, Ticket};
use crate::{Action, script};

const LINES_A_TRY: usize = 8;

/// The first byte chooses the moment of the game at which the commands are given.
pub fn run(input: &[u8]) {
    let Some((&moment, text)) = input.split_first() else { return };
    let text = String::from_utf8_lossy(text).into_owned();

    if let Ok(code) = Code::parse(&text) {
        assert!(code.is_sound());
        assert_eq!(Code::parse(&code.spaced()), Ok(code));
    }
    if let Ok(day) = text.parse::<Day>() {
        assert_eq!(day.to_string().parse(), Ok(day));
    }
    for name in Name::clean(&text).iter().flat_map(|name| [name.clone(), name.numbered(10)]) {
        let shown = name.as_str();
        assert!(shown.len() <= NAME_BYTES && shown.graphemes(true).count() <= NAME_CHARACTERS);
        assert!(!shown.contains(char::is_control));
        assert_eq!(Name::clean(shown).as_ref(), Some(&name), "others would see another name");
    }

    let Moment { roster, view, host_save, .. } = EVENING.moment(moment);
    let _ = Ticket::parse(&text);
    let lines = || text.lines().take(LINES_A_TRY);
    let commands = lines().filter(|line| script::is_command(line, Situation { roster, view })).count();
    // The app does the same with every line that is no command, and drawing costs more than all the rest.
    let is_drawn = is_one_in(ONE_DRAWN_IN, input);
    if commands == 0 && !is_drawn {
        return;
    }
    let mut host = Subject::resumed(HOST, host_save);
    lines().for_each(|line| host.command(line));
    if is_drawn {
        host.carry_on();
        let mut newcomer = Subject::fresh(STRANGER);
        newcomer.feed(Input::Action(Action::SetName { name: text.clone() }));
        newcomer.set_off(Action::OpenJoin);
        newcomer.feed(Input::Action(Action::TypeCode { text }));
        newcomer.draw();
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let texts = [
        "482 913",
        "2026-12-31",
        "hunch 1 fishy\nqueue 2S 2H as 2\nunqueue\nseries 3",
        "４８２－９１３",
        "٤٨٢٩l٣",
        " Zoe\u{308} \u{202e}👩‍👩‍👧‍👦 the Magnificent",
        "addbot hard\ndecks 2\nhold 0.5\nmove 0 1\nremove 1\nlock\nnewcode\nstart",
        "play AS 10h\nbull 1\npass 2\nnudge\nauto on\nsitout off\nclaim 1\nquit",
        "standin 1\nhandover 2\nend\nrematch\nunlock\nyes\ntakeover\nfollow",
    ];
    let moments = 0..EVENING.moments.len() as u8;
    moments.flat_map(|moment| texts.map(|text| [&[moment], text.as_bytes()].concat())).collect()
}
