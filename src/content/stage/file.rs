//! A stage as it is written, and the order in which its parts are checked.

use std::sync::Arc;

use serde::Deserialize;

use super::MOST_OF_EACH;
use super::flow::{CameraFile, DoorFile, Flow, RuleFile, WaveFile};
use super::objects::{LadderFile, ObjectFile, Site};
use super::origin::Origin;
use super::scenery::{LayerFile, PropFile, Scenery};
use super::shapes::{self, Painted, ShapeFile};
use super::{Deed, MAX_BODIES, Stage};
use crate::content::files::{Files, Role};
use crate::content::kind::{KindFile, Names, warnings};
use crate::content::library::Draft;
use crate::content::material::MaterialFile;
use crate::content::text::SourcePath;
use crate::content::text::values::{Entries, Factor, Override, Pair, Point, Ranges, Version, Whole};
use crate::content::{Colour, Game, Library, SoundId};
use crate::input::TICK_RATE;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Stage")]
pub struct StageFile {
    #[expect(dead_code, reason = "parsing it checks it")]
    version: Version,
    size: Pair<Whole<1, 65_536>>,
    #[serde(default)]
    name: String,
    gravity: Option<Factor>,
    music: Option<String>,
    timer: Option<Whole<1, 36_000>>,

    #[serde(default)]
    materials: Entries<String, MaterialFile>,
    #[serde(default)]
    kinds: Entries<String, KindFile>,

    material: Option<String>,
    #[serde(default)]
    terrain: Vec<ShapeFile>,
    #[serde(default)]
    ladders: Vec<LadderFile>,
    start: Option<Point>,
    exit: Option<Ranges>,
    #[serde(default)]
    objects: Vec<ObjectFile>,

    sky: Option<Colour>,
    #[serde(default)]
    layers: Override<Vec<LayerFile>>,
    backdrop: Option<LayerFile>,
    #[serde(default)]
    props: Vec<PropFile>,
    #[serde(default)]
    foreground: Vec<LayerFile>,

    #[serde(default)]
    camera: CameraFile,
    #[serde(default)]
    waves: Vec<WaveFile>,
    #[serde(default)]
    rules: Vec<RuleFile>,
    #[serde(default)]
    doors: Vec<DoorFile>,
    #[serde(default)]
    checkpoints: Vec<Point>,
}

pub fn resolve(
    mut file: StageFile,
    game: &Arc<Game>,
    files: &Files,
    at: &SourcePath,
    origin: impl FnOnce() -> Origin,
) -> Option<Stage> {
    if !file.is_within_limits(at) {
        return None;
    }
    let mut library = file.take_library(game, files, at);
    let mut load_music = |name: &Option<String>, at: &SourcePath| {
        music(&mut library, name.as_ref()?, files, &at.field("music"))
    };
    let music = load_music(&file.music, at);
    let wave_music: Vec<_> =
        at.each("waves", &file.waves).map(|(wave, at)| load_music(&wave.music, &at)).collect();

    let names = Names { library: &library, kinds: &library.kind_names() };
    let Painted { terrain, outlines, kept, valid } =
        shapes::paint(file.size.into(), &file.terrain, &names, files, at)?;
    let mut site = Site::new(&terrain, valid, library.kind(game.heroes[0]).scaled_physique());
    let objects = site.place_objects(&file.objects, &names, at);
    let flow = Flow { site: &site, names: &names, objects: &file.objects, waves: file.waves.len() };
    let waves = at.each("waves", &file.waves).zip(wave_music);
    let stage = Stage {
        game: game.clone(),
        gravity: file.gravity.map_or(game.gravity, f32::from),
        start: file.start.and_then(|start| site.player_spot(start, &at.field("start"))),
        exit: file.exit.map(|exit| site.area(exit, &at.field("exit"))),
        objects,
        ladders: at
            .each("ladders", &file.ladders)
            .filter_map(|(ladder, at)| site.ladder(ladder, &at))
            .collect(),
        scenery: file.scenery(game, &site, files, at),
        camera: file.camera.resolve(&site, &at.field("camera")),
        waves: waves.map(|((wave, at), music)| flow.wave(wave, music, &at)).collect(),
        rules: at.each("rules", &file.rules).filter_map(|(rule, at)| flow.rule(rule, &at)).collect(),
        doors: at.each("doors", &file.doors).filter_map(|(door, at)| flow.door(door, &at)).collect(),
        checkpoints: at
            .each("checkpoints", &file.checkpoints)
            .filter_map(|(&p, at)| site.player_spot(p, &at))
            .collect(),
        timer: file.timer.map(|seconds| seconds.0 as u32 * TICK_RATE),
        music,
        name: file.name,
        outlines,
        kept,
        terrain,
        library,
        origin: origin(),
        warnings: Vec::new(),
    };
    stage.game.font.check_letters(&stage.name, &at.field("name"));
    for (rule, at) in at.each("rules", &stage.rules) {
        for (deed, at) in at.each("then", &rule.then) {
            if let Deed::Say(text) = deed {
                stage.game.font.check_letters(text, &at);
            }
        }
    }
    Some(Stage { warnings: at.report().take_warnings(), ..stage })
}

