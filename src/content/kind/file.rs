//! A kind as it is written. Every field is optional, and falls back on the kind that it extends.

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::hazard_file::HazardFile;
use super::mind_file::MindFile;
use super::move_file::{HitFile, MoveFile, Siblings};
use super::moves::drawn_box;
use super::{Carry, Kind, Look, MoveSet, Mover, Names, Pickup};
use crate::content::files::Files;
use crate::content::logic::file::RuleFile;
use crate::content::logic::triggers::Owner;
use crate::content::logic::variables::VariablesFile;
use crate::content::sheet::file::AnimationFile;
use crate::content::text::SourcePath;
use crate::content::text::values::{
    Entries, Factor, Length, Number, Offset, Override, Pair, Point, Ranges, Share, overlay,
};
use crate::content::{Colour, MoveId, Sheet, Team};
use crate::locomotion::Gait;
use crate::physics::{Aabb, Physique};
use crate::terrain::MaterialId;

const MOST_RULES: usize = 256;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Kind")]
#[schemars(example = &r#"(extends: "thug")"#)]
pub(crate) struct KindFile {
    /// The kind to start from.
    #[schemars(extend("names" = "base", "own" = true))]
    pub extends: Option<String>,
    /// What the HUD calls it.
    #[schemars(extend("own" = true))]
    title: Override<String>,
    /// A line for the hero select screen.
    about: Override<String>,

    /// Its width, depth and height, in px.
    #[schemars(example = &"(12, 6, 40)")]
    size: Override<Point<Length>>,
    /// The tallest rise that it walks up, in px.
    #[schemars(example = &"8")]
    step: Override<Number<0, 256>>,
    /// How many px it may be led sideways round a corner.
    nudge: Override<u8>,
    /// The share of its speed that it keeps on impact.
    bounce: Override<Share>,
    /// Speed lost on the ground, in px/tick².
    friction: Override<Factor>,
    /// The share of gravity that acts on it.
    weight: Override<Factor>,
    /// Whether others bump into it and stand on it.
    solid: Override<bool>,
    /// What a solid is made of.
    #[schemars(extend("names" = "material"))]
    material: Override<String>,
    /// Where it can be touched and hit.
    #[serde(rename = "box")]
    #[schemars(example = &"(x: (-7, 7), z: (0, 42))")]
    hurt_box: Override<Ranges<Offset>>,
    /// Scales its size, boxes and picture.
    scale: Override<Number<0, 8>>,
    /// Turns its box, in degrees.
    rotation: Override<Number<-360, 360>>,
    /// How it moves if it is not a fighter.
    pub mover: Override<MoverFile>,

    /// A RON sheet, an Aseprite file or a PNG.
    #[schemars(extend("names" = "sheet"))]
    sheet: Override<String>,
    /// Animations to add to its sheet's, by name.
    #[schemars(extend("keys" = "animation", "own" = true))]
    animations: Entries<String, AnimationFile>,
    /// A palette swap.
    #[schemars(extend("keys" = "colour"))]
    recolour: Override<Entries<Colour, Colour>>,
    /// Palette swaps for players who pick the same hero.
    #[schemars(extend("keys" = "colour"))]
    costumes: Override<Vec<Entries<Colour, Colour>>>,
    /// Its shadow's width, in px.
    #[schemars(example = &"26")]
    shadow: Override<Number<0, 512>>,

    /// How it walks, runs and jumps. Having a gait makes it a fighter.
    #[schemars(extend("merges" = true))]
    gait: Override<GaitFile>,
    /// The damage that beats or breaks it. With 0, nothing hits it.
    #[schemars(example = &"40")]
    health: Override<u16>,
    /// Scales the damage that it deals.
    power: Override<Factor>,
    /// Points for beating, breaking or collecting it.
    score: Override<u32>,
    /// A boss does not wait its turn, and has a bar of its own.
    boss: Override<bool>,
    /// Whose side it is on.
    #[schemars(extend("names" = "team"))]
    team: Override<String>,
    /// The damage that it can block at a stretch before its guard breaks. With 0, any amount.
    guard_strength: Override<u16>,
    /// Whether grabs take hold of it.
    grabbable: Override<bool>,
    /// Its moves, by name. `None` takes an inherited one away.
    #[schemars(extend("keys" = "move", "merges" = true))]
    moves: Entries<String, Option<MoveFile>>,
    /// How it fights when no player controls it.
    #[schemars(extend("merges" = true))]
    mind: Override<MindFile>,
    /// The minds that it changes to as its health falls.
    #[schemars(example = &"[(below: 0.5)]")]
    phases: Override<Vec<MindFile>>,

