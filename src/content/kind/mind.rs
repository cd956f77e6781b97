//! An enemy's temperament.

use serde::Deserialize;

use super::{Kind, MoveId};
use crate::content::text::SourcePath;
use crate::content::text::values::{Factor, Length, Override, Share, Span, overlay};

/// How an enemy fights, in one phase of its health.
#[derive(Clone, Debug)]
pub struct Mind {
    /// The phase holds once health is at or below this share.
    pub below: f32,
    /// Shown when the phase begins.
    pub say: Option<String>,
    /// How far from the player it waits its turn, in px.
    pub distance: f32,
    /// The shortest and the longest pause between its attacks, in ticks.
    pub wait: (u16, u16),
    /// What it chooses from.
    pub attacks: Vec<Attack>,
    /// The chance that it goes on with a chain at each link.
    pub combo: f32,
    /// The chance that it blocks a blow which it sees coming.
    pub block: f32,
    /// The chance that it strikes back at once on recovering, without waiting its turn.
    pub counter: f32,
    /// Ticks for which it backs off after attacking.
    pub retreat: u16,
    /// Scales its walking and running speed.
    pub pace: f32,
    /// Whether it runs at the player.
    pub runs: bool,
    /// Whether it picks up weapons.
    pub weapons: bool,
}

/// A move that an enemy may choose.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    /// Which move.
    pub id: MoveId,
    /// How often, against the others.
    pub weight: u16,
    /// The distances in x at which to start it. With none, when its hit box would reach.
    pub range: Option<[f32; 2]>,
}

impl Default for Mind {
    fn default() -> Self {
        Self {
            below: 1.0,
            say: None,
            distance: 56.0,
            wait: (30, 90),
            attacks: Vec::new(),
            combo: 0.0,
            block: 0.0,
            counter: 0.0,
            retreat: 0,
            pace: 1.0,
            runs: false,
            weapons: false,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename = "Mind")]
pub(super) struct MindFile {
    pub below: Override<Share>,
    say: Option<String>,
    distance: Override<Length>,
    wait: Override<(u16, u16)>,
    attacks: Override<Vec<AttackFile>>,
    combo: Override<Share>,
    block: Override<Share>,
    counter: Override<Share>,
    retreat: Override<u16>,
    pace: Override<Factor>,
    runs: Override<bool>,
    weapons: Override<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Attack")]
struct AttackFile {
    #[serde(rename = "move")]
    name: String,
    weight: Option<u16>,
    range: Option<Span<Length>>,
}

impl MindFile {
    /// `base` with what this file says in place of what it had.
    pub(super) fn over(&self, base: Option<&Mind>, kind: &Kind, at: &SourcePath) -> Mind {
        let mut mind = Mind { say: self.say.clone(), ..base.cloned().unwrap_or_default() };
        let plain = Mind::default();
        overlay!(mind, self or plain, below, distance, wait, combo, block, counter, retreat, pace, runs, weapons);
        at.field("wait").require(mind.wait.0 <= mind.wait.1, "write the shortest wait first");
        self.attacks.apply(&mut mind.attacks, Vec::new(), |attacks| {
            let resolve = |(attack, at): (&AttackFile, SourcePath)| {
                let index = at.field("move").find(
                    "move",
                    &attack.name,
                    kind.moves.iter().map(|known| &*known.name),
                )?;
                let aimed = attack.range.is_some() || kind.moves[index].first_hit().is_some();
                at.require(aimed, "this move has no hit box to aim by, so the attack needs a `range`");
                let range = attack.range.map(|span| span.0);
                Some(Attack { id: MoveId(index as u8), weight: attack.weight.unwrap_or(1), range })
            };
            at.each("attacks", attacks).filter_map(resolve).collect()
        });
        mind
    }
}
