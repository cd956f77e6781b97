//! A mind as it is written.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Attack, Mind, Move, Names};
use crate::content::MoveId;
use crate::content::logic::compiler::Compiler;
use crate::content::text::SourcePath;
use crate::content::text::values::{Factor, Length, Override, Share, Span, overlay};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Mind")]
pub(super) struct MindFile {
    /// The phase holds once health is at or below this share.
    #[schemars(example = &"0.5")]
    pub below: Override<Share>,
    /// Shown when the phase begins.
    say: Option<String>,
    /// How far from the player it waits its turn, in px.
    #[schemars(example = &"56")]
    distance: Override<Length>,
    /// The shortest and the longest pause between its attacks, in ticks.
    #[schemars(example = &"(30, 90)")]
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
    /// The chance that it attacks as it gets up, if it has a move for that.
    wake: Override<Share>,
    /// Rhai that runs on each tick, after the mind has chosen, and can choose otherwise.
    #[schemars(extend("format" = "code"))]
    script: Override<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Attack")]
struct AttackFile {
    /// The name of one of the kind's moves.
    #[serde(rename = "move")]
    #[schemars(extend("names" = "move"))]
    name: String,
    /// How often it is chosen, relative to the other attacks.
    weight: Option<u16>,
    /// The distances in x at which to start it. With none, when its hit box would reach.
    range: Option<Span<Length>>,
}

impl MindFile {
    /// `base` with what this file says in place of what it had.
    pub(super) fn over(&self, base: Option<&Mind>, moves: &[Move], names: &Names, at: &SourcePath) -> Mind {
        let mut mind = Mind { say: self.say.clone(), ..base.cloned().unwrap_or_default() };
        let plain = Mind::default();
        overlay!(mind, self or plain, below, distance, wait, combo, block, counter, retreat, pace, runs, weapons);
        overlay!(mind, self or plain, spread, retreat_distance, patience, guard_ticks, maul_ticks, wake);
        self.script.apply(&mut mind.script, None, |source| {
            let mut compiler = Compiler::new(names, None);
            compiler.run(source, &at.field("script"));
            Some(Arc::new(compiler.finish()))
        });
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