    /// What a player gets by touching it.
    pickup: Override<Pickup>,
    /// How it is held, if it can be picked up.
    carry: Override<CarryFile>,
    /// What it does to those it meets when thrown or shot.
    missile: Override<HitFile>,
    /// Whether it flies on after hitting someone or the floor.
    pierces: Override<bool>,
    /// Ticks until it vanishes.
    lifetime: Override<u16>,
    /// The kinds that it leaves when beaten or broken.
    #[schemars(extend("names" = "kind"))]
    drops: Override<Vec<String>>,
    /// A box that hurts whoever is in it.
    hazard: Override<HazardFile>,

    /// Variables that each body of it has, with their first values.
    #[schemars(extend("keys" = "variable", "merges" = true))]
    pub vars: VariablesFile,
    /// Rules that each body of it follows, besides those that it inherits.
    #[schemars(extend("own" = true))]
    rules: Override<Vec<RuleFile>>,
}

#[skip_serializing_none]
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Mover")]
pub(crate) enum MoverFile {
    /// Only physics moves it.
    Still,
    /// Keeps its speed, and turns back at the stage's edges and at walls.
    Bounce,
    /// A behaviour that the game's program supplies in Rust.
    #[schemars(extend("names" = "behaviour"))]
    Custom(String),
    /// Heads for a body at constant speed.
    #[schemars(extend("names" = "kind"))]
    Chase { target: Option<String>, speed: Length },
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Carry")]
enum CarryFile {
    /// In one hand, to be swung or thrown.
    #[schemars(example = &"Weapon(uses: 8, power: 1.5)")]
    Weapon { uses: u8, power: Factor, reach: Option<Offset> },
    /// Over the head, to be thrown.
    Overhead,
    /// Ridden. Its rider has its gait and its moves.
    Mount,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Gait")]
struct GaitFile {
    /// Walking speed in x and in y.
    walk: Override<Pair<Factor>>,
    /// Running speed in x; 0 for a kind that cannot run.
    run: Override<Factor>,
    /// Speed gained or lost each tick on the ground.
    acceleration: Override<Factor>,
    /// Speed gained each tick by steering in the air.
    air_control: Override<Factor>,
    /// How high a held jump rises, in px, whatever the gravity.
    #[schemars(example = &"42")]
    jump_height: Override<Length>,
    /// How high a tapped jump rises.
    #[schemars(example = &"26")]
    hop_height: Override<Length>,
    /// Ticks after leaving an edge in which a jump still works.
    coyote_ticks: Override<u8>,
    /// Ticks before landing in which a press of jump is remembered.
    jump_buffer_ticks: Override<u8>,
    /// Ticks within which a second tap of a direction starts a run.
    double_tap_ticks: Override<u8>,
    /// Speed on ladders; 0 for a kind that cannot climb.
    climb: Override<Factor>,
}

impl Kind {
    /// What a kind is if it extends nothing and says nothing.
    pub(in crate::content) fn plain() -> Self {
        Self {
            name: String::new(),
            title: String::new(),
            about: String::new(),
            base: None,
            physique: Physique::POINT,
            solid: false,
            material: MaterialId::default(),
            hurt_box: None,
            scale: 1.0,
            rotation: 0.0,
            look: Look::default(),
            mover: Mover::None,
            gait: None,
            health: 0,
            power: 1.0,
            score: 0,
            boss: false,
            grabbable: true,
            moves: Vec::new(),
            minds: Vec::new(),
            pickup: None,
            carry: None,
            missile: None,
            pierces: false,
            lifetime: None,
            drops: Vec::new(),
            team: Team::Enemies,
            guard_strength: 0,
            hazard: None,
            vars: Vec::new(),
            rules: Vec::new(),
        }
    }

    /// Leaves nothing that can start a move. It keeps its number, which the moves after it depend on.
    fn remove_move(&mut self, name: &str, at: &SourcePath) {
        let Some(index) = at.find("move", name, self.moves.iter().map(|known| &*known.name)) else { return };
        self.moves[index].disable();
        self.moves.iter_mut().for_each(|known| known.forget(MoveId(index as u8)));
        for mind in &mut self.minds {
            mind.attacks.retain(|attack| usize::from(attack.id.0) != index);
        }
    }
}

impl MoverFile {
    pub fn behaviour(&self) -> Option<&str> {
        if let Self::Custom(name) = self { Some(name) } else { None }
    }

