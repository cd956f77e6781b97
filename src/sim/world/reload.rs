//! Carries a world over to a changed copy of its stage.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};

use super::access::Director;
use super::reload_logic::LogicMigration;
use super::{Arena, World, WorldState};
use crate::content::{KindId, Object, Stage};
use crate::locomotion::Ride;
use crate::nav::Layout;
use crate::physics::{Body, BodyId, Facing};
use crate::sim::{
    Act, Actor, Actors, Drill, Driver, Fighter, Flight, Intent, Logic, Origin, PlayerStats, Role, Setup,
    SetupError, Staging, State, Status, Struck, Team,
};
use crate::terrain::Pixels;

/// The old stage and the new, and what each old body has become.
struct Migration<'a> {
    old: &'a World,
    stage: &'a Stage,
    ids: BTreeMap<BodyId, BodyId>,
}

impl World {
    /// The same moment on a changed stage. Everyone stays where they are, lifted clear if the ground rose.
    /// An object that is written differently now starts afresh.
    pub(crate) fn reloaded(&self, arena: Arc<Arena>) -> Result<Self, SetupError> {
        let stage = arena.stage.clone();
        let migration = Migration { old: self, stage: &stage, ids: BTreeMap::new() };
        let setup = Setup {
            stats: self.players().map(|player| Some(migration.stats(player.stats))),
            difficulty: self.setup().difficulty.filter(|&chosen| chosen < stage.game.difficulties.len()),
            ..self.setup().clone()
        };
        Setup { at: None, wave: None, ..setup.clone() }.check(&stage)?;
        Ok(self.carried_to(arena, setup))
    }

    /// The same moment on the stage that another world plays.
    pub(crate) fn carried_into(&self, other: &Self) -> Self {
        self.carried_to(other.arena.clone(), other.setup().clone())
    }

    fn carried_to(&self, arena: Arc<Arena>, setup: Setup) -> Self {
        let (stage, old) = (arena.stage.clone(), &self.state);
        let mut migration = Migration { old: self, stage: &stage, ids: BTreeMap::new() };
        let state = WorldState {
            setup,
            tick: old.tick,
            random: old.random.clone(),
            actors: Actors::default(),
            players: old.players,
            camera: old.camera.carried_to(&stage),
            progress: old.progress.carried_to(&stage),
            drill: old
                .drill
                .map(|drill| Drill { dummy: drill.dummy.and_then(|kind| migration.kind(kind)), ..drill }),
            struck: Struck::default(),
            layout: Layout::default(),
            logic: Logic::new(&stage),
            staging: Staging { dialogue: None, ..old.staging.clone() },
        };
        let mut world = Self::with_state(arena, state);
        let mut new = Director::new(&mut world, &stage);
        new.place_objects();
        migration.carry_objects(&mut new);
        let carried: BTreeSet<_> = migration.ids.values().collect();
        (0..stage.objects.len())
            .filter(|&at| !carried.contains(&BodyId(at as u32 + 1)))
            .for_each(|at| new.dress_object(at));
        for actor in self.actors().iter().filter(|actor| actor.origin != Origin::Object) {
            migration.carry(actor, &mut new);
        }
        migration.rename(&mut new);
        world
    }
}

