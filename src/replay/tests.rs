//! Replays whose every chunk is well formed, and whose contents no session would write.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::format::{self, Changes, Record, Ticks};
use super::{Playback, Replay};
use crate::content::{KindId, Stage};
use crate::render::{Options, Renderer};
use crate::sim::{Drill, Stance};

fn stages() -> impl Strategy<Value = Changes> + Clone {
    let changes = ["dojo", "tour", "street"]
        .map(|name| Changes::between(None, &Stage::load(name).unwrap().snapshot()).unwrap());
    prop::sample::select(changes.to_vec())
}

fn setups() -> impl Strategy<Value = String> {
    let extreme = || prop::sample::select(vec![0u32, 1, 2, 255, 65_535]);
    let belongings = (0..48u16, any::<u8>(), extreme(), extreme(), any::<u64>()).prop_map(|(hero, lives, wounds, vigour, learned)| {
        json!({"hero": hero, "lives": lives, "score": u32::MAX, "coins": u32::MAX, "wounds": wounds, "vigour": vigour, "learned": learned})
    });
    let place = prop::sample::select(vec![json!([100.3, 50]), json!([1e30, -1e30]), json!([0, 0])]);
    let rarely = |some| prop::option::weighted(0.15, some);
    let fields = (
        any::<[bool; 4]>(),
        prop::option::of(belongings),
        prop::option::weighted(0.15, place),
        rarely(0..9),
        rarely(0..5),
    );
    fields.prop_map(|(seats, stats, at, wave, difficulty)| {
        json!({"seats": seats, "belongings": [stats, null, null, null], "at": at, "wave": wave, "difficulty": difficulty}).to_string()
    })
}

fn records() -> impl Strategy<Value = Vec<Record>> {
    let stage = stages();
    let begin = || (stage.clone(), setups()).prop_map(|(stage, setup)| Record::Begin(stage, setup));
    let press = (any::<u8>(), any::<u16>().prop_map(|bits| serde_json::from_value(json!(bits)).unwrap()));
    let ticks = (any::<u8>(), prop::collection::vec(press, 0..40), prop::collection::vec(any::<u8>(), 0..3))
        .prop_map(|(count, presses, position_hashes)| Ticks {
            count,
            presses,
            position_hashes,
            checksum: None,
        });
    let drill = (prop::option::of(0..60u16), prop::sample::select(Stance::ALL.to_vec()))
        .prop_map(|(dummy, stance)| Drill { dummy: dummy.map(KindId), stance });
    let later = prop_oneof![
        8 => ticks.prop_map(Record::Ticks),
        2 => prop_oneof![0..300u16, Just(u16::MAX)].prop_map(Record::Rewind),
        2 => prop::option::of(drill).prop_map(Record::Drill),
        1 => stage.clone().prop_map(Record::Reload),
        1 => begin(),
    ];
    (begin(), prop::collection::vec(later, 0..16))
        .prop_map(|(first, rest)| [vec![Record::Revision(0), first], rest].concat())
}

proptest! {
    #![proptest_config(Config {
        cases: std::env::var("FUZZ_CASES").map_or(24, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Config::default()
    })]

    #[test]
    fn any_replay_plays_to_its_end_or_is_refused_with_a_reason(records in records()) {
        let chunks = records.iter().flat_map(|record| format::chunk(record).unwrap());
        let replay = Replay::from_bytes(&Vec::from_iter(format::header().into_iter().chain(chunks))).unwrap();
        let length = replay.length();
        let played = Playback::new(replay).and_then(|mut playback| {
            let mut renderer = Renderer::default();
            while playback.step()? {
                renderer.observe(playback.world());
            }
            renderer.picture(playback.world(), Options::default());
            Ok(playback.position())
        });
        match played {
            Ok(steps) => prop_assert_eq!(steps, length),
            Err(why) => prop_assert!(matches!(why, super::ReplayError::Setup(_)), "{}", why),
        }
    }
}