    /// `at` is the record that has this as its `mover`.
    pub fn resolve(&self, names: &Names, at: &SourcePath) -> Mover {
        match self {
            Self::Still => Mover::None,
            Self::Bounce => Mover::Bounce,
            Self::Custom(name) => names.library.find_behaviour(name).map_or(Mover::None, Mover::Custom),
            Self::Chase { target, speed } => Mover::Chase {
                target: target.as_ref().and_then(|kind| names.kind(kind, &at.field("mover").field("target"))),
                speed: speed.0,
            },
        }
    }
}

impl KindFile {
    /// The kind that this file makes of `base`.
    pub fn over(&self, base: Kind, name: &str, names: &Names, files: &Files, at: &SourcePath) -> Kind {
        let title = if base.name == name { base.title.clone() } else { name.to_uppercase() };
        let plain = Kind { title: name.to_uppercase(), ..Kind::plain() };
        let mut kind = Kind { name: name.to_owned(), title, ..base };
        overlay!(kind, self or plain, title, about, solid, scale, rotation, health, power, score, boss, grabbable);
        overlay!(kind, self or plain, pickup, pierces, lifetime, guard_strength);
        self.team.apply(&mut kind.team, plain.team, |name| names.team(Some(name), at).unwrap_or(plain.team));
        overlay!(kind.physique, self or plain.physique, size, step, nudge, bounce, friction, weight);
        let body = Aabb::standing(Vec3::ZERO, kind.physique.size);
        self.hurt_box.apply(&mut kind.hurt_box, None, |ranges| Some(ranges.or(body)));
        self.material.apply(&mut kind.material, plain.material, |name| {
            names.material(Some(name), at).unwrap_or_default()
        });
        self.mover.apply(&mut kind.mover, plain.mover, |mover| mover.resolve(names, at));
        self.apply_item(&mut kind, names, at);
        self.apply_gait(&mut kind);
        self.apply_moves(&mut kind, names, at);
        self.apply_minds(&mut kind, names, at);
        self.apply_rules(&mut kind, names, at);
        self.apply_look(&mut kind.look, files, &at.cosmetic());
        self.link_to_sheet(&mut kind, &at.cosmetic());
        let body = kind.usual_box();
        self.hazard
            .apply(&mut kind.hazard, None, |file| Some(file.resolve(body, names, &at.field("hazard"))));
        let can_move = kind.carry != Some(Carry::Mount) || kind.gait.is_some();
        at.field("carry").require(can_move, "a mount needs a `gait`");
        let has_volume = kind.physique.size.min_element() > 0.0;
        at.require(!kind.solid || has_volume, "a solid needs a `size` with three sides");
        at.require(!kind.solid || kind.gait.is_none(), "a fighter cannot be solid");
        let steered = matches!(self.mover, Override::Set(MoverFile::Bounce | MoverFile::Chase { .. }));
        if steered && kind.gait.is_some() {
            at.field("mover").fault("a fighter moves itself, unless its `mover` is `Custom`");
        }
        kind
    }

    fn apply_item(&self, kind: &mut Kind, names: &Names, at: &SourcePath) {
        self.carry.apply(&mut kind.carry, None, |carry| {
            Some(match *carry {
                CarryFile::Overhead => Carry::Overhead,
                CarryFile::Mount => Carry::Mount,
                CarryFile::Weapon { uses, power, reach } => {
                    Carry::Weapon { uses, power: power.0, reach: reach.map_or(0.0, f32::from) }
                }
            })
        });
        self.missile.apply(&mut kind.missile, None, |hit| Some(hit.resolve(names, &at.field("missile"))));
        self.drops.apply(&mut kind.drops, Vec::new(), |drops| names.kinds("drops", drops, at));
    }

    fn apply_rules(&self, kind: &mut Kind, names: &Names, at: &SourcePath) {
        kind.vars.extend(names.library.words.variables.values(&self.vars, at));
        match &self.rules {
            Override::Inherit => {}
            Override::Clear => kind.rules.clear(),
            Override::Set(own) => {
                kind.rules.extend(RuleFile::resolve_all(("rules", own), Owner::Kind, names, at))
            }
        }
        let message = format_args!("a kind may have at most {MOST_RULES} rules");
        at.field("rules").require(kind.rules.len() <= MOST_RULES, message);
    }

