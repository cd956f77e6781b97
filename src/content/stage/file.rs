//! A stage as it is written, and the order in which its parts are checked.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::flow::{CameraFile, DoorFile, Flow, WaveFile};
use super::objects::{LadderFile, ObjectFile, Site};
use super::scenery::{LayerFile, PropFile, Scenery};
use super::shapes::{self, Painted, ShapeFile};
use super::{MAX_BODIES, MOST_OF_EACH, Stage, Survey};
use crate::content::files::{File, Files, Role};
use crate::content::kind::{KindFile, Names, warnings};
use crate::content::library::load::ParsedKind;
use crate::content::logic::file::RuleFile;
use crate::content::logic::gauge::GaugeFile;
use crate::content::logic::teams::TeamFile;
use crate::content::logic::triggers::Owner;
use crate::content::logic::variables::VariablesFile;
use crate::content::logic::{Scope, Vocabulary};
use crate::content::material::MaterialFile;
use crate::content::text::SourcePath;
use crate::content::text::values::{Entries, Factor, Override, Pair, Point, Ranges, Version, Whole};
use crate::content::{Colour, Effect, Game, Library, Material, SoundId};
use crate::input::TICK_RATE;
use crate::physics::BodyId;

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Stage")]
pub(crate) struct StageFile {
    /// The format that it is written in.
    pub version: Version,
    /// The title that is shown as the stage starts.
    pub name: Option<String>,
    /// The ground's extent in x and y, in px.
    pub size: Pair<Whole<1, 65_536>>,
    /// Downward acceleration, in px/tick². With none, the game's.
    #[schemars(example = &"0.3")]
    pub gravity: Option<Factor>,
    /// The name of a tune, or the path of a `.ron`, `.ogg` or `.wav` file.
    #[schemars(extend("names" = "music"))]
    pub music: Option<String>,
    /// Seconds for each fight and the walk to it.
    #[schemars(example = &"99")]
    pub timer: Option<Whole<1, 36_000>>,
    /// Where players enter. With none, there are no players.
    #[schemars(extend("layer" = 10))]
    pub start: Option<Point>,
    /// A player standing here with every wave beaten clears the stage. With none, the last wave does.
    #[schemars(extend("layer" = 5))]
    pub exit: Option<Ranges>,
    /// How the view moves.
    pub camera: Option<CameraFile>,
    /// Materials for this stage only, by name.
    #[serde(default, skip_serializing)]
    #[schemars(extend("keys" = "material"))]
    pub materials: Entries<String, MaterialFile>,
    /// Kinds for this stage only, by name.
    #[serde(default, skip_serializing)]
    #[schemars(extend("keys" = "kind"))]
    pub kinds: Entries<String, KindFile>,
    /// The material of ground that names none.
    #[schemars(extend("names" = "material"))]
    pub material: Option<String>,
    /// Shapes, painted in order over level ground.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 1))]
    pub terrain: Vec<ShapeFile>,
    /// What can be climbed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 7))]
    pub ladders: Vec<LadderFile>,
    /// The bodies that are there from the first tick.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 9))]
    pub objects: Vec<ObjectFile>,
    /// The colour that fills whatever nothing else covers.
    pub sky: Option<Colour>,
    /// Scrolling pictures behind the ground, from the farthest.
    #[serde(default, skip_serializing_if = "Override::is_left_out")]
    #[schemars(extend("layer" = 0))]
    pub layers: Override<Vec<LayerFile>>,
    /// A painting of the ground that is drawn in place of its materials. Its `at` is (x, y - z).
    pub backdrop: Option<LayerFile>,
    /// Pictures that stand in the stage.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 6))]
    pub props: Vec<PropFile>,
    /// Scrolling pictures in front of everything.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 11))]
    pub foreground: Vec<LayerFile>,
    /// The fights.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 2))]
    pub waves: Vec<WaveFile>,
    /// Its variables, with their first values.
    #[serde(default, skip_serializing_if = "Entries::is_empty")]
    #[schemars(extend("keys" = "variable"))]
    pub vars: VariablesFile,
    /// Whether players who come back find it as they left it.
    pub remembers: Option<bool>,
    /// Teams for this stage only, by name.
    #[serde(default, skip_serializing)]
    #[schemars(extend("keys" = "team"))]
    pub teams: Entries<String, TeamFile>,
    /// Bars and counters, besides the game's.
    #[serde(default, skip_serializing)]
    pub gauges: Vec<GaugeFile>,
    /// What happens, and when.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 3))]
    pub rules: Vec<RuleFile>,
    /// Ways between rooms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 4))]
    pub doors: Vec<DoorFile>,
    /// Where a continued game resumes, once a player has passed by.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("layer" = 8))]
    pub checkpoints: Vec<Point>,
}

