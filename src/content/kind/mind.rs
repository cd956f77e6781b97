//! An enemy's temperament.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Move;
use crate::content::MoveId;
use crate::content::text::SourcePath;
use crate::content::text::values::{Factor, Length, Override, Share, Span, overlay};

/// How an enemy fights, in one phase of its health.
#[derive(Clone, Debug)]
pub(crate) struct Mind {
    pub below: f32,
    pub say: Option<String>,
    pub distance: f32,
    pub wait: (u16, u16),
    pub attacks: Vec<Attack>,
    pub combo: f32,
    pub block: f32,
    pub counter: f32,
    pub retreat: u16,
    pub pace: f32,
    pub runs: bool,
    pub weapons: bool,
    pub spread: u16,
    pub retreat_distance: f32,
    pub patience: u16,
    pub guard_ticks: u16,
    pub maul_ticks: u16,
    pub throw_range: [f32; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    pub id: MoveId,
    pub weight: u16,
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
            spread: 64,
            retreat_distance: 1.6,
            patience: 180,
            guard_ticks: 28,
            maul_ticks: 24,
            throw_range: [24.0, 96.0],
        }
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Mind")]
pub(super) struct MindFile {
    /// The phase holds once health is at or below this share.
    pub below: Override<Share>,
    /// Shown when the phase begins.
    say: Option<String>,
    /// How far from the player it waits its turn, in px.
    distance: Override<Length>,
    /// The shortest and the longest pause between its attacks, in ticks.
    wait: Override<(u16, u16)>,
    /// The moves that it chooses from.
    attacks: Override<Vec<AttackFile>>,
    /// The chance that it goes on with a chain at each link.
    combo: Override<Share>,
    /// The chance that it blocks a blow which it sees coming.
    block: Override<Share>,
    /// The chance that it strikes back at once on recovering, without waiting its turn.
    counter: Override<Share>,
    /// Ticks for which it backs off after attacking.
    retreat: Override<u16>,
    /// Scales its walking and running speed.
    pace: Override<Factor>,
    /// Whether it runs at the player.
    runs: Override<bool>,
    /// Whether it picks up weapons.
    weapons: Override<bool>,
    /// The width, in y, of the band round its player that it waits in.
    spread: Override<u16>,
    /// Scales `distance` while it backs off.
    retreat_distance: Override<Factor>,
    /// Ticks for which it tries to land an attack, or to reach a weapon.
    patience: Override<u16>,
    /// Ticks for which it holds a block.
    guard_ticks: Override<u16>,
    /// Ticks between its blows while it holds someone.
    maul_ticks: Override<u16>,
    /// The distances in x from which it throws what it carries.
    throw_range: Override<Span<Length>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Attack")]
struct AttackFile {
    /// The name of one of the kind's moves.
    #[serde(rename = "move")]
    name: String,
    /// How often it is chosen, relative to the other attacks.
    weight: Option<u16>,
    /// The distances in x at which to start it. With none, when its hit box would reach.
    range: Option<Span<Length>>,
}

impl MindFile {
    /// `base` with what this file says in place of what it had.
    pub(super) fn over(&self, base: Option<&Mind>, moves: &[Move], at: &SourcePath) -> Mind {
        let mut mind = Mind { say: self.say.clone(), ..base.cloned().unwrap_or_default() };
        let plain = Mind::default();
        overlay!(mind, self or plain, below, distance, wait, combo, block, counter, retreat, pace, runs, weapons);
        overlay!(mind, self or plain, spread, retreat_distance, patience, guard_ticks, maul_ticks);
        self.throw_range.apply(&mut mind.throw_range, plain.throw_range, |span| span.0);
        at.field("wait").require(mind.wait.0 <= mind.wait.1, "write the shortest wait first");
        self.attacks.apply(&mut mind.attacks, Vec::new(), |attacks| {
            at.resolve_each("attacks", attacks, |attack, at| {
                let index =
                    at.field("move").find("move", &attack.name, moves.iter().map(|known| &*known.name))?;
                let aimed = attack.range.is_some() || moves[index].first_hit().is_some();
                at.require(aimed, "this move has no hit box to aim by, so the attack needs a `range`");
                let range = attack.range.map(|span| span.0);
                Some(Attack { id: MoveId(index as u8), weight: attack.weight.unwrap_or(1), range })
            })
        });
        mind
    }
}