/// Music is one of the game's by name, or a file by its path.
fn music(library: &mut Library, name: &str, files: &Files, at: &SourcePath) -> Option<SoundId> {
    if name.contains('.') {
        Some(library.add_sound(name.to_owned(), &files.named(name, Role::Sound, at)?, at.report()))
    } else {
        library.sound_in("music", name, at)
    }
}

impl StageFile {
    fn is_within_limits(&self, at: &SourcePath) -> bool {
        let lists = [
            ("objects", self.objects.len(), MAX_BODIES),
            ("props", self.props.len(), MAX_BODIES),
            ("ladders", self.ladders.len(), MOST_OF_EACH),
            ("waves", self.waves.len(), MOST_OF_EACH),
            ("rules", self.rules.len(), MOST_OF_EACH),
            ("doors", self.doors.len(), MOST_OF_EACH),
            ("checkpoints", self.checkpoints.len(), MOST_OF_EACH),
        ];
        lists.into_iter().all(|(list, count, limit)| {
            at.field(list)
                .key()
                .require(count <= limit, format_args!("there are {count} {list}; the limit is {limit}"))
        })
    }

    fn take_library(&mut self, game: &Game, files: &Files, at: &SourcePath) -> Library {
        let mut library = game.library.clone();
        library.add_materials(&self.materials, files, &at.field("materials"));
        for ((_, material), at) in at.each("materials", &self.materials.0) {
            material.check_splash(game.effects.as_ref(), &at);
        }
        if let Some(default) = (Names { library: &library, kinds: &[] }).material(self.material.as_ref(), at)
        {
            library.set_default_material(default);
        }
        let kinds = at.field("kinds");
        let draft = |(index, (name, file))| Draft { name, file, files: files.clone(), at: kinds.item(index) };
        let added = library.add_kinds(self.kinds.0.drain(..).enumerate().map(draft).collect());
        warnings::warn(&added, &library, game);
        for hero in game.heroes.iter().map(|&id| library.kind(id)) {
            kinds
                .field(hero.name.clone())
                .require(hero.gait.is_some(), "a hero needs a `gait`; is `extends` missing?");
        }
        library
    }

    fn scenery(&self, game: &Game, site: &Site, files: &Files, at: &SourcePath) -> Scenery {
        let layers = |field, list: &[LayerFile]| LayerFile::resolve_all(field, list, files, at);
        let mut behind = game.layers.clone();
        self.layers.apply(&mut behind, Vec::new(), |list| layers("layers", list));
        let backdrop = self.backdrop.as_ref();
        Scenery {
            sky: self.sky.unwrap_or(game.sky),
            layers: behind,
            backdrop: backdrop
                .and_then(|file| file.resolve_backdrop(site.terrain.size().y, files, &at.field("backdrop"))),
            props: at
                .each("props", &self.props)
                .filter_map(|(prop, at)| prop.resolve(site.terrain, files, &at))
                .collect(),
            foreground: layers("foreground", &self.foreground),
        }
    }
}
