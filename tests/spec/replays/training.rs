//! The figures that the training room shows are those of play.

use crate::input::{Button, Inputs};
use crate::scenario::Scenario;
use crate::sim::{Drill, Stance, State, World};

/// Jabs a dummy, and gives the ticks on which the blow landed, the hero was free and the dummy was free.
fn jab(stance: Stance) -> (World, [i32; 3]) {
    let mut world = Scenario::new("size: (384, 96), start: (100, 48)").world().clone();
    let dummy = world.stage().library.kinds().find(|(_, kind)| kind.name == "thug").map(|(id, _)| id);
    world.set_drill(Some(Drill { dummy, stance }));
    let mut play = |buttons: &[Button]| {
        let mut inputs = Inputs::default();
        inputs[0] = buttons.iter().fold(inputs[0], |held, &button| held | button);
        world.step(inputs);
        [0, 1].map(|index| matches!(world.actors()[index].state, State::Free | State::Blocking(0)))
    };
    (0..24).for_each(|_| _ = play(&[Button::Right]));
    (0..30).for_each(|_| _ = play(&[]));
    let free: Vec<_> = (0..80).map(|tick| play(if tick == 0 { &[Button::Punch] } else { &[] })).collect();
    let landed = free.iter().position(|[_, dummy]| !dummy).unwrap();
    let freed = |who: usize| free.iter().rposition(|free| !free[who]).unwrap() + 1;
    (world, [landed, freed(0), freed(1)].map(|tick| tick as i32))
}

#[test]
fn start_up_and_advantage_are_what_the_simulation_does() {
    let (world, [landed, hero_free, hit_free]) = jab(Stance::Stand);
    let (_, [_, blocked_hero_free, block_free]) = jab(Stance::Block);
    let (_, known) = world
        .kind_of(world.hero(0).unwrap())
        .numbered_moves()
        .find(|(_, known)| known.name == "jab")
        .unwrap();
    assert_eq!(known.timing()[0] as i32, landed);
    assert_eq!(known.advantage(), Some((Some(hit_free - hero_free), block_free - blocked_hero_free)));
}
