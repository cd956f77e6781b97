//! Lets the bot play a stage. A run that clears it is proof that it can be done.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec3;

use crate::content::logic::{Amount, Function, Op, Trigger};
use crate::content::{KindId, Stage};
use crate::input::{MAX_PLAYERS, TICK_RATE};
use crate::nav::Fixture;
use crate::sim::{Arena, Bot, Event, EventKind, Outcome, Setup, SetupError, Team, World};

/// The bot has stopped when nothing has come of this many ticks, and of two rounds of the slowest lift.
const PATIENCE: u32 = 30 * TICK_RATE;
/// The same where rules may be counting out time of their own.
const SCRIPTED_PATIENCE: u32 = 120 * TICK_RATE;
const LONGEST_PATIENCE: u32 = 600 * TICK_RATE;
/// Getting to a new cube of this side counts as something, in px.
const CELL: f32 = 48.0;
/// A run ends after this many ticks, and this many more for each wave.
const LONGEST_RUN: (u32, u32) = (3600 * TICK_RATE, 120 * TICK_RATE);
/// It also ends when it has moved this many bodies by a tick, which takes a second or two.
const MOST_WORK: usize = 20_000_000;

/// Who plays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Party {
    Alone(KindId),
    /// Every seat, with the game's heroes in turn.
    Full,
}

/// How a run ended that did not clear the stage.
pub(super) struct Stop {
    pub world: World,
    /// Where the first player last stood.
    pub at: Vec3,
    pub cause: Cause,
}

pub(super) enum Cause {
    /// It made no more progress, for this reason if it knows one.
    Stalled(Option<Fixture>),
    /// It clears the stage only if it cannot be hurt. This says whether the timer ever ran out.
    Beaten {
        timed_out: bool,
    },
    /// A rule ended the stage as lost, or went wrong.
    Failed,
    TooLong,
}

/// Plays as `run --bot` does if `mortal`, and otherwise, or if that ends in a game over, as an invincible party.
pub(super) fn play(arena: &Arc<Arena>, party: Party, mortal: bool) -> Result<Option<Stop>, SetupError> {
    let setup = match party {
        Party::Alone(hero) => Setup::as_hero(&arena.stage.game, hero, 1),
        Party::Full => Setup::for_players(MAX_PLAYERS),
    };
    let run = |invincible| {
        World::start(arena.clone(), Setup { invincible, ..setup.clone() })
            .map(|world| play_out(world, |_| {}))
    };
    // Players whom a rule sets against each other cannot win unless one of them can lose.
    let mortal =
        mortal || (party == Party::Full && arena.stage.survey.calls_to(Function::Join).next().is_some());
    Ok(match run(!mortal)? {
        Some(beaten @ Stop { cause: Cause::Beaten { .. }, .. }) => run(true)?.or(Some(beaten)),
        end => end,
    })
}

/// `watch` is shown the world after each tick.
pub(super) fn play_out(mut world: World, mut watch: impl FnMut(&World)) -> Option<Stop> {
    let stage = world.stage().clone();
    let (patience, last_cue) = (patience(&stage), last_cue(&stage));
    let longest = LONGEST_RUN.0 + LONGEST_RUN.1 * stage.waves.len() as u32;
    let (mut bot, mut visited, mut work) = (Bot::default(), BTreeSet::new(), 0);
    let (mut at, mut progressed, mut timed_out) = (stage.start.unwrap_or_default(), 0, false);
    let mut fired = BTreeSet::new();
    let cause = loop {
        timed_out |= world.seconds_left() == Some(1);
        world.step(bot.inputs(&world));
        watch(&world);
        work += world.actors().len() + world.work();
        let standing = world.hero(0).filter(|hero| hero.body.grounded()).map(|hero| hero.body.position);
        let is_new = |feet: Vec3| {
            (feet / CELL).floor() != (at / CELL).floor()
                && visited.insert((feet / CELL).floor().as_ivec3().to_array())
        };
        let is_news = |event: &Event| match event.what {
            EventKind::RuleFired(rule) => fired.insert(rule),
            _ => is_progress(event, &world),
        };
        let is_held_up = world.staging().cutscene.is_some_and(|ticks| ticks < LONGEST_PATIENCE);
        if world.events().iter().map(is_news).fold(standing.is_some_and(is_new), |any, one| any | one)
            || is_held_up
        {
            progressed = world.tick();
        }
        at = standing.unwrap_or(at);
        let idle = world.tick().saturating_sub(progressed.max(last_cue));
        match world.outcome() {
            _ if world.fault().is_some() => break Cause::Failed,
            Outcome::Cleared => return None,
            Outcome::GameOver if world.staging().ending.is_some() => break Cause::Failed,
            Outcome::GameOver => break Cause::Beaten { timed_out },
            // Its hindrance is found from where it stands.
            _ if idle > patience * if standing.is_some() { 1 } else { 2 } => {
                break Cause::Stalled(bot.hindrance(&world).cloned());
            }
            _ if world.tick() >= longest || work >= MOST_WORK => break Cause::TooLong,
            Outcome::Playing => {}
        }
    };
    Some(Stop { world, at, cause })
}

fn is_progress(event: &Event, world: &World) -> bool {
    let is_hero =
        || event.who.and_then(|id| world.actor(id)).is_some_and(|actor| actor.team == Team::Players);
    match event.what {
        EventKind::WaveStarted(_) | EventKind::WaveBeaten(_) => true,
        EventKind::Hit { damage: 1.., .. } | EventKind::Beaten => !is_hero(),
        _ => false,
    }
}

fn patience(stage: &Stage) -> u32 {
    let rounds =
        stage.objects.iter().filter_map(|object| Some(object.route.as_ref()?.period.saturating_mul(2)));
    let delays = stage.waves.iter().flat_map(|wave| &wave.enemies).map(|entry| u32::from(entry.delay));
    let waits = stage.rules.iter().map(|rule| {
        let fixed = rule.then.ops.iter().filter_map(|(op, _)| match op {
            Op::Wait(Amount::Fixed(ticks)) | Op::Count(Amount::Fixed(ticks)) => ticks.number(),
            _ => None,
        });
        fixed.sum::<f64>() as u32
    });
    let base = if stage.survey.is_scripted { SCRIPTED_PATIENCE } else { PATIENCE };
    base + rounds.chain(waits).max().unwrap_or(0).min(LONGEST_PATIENCE) + delays.max().unwrap_or(0)
}

/// The last tick that a rule waits for.
fn last_cue(stage: &Stage) -> u32 {
    let ticks = stage
        .rules
        .iter()
        .filter_map(|rule| if let Trigger::Tick(tick) = rule.when { Some(tick) } else { None });
    ticks.filter(|&tick| tick < LONGEST_RUN.0).max().unwrap_or(0)
}