    fn apply_gait(&self, kind: &mut Kind) {
        let mut gait = kind.gait.unwrap_or(Gait::STILL);
        self.gait.apply(&mut kind.gait, None, |file| {
            overlay!(gait, file or Gait::STILL, walk, run, acceleration, air_control, jump_height, hop_height, climb);
            overlay!(gait, file or Gait::STILL, coyote_ticks, jump_buffer_ticks, double_tap_ticks);
            Some(gait)
        });
    }

    fn apply_moves(&self, kind: &mut Kind, names: &Names, at: &SourcePath) {
        let mut siblings: Vec<_> = kind.moves.iter().map(|known| known.name.clone()).collect();
        let written = self.moves.0.iter().filter(|(_, file)| file.is_some()).map(|(name, _)| name.clone());
        siblings.extend(written.filter(|name| kind.find_move(name).is_none()));
        let limit = MoveSet::CAPACITY;
        if siblings.len() > limit {
            return at.field("moves").fault(format_args!("a kind may have at most {limit} moves"));
        }
        let siblings = Siblings { names: &siblings, body: kind.usual_box(), of_weapon: is_weapon(kind) };
        for ((name, file), at) in at.each("moves", &self.moves.0) {
            let Some(file) = file else {
                kind.remove_move(name, &at.key());
                continue;
            };
            let Some(resolved) = file.resolve(name, &siblings, names, &at) else { continue };
            match kind.moves.iter_mut().find(|known| known.name == *name) {
                Some(known) => *known = resolved,
                None => kind.moves.push(resolved),
            }
        }
    }

    fn apply_minds(&self, kind: &mut Kind, names: &Names, at: &SourcePath) {
        match &self.mind {
            Override::Inherit => {}
            Override::Clear => kind.minds.clear(),
            Override::Set(file) => {
                let mind = file.over(kind.minds.first(), &kind.moves, names, &at.field("mind"));
                kind.minds.splice(..kind.minds.len().min(1), [mind]);
            }
        }
        let phases = match &self.phases {
            Override::Inherit => return,
            Override::Clear => return kind.minds.truncate(1),
            Override::Set(phases) => phases,
        };
        kind.minds.resize_with(1, Default::default);
        for (file, at) in at.each("phases", phases).take(u8::MAX.into()) {
            let before = kind.minds.last();
            let falls = file.below.given().zip(before).is_some_and(|(below, before)| below.0 < before.below);
            at.field("below")
                .require(falls, "each phase needs a `below` that is lower than the one before it");
            kind.minds.push(file.over(before, &kind.moves, names, &at));
        }
    }

    fn apply_look(&self, look: &mut Look, files: &Files, at: &SourcePath) {
        self.shadow.apply(&mut look.shadow, None, |&width| Some(width.into()));
        self.recolour.apply(&mut look.recolour, Vec::new(), |recolour| recolour.0.clone());
        self.costumes.apply(&mut look.costumes, Vec::new(), |costumes| {
            costumes.iter().map(|costume| costume.0.clone()).collect()
        });
        if matches!(self.sheet, Override::Clear) {
            look.clear_sheet();
        }
        let sheet = match self.sheet.given() {
            Some(name) => Sheet::load(files, name, &at.field("sheet")),
            None if self.animations.0.is_empty() => None,
            None => {
                at.field("animations").require(look.sheet.is_some(), "animations need a `sheet`");
                look.sheet.as_deref().cloned()
            }
        };
        if let Some(mut sheet) = sheet {
            sheet.add_animations(&self.animations, at);
            look.set_sheet(sheet);
        }
    }

    /// Takes boxes from the sheet, and checks that the moves which are written here find their animations.
    fn link_to_sheet(&self, kind: &mut Kind, at: &SourcePath) {
        let Some(sheet) = kind.look.sheet.clone() else { return };
        if self.sheet.given().is_some() && self.hurt_box.given().is_none() {
            kind.hurt_box =
                drawn_box(&sheet.hurt_boxes, sheet.animations[0].cell(0), kind.usual_box()).or(kind.hurt_box);
        }
        // A weapon's moves show its holder's animations.
        if is_weapon(kind) {
            return;
        }
        let body = kind.usual_box();
        kind.moves.iter_mut().for_each(|known| known.link(&sheet, body));
        for ((name, file), at) in at.each("moves", &self.moves.0) {
            file.iter().for_each(|file| file.check_animations(name, &sheet, &at));
        }
    }
}

fn is_weapon(kind: &Kind) -> bool {
    kind.gait.is_none() && kind.carry.is_some()
}
