//! A game with a behaviour of its own: apples that hop away from the player, until they tire.

use ledgebrawl::content::{Game, Stage};
use ledgebrawl::game::{Arcade, Store};
use ledgebrawl::replay::Recorder;
use ledgebrawl::sim::{Puppet, Setup, World};

const ORCHARD: &str = r#"Stage(
    version: 1,
    size: (768, 96),
    start: (40, 48),
    terrain: [Rect(x: (240, 340), y: (0, 56), ground: Flat(20))],
    objects: [
        (kind: "apple", at: (140, 30), mover: Custom("shy")),
        (kind: "apple", at: (170, 70), mover: Custom("shy")),
    ],
)"#;
const HOPS: i32 = 5;

fn shy(apple: &mut Puppet) {
    let Some(hero) = apple.world.hero(0).filter(|_| apple.actor.body.grounded()) else { return };
    let away = (apple.actor.body.position - hero.body.position).with_z(0.0);
    let [hops, ..] = &mut apple.memory;
    if away.length() < 40.0 && *hops < HOPS {
        *hops += 1;
        apple.speed = (away.normalize_or_zero() * 2.0).with_z(4.0);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::load(None)?.with_behaviour("shy", shy);
    let world = World::new(Stage::from_text(&game, ORCHARD)?, Setup::default())?;
    Ok(ledgebrawl::app::play(Arcade::for_stage(world, Store::default(), Recorder::default()))?)
}
