//! The numbers that a whole game plays by.

use serde::Deserialize;

use super::text::values::{Factor, Length, overlay};

/// The rules of fighting and of lives. Times are in ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    /// Lives that a player starts and continues with.
    pub lives: u8,
    /// Continues, which the players share.
    pub continues: u8,
    /// How long a press of an attack waits for the fighter to be free.
    pub input_buffer: u8,
    /// How far apart the presses of a chord may be.
    pub chord_gap: u8,
    /// How far apart the steps of a direction sequence may be.
    pub sequence_gap: u8,
    /// This many blows with no chance to act knock the victim down.
    pub stun_limit: u8,
    /// How many more times a body that has been knocked into the air can be hit.
    pub juggle_limit: u8,
    /// How long the fallen lie.
    pub down_ticks: u16,
    /// How long getting up takes. Nothing hits meanwhile.
    pub rise_ticks: u16,
    /// How long a player is safe after getting up.
    pub rise_protection: u16,
    /// How long a player is safe after coming back to life.
    pub respawn_protection: u16,
    /// How long a grab holds.
    pub hold_ticks: u16,
    /// The longest fall that does no harm to someone knocked down, in px.
    pub safe_fall: f32,
    /// Damage for each further pixel.
    pub fall_damage: f32,
    /// The time between burns on a damaging floor.
    pub burn_ticks: u16,
    /// Score for each point of damage dealt.
    pub score_per_damage: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Rules")]
pub(super) struct RulesFile {
    lives: Option<u8>,
    continues: Option<u8>,
    input_buffer: Option<u8>,
    chord_gap: Option<u8>,
    sequence_gap: Option<u8>,
    stun_limit: Option<u8>,
    juggle_limit: Option<u8>,
    down_ticks: Option<u16>,
    rise_ticks: Option<u16>,
    rise_protection: Option<u16>,
    respawn_protection: Option<u16>,
    hold_ticks: Option<u16>,
    safe_fall: Option<Length>,
    fall_damage: Option<Factor>,
    burn_ticks: Option<u16>,
    score_per_damage: Option<u16>,
}

impl RulesFile {
    pub(super) fn apply(&self, rules: &mut Rules) {
        overlay!(
            rules,
            self,
            lives,
            continues,
            input_buffer,
            chord_gap,
            sequence_gap,
            stun_limit,
            juggle_limit
        );
        overlay!(rules, self, down_ticks, rise_ticks, rise_protection, respawn_protection, hold_ticks);
        overlay!(rules, self, safe_fall, fall_damage, burn_ticks, score_per_damage);
    }
}

/// How hard the enemies fight.
#[derive(Clone, Debug)]
pub struct Difficulty {
    /// What menus and `--difficulty` call it.
    pub name: String,
    /// How many enemies may go for one player at once.
    pub attackers: u16,
    /// Scales the damage that enemies deal.
    pub damage: f32,
    /// Scales their health.
    pub health: f32,
    /// Scales their pauses between attacks.
    pub wait: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Difficulty")]
pub(super) struct DifficultyFile {
    name: String,
    attackers: u16,
    damage: Factor,
    health: Factor,
    wait: Factor,
}

impl From<&DifficultyFile> for Difficulty {
    fn from(file: &DifficultyFile) -> Self {
        let DifficultyFile { ref name, attackers, damage, health, wait } = *file;
        Self { name: name.clone(), attackers, damage: damage.0, health: health.0, wait: wait.0 }
    }
}