pub fn resolve(
    mut file: StageFile,
    source: &File,
    game: &Arc<Game>,
    files: &Files,
    at: &SourcePath,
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

    let kinds = library.kind_names();
    let names = Names::new(&library, &kinds);
    let Painted { terrain, outlines, kept, valid } =
        shapes::paint(file.size.into(), &file.terrain, &names, files, at)?;
    let mut site = Site::new(&terrain, valid, library.kind(game.heroes[0]).scaled_physique());
    let objects = site.place_objects(&file.objects, &names, at);
    let flow = Flow { site: &site, names: &names, objects: &file.objects };
    let mut rules = RuleFile::resolve_all(("rules", &file.rules), Owner::Stage(&flow), &names, at);
    rules.extend(game.stage_rules.iter().cloned());
    names.later.take().check(&library, &game.font, at.report());
    let own_gauges = GaugeFile::resolve_all(&file.gauges, &library.words.variables, &game.font, at);
    let waves = at.each("waves", &file.waves).zip(wave_music);
    let splash = |material: &Material| match &material.splash {
        Some(name) => game.effects.as_ref()?.find(name),
        None => game.effect(Effect::Splash),
    };
    let mut stage = Stage {
        game: game.clone(),
        gravity: file.gravity.map_or(game.gravity, f32::from),
        start: file.start.and_then(|start| site.player_spot(start, &at.field("start"))),
        exit: file.exit.map(|exit| site.area(exit, &at.field("exit"))),
        objects,
        ladders: at.resolve_each("ladders", &file.ladders, |ladder, at| site.ladder(ladder, at)),
        scenery: file.scenery(game, &site, files, at),
        camera: file.camera.take().unwrap_or_default().resolve(&site, &at.field("camera")),
        waves: waves.map(|((wave, at), music)| flow.wave(wave, music, &at)).collect(),
        rules,
        gauges: [&game.gauges[..], &own_gauges].concat(),
        remembers: file.remembers.unwrap_or(false),
        doors: at.resolve_each("doors", &file.doors, |door, at| flow.door(door, at)),
        checkpoints: at
            .resolve_each("checkpoints", &file.checkpoints, |&spot, at| site.player_spot(spot, at)),
        timer: file.timer.map(|seconds| seconds.0 as u32 * TICK_RATE),
        music,
        name: file.name.unwrap_or_default(),
        outlines,
        kept,
        terrain,
        survey: Survey::default(),
        splashes: library.materials().iter().map(splash).collect(),
        library,
        file: source.clone(),
        ledger: files.take_ledger(),
        warnings: Vec::new(),
    };
    stage.take_survey();
    stage.game.font.check_letters(&stage.name, &at.field("name"));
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
            let message = format_args!("there are {count} {list}; the limit is {limit}");
            at.field(list).key().require(count <= limit, message)
        })
    }

    fn take_library(&mut self, game: &Game, files: &Files, at: &SourcePath) -> Library {
        let mut library = game.library.clone();
        let movers = self.objects.iter().filter_map(|object| object.mover.as_ref()?.behaviour());
        movers.for_each(|name| library.add_behaviour(name, None));
        library.add_materials(&self.materials, files, &at.field("materials"));
        for ((_, material), at) in at.each("materials", &self.materials.0) {
            material.check_splash(game.effects.as_ref(), &at);
        }
        if let Some(default) = Names::new(&library, &[]).material(self.material.as_ref(), at) {
            library.set_default_material(default);
        }
        self.declare(&mut library.words, at);
        let kinds = at.field("kinds");
        let parsed =
            |(index, (name, file))| ParsedKind { name, file, files: files.clone(), at: kinds.item(index) };
        let added = library.add_kinds(self.kinds.0.drain(..).enumerate().map(parsed).collect());
        warnings::warn(&added, &library, game);
        for hero in game.heroes.iter().map(|&id| library.kind(id)) {
            kinds
                .field(hero.name.clone())
                .require(hero.is_fighter(), "a hero needs a `gait`; is `extends` missing?");
        }
        library
    }

    /// Declares the names that its kinds and rules may use.
    fn declare(&self, words: &mut Vocabulary, at: &SourcePath) {
        words.declare(("vars", &self.vars), Scope::Stage, at);
        words.teams.declare(&self.teams, at);
        words.waves = Some(self.waves.len());
        let mut named = BTreeMap::<_, Vec<_>>::new();
        for (id, object) in (1..).map(BodyId).zip(&self.objects) {
            object.name.iter().for_each(|name| named.entry(name.clone()).or_default().push(id));
        }
        words.objects = named.into_iter().map(|(name, ids)| (name, ids.into())).collect();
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
            props: at.resolve_each("props", &self.props, |prop, at| prop.resolve(site.terrain, files, at)),
            foreground: layers("foreground", &self.foreground),
        }
    }
}
