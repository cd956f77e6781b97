//! Who fights whom.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::text::SourcePath;
use crate::content::text::values::Entries;

/// One bit of a `u32` for each, with one left for things.
const MOST_TEAMS: usize = 31;

/// Whose side something is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    /// The players and their allies, and what they throw.
    Players,
    /// Their usual foes, and what those throw.
    Enemies,
    /// Things.
    Neutral,
    /// One of the game's or the stage's own `teams`, counted from 0.
    Other(u8),
}

impl Team {
    fn number(self) -> usize {
        match self {
            Self::Players => 0,
            Self::Enemies => 1,
            Self::Other(number) => (2 + usize::from(number)).min(MOST_TEAMS),
            Self::Neutral => MOST_TEAMS,
        }
    }

    /// Its place in a set of teams.
    pub(crate) fn bit(self) -> u32 {
        1 << self.number()
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Team")]
pub(crate) struct TeamFile {
    /// The teams that it fights, which fight it back. It may name itself.
    #[schemars(extend("names" = "team"))]
    fights: Vec<String>,
    /// Teams that do not go for it, but whose blows hurt it.
    #[schemars(extend("names" = "team"))]
    hurt_by: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Teams {
    names: Vec<String>,
    /// For each team, the set that it fights, and the set that its blows hurt.
    foes: [u32; MOST_TEAMS + 1],
    victims: [u32; MOST_TEAMS + 1],
}

impl Default for Teams {
    fn default() -> Self {
        let names = vec!["players".to_owned(), "enemies".to_owned()];
        let mut teams = Self { names, foes: Default::default(), victims: Default::default() };
        teams.set_fighting(Team::Players, Team::Enemies);
        teams
    }
}

impl Teams {
    /// The set of teams that one fights.
    pub fn foes_of(&self, team: Team) -> u32 {
        self.foes[team.number()]
    }

    pub fn fights(&self, team: Team, other: Team) -> bool {
        self.foes_of(team) & other.bit() != 0
    }

    pub fn hurts(&self, team: Team, other: Team) -> bool {
        self.victims[team.number()] & other.bit() != 0
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.iter().map(String::as_str)
    }

    /// Things are on a team with no name.
    pub fn name(&self, team: Team) -> &str {
        self.names.get(team.number()).map_or("", String::as_str)
    }

    pub fn find(&self, name: &str) -> Option<Team> {
        Some(match self.names().position(|known| known == name)? {
            0 => Team::Players,
            1 => Team::Enemies,
            number => Team::Other(number as u8 - 2),
        })
    }

    pub(in crate::content) fn named(&self, name: &str, at: &SourcePath) -> Option<Team> {
        at.find("team", name, self.names()).and(self.find(name))
    }

    /// Adds the `teams` of the record at `at`. One that is known keeps the foes that it has.
    pub(in crate::content) fn declare(&mut self, file: &Entries<String, TeamFile>, at: &SourcePath) {
        for ((name, _), at) in at.each("teams", &file.0) {
            let message = format_args!("there may be at most {MOST_TEAMS} teams");
            if self.find(name).is_none() && at.key().require(self.names.len() < MOST_TEAMS, message) {
                self.names.push(name.clone());
            }
        }
        for ((name, file), at) in at.each("teams", &file.0) {
            let Some(team) = self.find(name) else { continue };
            let [foes, bullies] = [("fights", &file.fights), ("hurt_by", &file.hurt_by)]
                .map(|(field, names)| at.resolve_each(field, names, |name, at| self.named(name, at)));
            foes.into_iter().for_each(|foe| self.set_fighting(team, foe));
            bullies.into_iter().for_each(|bully| self.victims[bully.number()] |= team.bit());
        }
    }

    fn set_fighting(&mut self, team: Team, other: Team) {
        for (one, two) in [(team, other), (other, team)] {
            self.foes[one.number()] |= two.bit();
            self.victims[one.number()] |= two.bit();
        }
    }
}
