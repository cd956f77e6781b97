//! The numbers that a whole game plays by.

use schemars::JsonSchema;
use serde::Deserialize;

use super::text::values::{Factor, Length, Share, overlay};

/// The rules of fighting and of lives. Times are in ticks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rules {
    pub lives: u8,
    pub continues: u8,
    pub input_buffer: u8,
    pub chord_gap: u8,
    pub sequence_gap: u8,
    pub stun_limit: u8,
    pub juggle_limit: u8,
    pub down_ticks: u16,
    pub rise_ticks: u16,
    pub rise_protection: u16,
    pub respawn_protection: u16,
    pub hold_ticks: u16,
    pub safe_fall: f32,
    pub fall_damage: f32,
    pub burn_ticks: u16,
    pub score_per_damage: u16,
    pub chip: f32,
    /// With none, a fall costs a life.
    pub pit_damage: Option<f32>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Rules")]
pub(super) struct RulesFile {
    /// Lives that a player starts and continues with.
    lives: Option<u8>,
    /// Continues, which the players share.
    continues: Option<u8>,
    /// Ticks for which a press of an attack waits for the fighter to be free.
    input_buffer: Option<u8>,
    /// The most ticks between the presses of a chord.
    chord_gap: Option<u8>,
    /// The most ticks between the steps of a direction sequence.
    sequence_gap: Option<u8>,
    /// This many blows with no chance to act knock the victim down.
    stun_limit: Option<u8>,
    /// How many more times a body that has been knocked into the air can be hit.
    juggle_limit: Option<u8>,
    /// Ticks for which the fallen lie.
    down_ticks: Option<u16>,
    /// Ticks that getting up takes. Nothing hits meanwhile.
    rise_ticks: Option<u16>,
    /// Ticks for which a player is safe after getting up.
    rise_protection: Option<u16>,
    /// Ticks for which a player is safe after coming back to life.
    respawn_protection: Option<u16>,
    /// Ticks for which a grab holds.
    hold_ticks: Option<u16>,
    /// The longest fall that does no harm to someone knocked down, in px.
    safe_fall: Option<Length>,
    /// Damage for each pixel of a fall beyond `safe_fall`.
    fall_damage: Option<Factor>,
    /// Ticks between burns on a damaging floor.
    burn_ticks: Option<u16>,
    /// Score for each point of damage dealt.
    score_per_damage: Option<u16>,
    /// The share of a blow's damage that gets through a block, if the blow does not say.
    chip: Option<Share>,
    /// The share of their full health that a fall down a pit costs a player. At 1 it always costs a life.
    pit_damage: Option<Share>,
}

impl RulesFile {
    pub(super) fn apply(&self, rules: &mut Rules) {
        overlay!(rules, self, lives, continues, input_buffer, chord_gap, sequence_gap, chip);
        overlay!(rules, self, down_ticks, rise_ticks, rise_protection, respawn_protection, hold_ticks);
        overlay!(rules, self, stun_limit, juggle_limit, safe_fall, fall_damage, burn_ticks, score_per_damage);
        rules.pit_damage = self.pit_damage.map(f32::from).or(rules.pit_damage);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Difficulty {
    pub name: String,
    pub attackers: u16,
    pub damage: f32,
    pub health: f32,
    pub wait: f32,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Difficulty")]
pub(super) struct DifficultyFile {
    /// What menus and `--difficulty` call it.
    name: String,
    /// How many enemies may go for one player at once.
    attackers: u16,
    /// Scales the damage that enemies deal.
    damage: Factor,
    /// Scales enemies' health.
    health: Factor,
    /// Scales enemies' pauses between attacks.
    wait: Factor,
}

impl From<&DifficultyFile> for Difficulty {
    fn from(file: &DifficultyFile) -> Self {
        let DifficultyFile { ref name, attackers, damage, health, wait } = *file;
        Self { name: name.clone(), attackers, damage: damage.0, health: health.0, wait: wait.0 }
    }
}