impl Migration<'_> {
    fn kind(&self, old: KindId) -> Option<KindId> {
        self.stage.library.find_kind(&self.old.stage().library.kind(old).name)
    }

    fn stats(&self, stats: PlayerStats) -> PlayerStats {
        let hero = self.kind(stats.hero).unwrap_or(self.stage.game.heroes[0]);
        let before = self.old.stage().library.kind(stats.hero);
        let learned = before.numbered_moves().filter(|(id, _)| stats.learned.contains(*id));
        let learned = learned.filter_map(|(_, known)| self.stage.library.kind(hero).find_move(&known.name));
        PlayerStats { hero, learned: learned.collect(), ..stats }
    }

    /// Gives each object that is written as it was its old state, or removes it if it was gone.
    fn carry_objects(&mut self, new: &mut Director) {
        let key = |stage: &Stage, object: &Object| {
            let place = [object.body.position.xy(), object.body.speed.xy()]
                .map(|pair| pair.to_array().map(f32::to_bits));
            (stage.library.kind(object.kind).name.clone(), place)
        };
        let mut before = BTreeMap::<_, Vec<_>>::new();
        for (number, object) in self.old.stage().objects.iter().enumerate().rev() {
            let id = BodyId(number as u32 + 1);
            before.entry(key(self.old.stage(), object)).or_default().push((id, object));
        }
        let mut kept = Vec::new();
        for (index, object) in self.stage.objects.iter().enumerate() {
            let Some((id, was)) = before.get_mut(&key(self.stage, object)).and_then(Vec::pop) else {
                continue;
            };
            let old = self.old.actor(id);
            let unmoved =
                old.is_some_and(|old| old.body.position == was.body.position && old.team == Team::Neutral);
            match old {
                _ if (&was.route, was.is_hidden) != (&object.route, object.is_hidden)
                    || (unmoved && was.body.position != object.body.position) => {}
                Some(actor) => kept.push((index, actor, new.actors()[index])),
                None => new.discard(index),
            }
        }
        // A solid must not be in anyone's way at the place where it began.
        kept.iter().for_each(|&(index, ..)| new.edit(index).unregister());
        kept.sort_by_key(|(.., fresh)| !fresh.is_solid());
        for (index, actor, fresh) in kept {
            if !self.migrate_actor(actor, fresh, new) {
                new.replace_actor(index, fresh);
            }
        }
    }

    fn carry(&mut self, actor: &Actor, new: &mut Director) {
        let hero = || actor.seat().map(|seat| self.stats(self.old.players()[seat].stats).hero);
        let kind = self.kind(actor.kind).or_else(hero);
        let body = |kind| Body::new(actor.body.position, self.stage.library.kind(kind).scaled_physique());
        if let Some(index) = kind.map(|kind| new.make(kind, body(kind), Facing::Right))
            && !self.migrate_actor(actor, new.actors()[index], new)
        {
            new.discard(index);
        }
    }

    /// Gives a fresh actor an old one's state, if there is room for it anywhere near.
    fn migrate_actor(&mut self, old: &Actor, fresh: Actor, new: &mut Director) -> bool {
        let Some(index) = new.index_of(fresh.id) else { return false };
        let kind = new.kind(index);
        // One who rides, or has become another kind, is still that.
        let became = self
            .kind(old.kind)
            .filter(|&id| old.fighter().is_some() && self.stage.library.kind(id).gait.is_some());
        let (fresh, kind) = match became.filter(|&id| id != fresh.kind || old.rider().is_some()) {
            Some(id) => {
                let kind = self.stage.library.kind(id);
                let object = Object::of_kind(
                    id,
                    kind,
                    Body::new(old.body.position, kind.scaled_physique()),
                    old.facing,
                );
                (Actor { id: fresh.id, full_health: old.full_health, ..new.fresh_actor(&object, true) }, kind)
            }
            None => (fresh, kind),
        };
        let physique = if old.is_carried() { old.body.physique } else { fresh.body.physique };
        let own = [fresh.id];
        let space = new.space().without(&own);
        let in_place = Some(Body { physique, ..old.body }).filter(|body| old.is_hidden() || space.fits(body));
        let lifted = || {
            let ground = self.stage.terrain.highest(Pixels::under(&old.body.bounds())).z();
            let feet = old.body.position.max(Vec3::new(0.0, 0.0, ground));
            space.place_at_or_above(feet, physique).filter(|_| ground < f32::INFINITY)
        };
        let Some(mut body) = in_place
            .or_else(lifted)
            .or_else(|| new.nearest_spot(fresh.kind, old.body.position).filter(|_| kind.gait.is_some()))
        else {
            return false;
        };
        new.space().without(&own).find_footing(&mut body);
        let state = match old.state {
            State::Acting(act) => {
                let id = kind
                    .find_move(&self.old.kind_of(old).get(act.id).name)
                    .filter(|&id| usize::from(act.frame) < kind.get(id).frames.len());
                id.map_or(State::Free, |id| State::Acting(Act { id, ..act }))
            }
            other => other,
        };
        let driver = match (old.driver, fresh.driver) {
            (Driver::Enemy(brain), Driver::Enemy(_)) => Driver::Enemy(brain.carried_to(kind)),
            (Driver::Lift(_), Driver::Lift(_)) | (Driver::Player(_), _) => old.driver,
            (Driver::None, _) if old.origin == Origin::Dummy => Driver::None,
            (Driver::Custom { memory, .. }, Driver::Custom { behaviour, .. }) => {
                Driver::Custom { behaviour, memory }
            }
            (_, fresh) => fresh,
        };
        let entries =
            |wave: u16| self.stage.waves.get(usize::from(wave)).map_or(0, |wave| wave.enemies.len());
        let origin = match old.origin {
            Origin::Wave { wave, entry } if entry as usize >= entries(wave) => Origin::Elsewhere,
            kept => kept,
        };
        let full_health = old.seat().map_or(fresh.full_health, |seat| {
            self.stats(self.old.players()[seat].stats).full_health(&self.stage.library)
        });
        let health = if old.health == old.full_health { full_health } else { old.health.min(full_health) };
        let is_alike = old.fighter().is_some() == fresh.fighter().is_some();
        let own_team = self
            .stage
            .library
            .words
            .teams
            .find(self.old.stage().library.words.teams.name(old.team))
            .filter(|_| is_alike);
        let (team, state) = (own_team.unwrap_or(fresh.team), if is_alike { state } else { State::Free });
        let is_loose = old.is_carried() || old.is_flying() || old.is_hidden();
        let role = match (old.role, fresh.role) {
            (Role::Fighter(fighter), Role::Fighter(_)) => Role::Fighter(Fighter {
                intent: Intent::default(),
                rider: fighter.rider.and_then(|kind| self.kind(kind)),
                ..fighter
            }),
            (Role::Thing { .. }, Role::Thing { .. }) => old.role,
            (Role::Thing { .. }, Role::Solid { .. }) if is_loose => old.role,
            (_, fresh) => fresh,
        };
        let Actor { id, kind, figure, .. } = fresh;
        let actor =
            Actor { kind, figure, role, team, body, state, driver, origin, health, full_health, ..*old };
        new.world.state.actors.replace(index, actor);
        self.ids.insert(old.id, id);
        true
    }

    /// Makes everything that names a body name the new one.
    fn rename(&self, new: &mut Director) {
        let renamed = |id: BodyId| self.ids.get(&id).copied();
        for index in 0..new.actors().len() {
            let mut actor = new.edit(index);
            actor.as_fighter(|fighter| fighter.grip = fighter.grip.and_then(renamed));
            let rethrown = |flight: Flight| Flight { by: renamed(flight.by).unwrap_or_default(), ..flight };
            actor.set_flight(actor.flight.map(rethrown));
            if let Ride::Aboard(platform) = actor.ride {
                actor.set_ride(renamed(platform).map_or(Ride::None, Ride::Aboard));
            }
            if let Driver::Enemy(brain) = actor.driver_mut() {
                brain.target = renamed(brain.target).unwrap_or_default();
            }
            let actor = *actor;
            if let State::Held(holder) = actor.state {
                let holder =
                    renamed(holder).filter(|&id| new.actor(id).is_some_and(|it| it.fighter().is_some()));
                let state = holder.map_or(State::Free, State::Held);
                new.world.state.actors.replace(index, Actor { state, ..actor });
            }
        }
        for player in &mut new.world.state.players {
            player.stats = self.stats(player.stats);
            player.safe_spot.on = player.safe_spot.on.and_then(renamed);
            player.foe = player.foe.and_then(|(id, when)| Some((renamed(id)?, when)));
            if let Status::Alive(id) = player.status {
                player.status = renamed(id).map_or(Status::Returning(0), Status::Alive);
            }
        }
        new.progress_mut().fights.iter_mut().for_each(|fight| fight.floor = fight.floor.and_then(renamed));
        *new.struck_mut() = self.old.struck().renamed(renamed);
        LogicMigration { old: self.old, stage: self.stage, ids: &self.ids }.carry(new.logic_mut());
        new.note_cutscene();
        new.settle_grips();
        new.despawn();
        new.note_layout();
    }
}
