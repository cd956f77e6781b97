//! What can be said of a kind only once all are loaded: the names in its rules, and what is unlikely to be meant.

use crate::content::library::load::Added;
use crate::content::text::SourcePath;
use crate::content::{Game, Kind, Library};

/// The most moves that one warning names.
const MOST_LISTED: usize = 8;

/// Checks the kinds that have been added to a library, for one game.
pub fn warn(added: &[Added], library: &Library, game: &Game) {
    for Added { id, at, is_base, later } in added {
        later.check(library, &game.font, at.report());
        let (kind, is_hero) = (library.kind(*id), game.heroes.contains(id));
        // A base may leave health to the kinds that extend it, and a player always has some.
        if kind.is_fighter() && kind.health == 0 && !is_hero && !is_base {
            let name = &kind.name;
            let message =
                format!("`{name}` is a fighter with no health, so it never acts and nothing hits it");
            at.field("health").warn(message, "give it `health`, or extend `fighter`".to_owned());
        }
        if is_hero {
            check_animations(kind, at);
            game.font.check_letters(&kind.about, &at.field("about"));
        }
        if kind.gait.is_some() {
            game.font.check_letters(&kind.title, &at.field("title"));
        }
        for (phase, mind) in kind.minds.iter().skip(1).enumerate() {
            let at = at.field("phases").item(phase).field("say");
            game.font.check_letters(mind.say.as_deref().unwrap_or_default(), &at);
        }
    }
}

/// An enemy needs pictures only for the moves that it uses, but a player can make them all.
fn check_animations(hero: &Kind, at: &SourcePath) {
    let Some(sheet) = &hero.look.sheet else { return };
    let unseen: Vec<_> =
        hero.moves.iter().filter(|known| known.lacks_animation_in(sheet)).map(|known| &*known.name).collect();
    let (listed, rest) = unseen.split_at(unseen.len().min(MOST_LISTED));
    let Some(first) = listed.first() else { return };
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    let (name, listed) = (&hero.name, listed.join("`, `"));
    let message = format!(
        "the hero `{name}` shows `idle` in moves that its sheet has no animation for: `{listed}`{more}"
    );
    let help = format!("add their animations, or take a move away with `moves: {{\"{first}\": None}}`");
    at.field("sheet").warn(message, help);
}
