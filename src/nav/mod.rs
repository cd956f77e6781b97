//! Where a kind can go, derived from the height map and its own way of moving, with nothing to author.
//!
//! The places where it can stand are cut into nearly level patches. The top of a platform is a patch too, in a
//! frame of its own. Links say how to get from one to another; each jump or drop among them has been made once with
//! the real movement code. A route is a table of which link to take in each patch, under one layout of gates and
//! lifts, so everyone with one goal shares it.

mod block;
mod decks;
mod forecast;
mod graph;
mod journey;
mod layout;
mod leap;
mod links;
mod mobility;
mod patches;
mod pilot;
mod plot;
mod routes;
mod survey;
mod transfer;

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock};
use std::thread;

pub(crate) use decks::{Fixture, Presence};
pub(crate) use graph::Graph;
pub(crate) use journey::Journey;
pub(crate) use layout::{Hope, Layout, Outlook, Setting};
use mobility::Mobility;
pub(crate) use patches::{Patch, PatchId, Spot};
pub(crate) use pilot::Pilot;
pub(crate) use plot::Plot;
pub(crate) use routes::Routes;
use survey::Survey;

use crate::content::logic::Function;
use crate::content::{Kind, KindId, Stage};

/// A stage's graphs, each made when it is first needed and shared by the kinds that move much alike.
#[derive(Debug)]
pub(crate) struct Atlas {
    pub fixtures: Vec<Fixture>,
    classes: Vec<Class>,
    /// For each kind, the numbers of its classes as an enemy and as a player.
    of_kind: Vec<[usize; 2]>,
    /// The classes of the enemies that the stage can bring in.
    enemies: BTreeSet<usize>,
}

/// Kinds that share a graph.
#[derive(Debug)]
struct Class {
    first: Mobility,
    /// What all of them can do.
    least: Mobility,
    /// Whether a kind that joins may lower that. A hero's routes are never the worse for another's.
    yields: bool,
    graph: OnceLock<Graph>,
}

impl Atlas {
    pub fn new(stage: &Stage) -> Self {
        let (library, has_doors) = (&stage.library, !stage.doors.is_empty());
        let mut atlas = Self {
            fixtures: decks::fixtures(stage),
            classes: Vec::new(),
            of_kind: Vec::new(),
            enemies: BTreeSet::new(),
        };
        let as_players = library.kinds().map(|(_, kind)| Mobility::of(kind, has_doors));
        let heroes = stage.game.heroes.iter().map(|&hero| Mobility::of(library.kind(hero), has_doors));
        heroes.for_each(|hero| _ = atlas.class_for(hero, |class| class.least == hero, false));
        let mut as_enemies = vec![None; library.kinds().len()];
        let sends =
            [Function::Walk, Function::Run].iter().any(|&it| stage.survey.calls_to(it).next().is_some());
        let walks = |kind: &Kind| !kind.minds.is_empty() || (sends && kind.gait.is_some());
        for &id in stage.survey.cast.iter().filter(|&&id| walks(library.kind(id))) {
            let number = atlas.share(Mobility::of(library.kind(id), false), true);
            as_enemies[id.index()] = Some(number);
            atlas.enemies.insert(number);
        }
        for ((_, kind), (player, enemy)) in library.kinds().zip(as_players.zip(as_enemies)) {
            let enemy = enemy.unwrap_or_else(|| atlas.share(Mobility::of(kind, false), false));
            let player = atlas.class_for(player, |class| class.least == player, false);
            atlas.of_kind.push([enemy, player]);
        }
        atlas
    }

    /// The class that a kind shares. Only one that is in the stage may make a class's routes worse.
    fn share(&mut self, mobility: Mobility, is_cast: bool) -> usize {
        let suits = |class: &Class| {
            class.first.is_like(&mobility)
                && ((is_cast && class.yields) || class.least.least(&mobility) == class.least)
        };
        let number = self.class_for(mobility, suits, is_cast);
        self.classes[number].least = self.classes[number].least.least(&mobility);
        number
    }

    fn class_for(&mut self, mobility: Mobility, suits: impl Fn(&Class) -> bool, yields: bool) -> usize {
        self.classes.iter().position(suits).unwrap_or_else(|| {
            self.classes.push(Class { first: mobility, least: mobility, yields, graph: OnceLock::new() });
            self.classes.len() - 1
        })
    }

    pub fn graph(&self, stage: &Stage, kind: KindId, is_player: bool) -> &Graph {
        self.numbered(stage, self.of_kind[kind.index()][usize::from(is_player)])
    }

    /// Makes the graphs of these heroes and of the stage's enemies now, on this many threads, counting the caller's.
    pub fn prepare(&self, stage: &Stage, heroes: impl Iterator<Item = KindId>, threads: usize) {
        let wanted = heroes.map(|hero| self.of_kind[hero.index()][1]).chain(self.enemies.iter().copied());
        let wanted: BTreeSet<_> =
            wanted.filter(|&number| self.classes[number].graph.get().is_none()).collect();
        let threads = threads.min(wanted.len());
        let wanted = Mutex::new(wanted);
        let next = || wanted.lock().ok()?.pop_first();
        let work = || std::iter::from_fn(next).for_each(|number| _ = self.numbered(stage, number));
        thread::scope(|scope| {
            (1..threads).for_each(|_| _ = scope.spawn(work));
            work();
        });
    }

    /// How many graphs have been made.
    #[cfg(test)]
    pub fn graphs_made(&self) -> usize {
        self.classes.iter().filter(|class| class.graph.get().is_some()).count()
    }

    fn numbered(&self, stage: &Stage, number: usize) -> &Graph {
        let Class { least, graph, .. } = &self.classes[number];
        graph.get_or_init(|| {
            let survey = Survey::new(stage, &self.fixtures, *least);
            Graph::new(stage, (number, *least), survey.patches(), |graph| links::find(graph, survey))
        })
    }
}
