//! How a stage is started: by whom, where, and how hard.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Memory, PlayerStats};
use crate::content::{Game, KindId, Mover, Stage};
use crate::input::MAX_PLAYERS;
use crate::physics::{PlacementError, Solid, Solids, Space};

/// Everything besides the stage and the buttons that decides how a world plays.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// Which seats play from the first tick. Others can join by pressing start.
    pub seats: [bool; MAX_PLAYERS],
    /// What each seat brings. With none, it gets the game's heroes in turn, and nothing else.
    #[serde(rename = "belongings")]
    pub stats: [Option<PlayerStats>; MAX_PLAYERS],
    /// Varies the enemies' choices.
    pub seed: u64,
    /// Which of the game's difficulties; with none, the usual one.
    pub difficulty: Option<usize>,
    /// Continues left; with none, all of the game's.
    pub continues: Option<u8>,
    /// Whether players can hit each other.
    pub friendly_fire: bool,
    /// Whether players keep all of their health and lives.
    pub invincible: bool,
    /// Where the players enter, in place of the stage's start.
    pub at: Option<Vec2>,
    /// The wave to begin at, counted from 0. Those before it count as beaten.
    pub wave: Option<usize>,
    /// Where the players come in from another stage or a saved game. With no room there, they come in at the start.
    pub arrival: Option<Vec2>,
    /// What the stages before this one have left.
    pub memory: Arc<Memory>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::for_players(1)
    }
}

/// A setup that does not suit its stage.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// `at` is no place to stand.
    #[error("the players cannot start there: it is {0}")]
    Place(PlacementError),
    /// `wave` is past the last. This is how many there are.
    #[error("there is no such wave: this stage has {0}")]
    Wave(usize),
    /// `difficulty` is past the last.
    #[error("there is no such difficulty")]
    Difficulty,
    /// A hero, named here, is not a fighter.
    #[error("`{0}` cannot be played: it has no gait")]
    Hero(String),
    /// A kind or an object names a custom behaviour, given here, that the program does not have.
    #[error("`Custom({0:?})` is a behaviour written in Rust, which only that game's own program has")]
    Behaviour(String),
}

impl Setup {
    /// The first `count` seats play.
    pub fn for_players(count: usize) -> Self {
        Self {
            seats: std::array::from_fn(|seat| seat < count),
            stats: [None; MAX_PLAYERS],
            seed: 0,
            difficulty: None,
            continues: None,
            friendly_fire: false,
            invincible: false,
            at: None,
            wave: None,
            arrival: None,
            memory: Arc::default(),
        }
    }

    /// So many players, who all have one hero.
    pub(crate) fn as_hero(game: &Game, hero: KindId, players: usize) -> Self {
        Self { stats: [Some(PlayerStats::new(game, hero)); MAX_PLAYERS], ..Self::for_players(players) }
    }

    pub(crate) fn stats(&self, game: &Game, seat: usize) -> PlayerStats {
        self.stats[seat].unwrap_or_else(|| PlayerStats::new(game, game.heroes[seat % game.heroes.len()]))
    }

    /// Checks that it suits a stage, and gives the place to start at.
    pub(crate) fn check(&self, stage: &Stage) -> Result<Option<Vec3>, SetupError> {
        let movers = stage.library.kinds().map(|(_, kind)| &kind.mover);
        let movers = movers.chain(stage.objects.iter().map(|object| &object.mover));
        let mut custom = movers.filter_map(|mover| match *mover {
            Mover::Custom(id) => Some(stage.library.behaviour(id)),
            _ => None,
        });
        if let Some((name, _)) = custom.find(|(_, function)| function.is_none()) {
            return Err(SetupError::Behaviour(name.clone()));
        }
        if let Some(unknown) =
            self.stats.iter().flatten().find(|stats| stats.hero.index() >= stage.library.kinds().len())
        {
            return Err(SetupError::Hero(format!("kind {}", unknown.hero.index())));
        }
        let heroes = [0, 1, 2, 3].map(|seat| stage.library.kind(self.stats(&stage.game, seat).hero));
        if let Some(thing) = heroes.iter().find(|hero| !hero.is_fighter()) {
            return Err(SetupError::Hero(thing.name.clone()));
        }
        if self.difficulty.is_some_and(|chosen| chosen >= stage.game.difficulties.len()) {
            return Err(SetupError::Difficulty);
        }
        if self.wave.is_some_and(|wave| wave >= stage.waves.len()) {
            return Err(SetupError::Wave(stage.waves.len()));
        }
        let place = |at: Vec2| {
            let mut solids = Solids::default();
            for object in stage.objects.iter().filter(|it| stage.library.kind(it.kind).solid && !it.is_hidden)
            {
                solids.insert(
                    object.body.bounds(),
                    Solid { id: Default::default(), material: object.material },
                );
            }
            Space::new(&stage.terrain, &solids)
                .place(at, None, heroes[0].scaled_physique())
                .map(|body| body.position)
        };
        let arrival =
            || self.arrival.filter(|at| at.is_finite()).and_then(|at| place(at).ok()).or(stage.start);
        self.at.map_or_else(|| Ok(arrival()), |at| place(at).map(Some).map_err(SetupError::Place))
    }
}
