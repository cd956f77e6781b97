//! Commands, as a game's own behaviours give them.

use std::sync::Arc;

use glam::{I8Vec2, Vec2, Vec3};

use crate::content::{Game, KindId, Stage};
use crate::locomotion::Steering;
use crate::physics::BodyId;
use crate::sim::{Behaviour, Command, Puppet, Setup, World};
use crate::spec::ground::assert_nobody_is_inside_anything;

fn play(objects: &str, behaviour: Behaviour, ticks: u32) -> World {
    let game: Arc<Game> = Game::load(None).unwrap().with_behaviour("own", behaviour);
    let text = format!("Stage(version: 1, size: (384, 96), start: (20, 20), objects: [{objects}])");
    let mut world = World::new(Stage::from_text(&game, &text).unwrap(), Setup::default()).unwrap();
    for _ in 0..ticks {
        world.step(Default::default());
        assert_nobody_is_inside_anything(&world);
    }
    world
}

fn kind(puppet: &Puppet, name: &str) -> KindId {
    puppet.world.stage().library.find_kind(name).unwrap()
}

fn count(world: &World, name: &str) -> usize {
    world.actors().iter().filter(|actor| world.kind_of(actor).name == name).count()
}

#[test]
fn a_behaviour_can_do_what_a_rule_does() {
    fn lever(puppet: &mut Puppet) {
        if puppet.world.tick() == 5 {
            puppet.command(Command::Open(BodyId(2)));
            puppet.command(Command::Start(BodyId(3)));
            puppet.command(Command::Drop(kind(puppet, "apple"), Vec3::new(300.0, 80.0, 40.0)));
        }
    }
    let objects = r#"(kind: "marker", at: (99, 9), mover: Custom("own")), (kind: "crate", at: (150, 48)),
        (kind: "lift", at: (250, 30, 0), path: (to: [(250, 30, 60)], pause: 0, parked: true))"#;
    let world = play(objects, lever, 50);
    assert_eq!((count(&world, "crate"), count(&world, "apple")), (0, 1));
    assert!(world.actor(BodyId(3)).unwrap().body.position.z > 30.0);
}

#[test]
fn a_behaviour_walks_a_fighter_and_does_what_its_moves_do() {
    fn fetch(puppet: &mut Puppet) {
        let jab = puppet.world.kind_of(puppet.actor).find_move("jab").unwrap();
        puppet.command(match puppet.world.tick() {
            1 => Command::Take,
            2..30 => Command::Steer(Steering { heading: I8Vec2::new(100, 0), ..Steering::default() }),
            30 => Command::Throw { speed: Vec2::new(3.0, 1.0), damage: 0 },
            31 => Command::StartMove(jab),
            _ => return,
        });
    }
    let world = play(
        r#"(kind: "thug", at: (99, 70), mover: Custom("own")), (kind: "bat", at: (102, 70))"#,
        fetch,
        33,
    );
    let [thug, bat] = [1, 2].map(|id| world.actor(BodyId(id)).unwrap());
    assert!((110.0..160.0).contains(&thug.body.position.x) && bat.is_flying(), "{thug:?}");
    assert_eq!(thug.activity(world.kind_of(thug)), "jab");
}

#[test]
fn a_command_that_makes_no_sense_does_nothing() {
    fn babble(puppet: &mut Puppet) {
        let (apple, hero) = (kind(puppet, "apple"), puppet.world.hero(0).unwrap());
        let last_move = puppet.world.kind_of(hero).numbered_moves().last().unwrap().0;
        puppet.speed = Vec3::NAN;
        for command in [
            Command::Take,
            Command::Throw { speed: Vec2::ONE, damage: 9 },
            Command::StartMove(last_move),
            Command::Open(BodyId(999)),
            Command::Stop(hero.id),
            Command::Drop(KindId(9999), Vec3::splat(50.0)),
            Command::Drop(apple, Vec3::splat(1e30)),
            Command::Drop(apple, Vec3::splat(-500.0)),
            Command::Shoot { kind: apple, at: Vec3::ZERO, speed: Vec3::INFINITY },
        ] {
            puppet.command(command);
        }
    }
    let objects = r#"(kind: "marker", at: (99, 70), mover: Custom("own")), (kind: "bat", at: (102, 70))"#;
    assert_eq!(play(objects, babble, 20).checksum(), play(objects, |_| {}, 20).checksum());
}
