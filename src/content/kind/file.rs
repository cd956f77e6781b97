//! A kind as it is written. Every field is optional, and falls back on the kind that it extends.

use glam::Vec3;
use serde::Deserialize;

use super::mind::MindFile;
use super::move_file::{HitFile, MoveFile};
use super::moves::drawn_box;
use super::{Carry, Kind, Look, MoveSet, Mover, Names, Pickup};
use crate::content::files::Files;
use crate::content::sheet::AnimationFile;
use crate::content::text::Place;
use crate::content::text::values::{
    Entries, Factor, Length, Number, Offset, Pair, Point, Ranges, Share, overlay,
};
use crate::content::{Colour, Sheet};
use crate::locomotion::Gait;
use crate::physics::{Aabb, Physique};
use crate::terrain::MaterialId;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Kind")]
pub struct KindFile {
    pub extends: Option<String>,
    title: Option<String>,
    about: Option<String>,

    size: Option<Point<Length>>,
    step: Option<Number<0, 256>>,
    nudge: Option<u8>,
    bounce: Option<Share>,
    friction: Option<Factor>,
    weight: Option<Factor>,
    solid: Option<bool>,
    material: Option<String>,
    #[serde(rename = "box")]
    hurt_box: Option<Ranges<Offset>>,
    scale: Option<Number<0, 8>>,
    rotation: Option<Number<-360, 360>>,
    mover: Option<MoverFile>,

    sheet: Option<String>,
    #[serde(default)]
    animations: Entries<String, AnimationFile>,
    recolour: Option<Entries<Colour, Colour>>,
    costumes: Option<Vec<Entries<Colour, Colour>>>,
    shadow: Option<Number<0, 512>>,

    gait: Option<GaitFile>,
    health: Option<u16>,
    power: Option<Factor>,
    score: Option<u32>,
    boss: Option<bool>,
    grabbable: Option<bool>,
    #[serde(default)]
    moves: Entries<String, MoveFile>,
    mind: Option<MindFile>,
    phases: Option<Vec<MindFile>>,

    pickup: Option<Pickup>,
    carry: Option<CarryFile>,
    missile: Option<HitFile>,
    pierces: Option<bool>,
    lifetime: Option<u16>,
    drops: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Mover")]
pub enum MoverFile {
    Still,
    Bounce,
    Custom(String),
    Chase { target: Option<String>, speed: Length },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Carry")]
enum CarryFile {
    Weapon { uses: u8, power: Factor, reach: Option<Offset> },
    Overhead,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Gait")]
struct GaitFile {
    walk: Option<Pair<Factor>>,
    run: Option<Factor>,
    acceleration: Option<Factor>,
    air_control: Option<Factor>,
    jump_height: Option<Length>,
    hop_height: Option<Length>,
    coyote_ticks: Option<u8>,
    jump_buffer_ticks: Option<u8>,
    double_tap_ticks: Option<u8>,
    climb: Option<Factor>,
}

impl Kind {
    /// What a kind is if it extends nothing and says nothing.
    pub(in crate::content) fn plain() -> Self {
        Self {
            name: String::new(),
            title: String::new(),
            about: String::new(),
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
        }
    }
}

impl MoverFile {
    /// `at` is the record that has this as its `mover`.
    pub fn resolve(&self, names: &Names, at: &Place) -> Mover {
        match self {
            Self::Still => Mover::None,
            Self::Bounce => Mover::Bounce,
            Self::Custom(name) => Mover::Custom(name.as_str().into()),
            Self::Chase { target, speed } => Mover::Chase {
                target: target.as_ref().and_then(|kind| names.kind(kind, &at.field("mover").field("target"))),
                speed: speed.0,
            },
        }
    }
}

impl KindFile {
    /// The kind that this file makes of `base`.
    pub fn over(&self, base: Kind, name: &str, names: &Names, files: &Files, at: &Place) -> Kind {
        let title = if base.name == name { base.title.clone() } else { name.to_uppercase() };
        let mut kind = Kind { name: name.to_owned(), title, ..base };
        overlay!(kind, self, title, about, solid, scale, rotation, health, power, score, boss, grabbable);
        overlay!(kind, self, pickup, pierces, lifetime);
        overlay!(kind.physique, self, size, step, nudge, bounce, friction, weight);
        if let Some(ranges) = self.hurt_box {
            kind.hurt_box = Some(ranges.or(Aabb::standing(Vec3::ZERO, kind.physique.size)));
        }
        kind.material = names.material(self.material.as_ref(), at).unwrap_or(kind.material);
        if let Some(mover) = &self.mover {
            kind.mover = mover.resolve(names, at);
        }
        self.apply_item(&mut kind, names, at);
        self.apply_gait(&mut kind);
        self.apply_moves(&mut kind, names, at);
        self.apply_minds(&mut kind, at);
        self.apply_look(&mut kind.look, files, &at.cosmetic());
        self.link_to_sheet(&mut kind, &at.cosmetic());
        at.require(
            !kind.solid || kind.physique.size.min_element() > 0.0,
            "a solid needs a `size` with three sides",
        );
        at.require(!kind.solid || kind.gait.is_none(), "a fighter cannot be solid");
        let steered = matches!(self.mover, Some(MoverFile::Bounce | MoverFile::Chase { .. }));
        at.field("mover").require(
            !steered || kind.gait.is_none(),
            "a fighter moves itself, unless its `mover` is `Custom`",
        );
        kind
    }

    fn apply_item(&self, kind: &mut Kind, names: &Names, at: &Place) {
        if let Some(carry) = &self.carry {
            kind.carry = Some(match *carry {
                CarryFile::Overhead => Carry::Overhead,
                CarryFile::Weapon { uses, power, reach } => {
                    Carry::Weapon { uses, power: power.0, reach: reach.map_or(0.0, f32::from) }
                }
            });
        }
        kind.missile =
            self.missile.as_ref().map(|hit| hit.resolve(names, &at.field("missile"))).or(kind.missile);
        if let Some(drops) = &self.drops {
            kind.drops = names.kinds("drops", drops, at);
        }
    }

    fn apply_gait(&self, kind: &mut Kind) {
        if let Some(file) = &self.gait {
            let gait = kind.gait.get_or_insert(Gait::STILL);
            overlay!(gait, file, walk, run, acceleration, air_control, jump_height, hop_height, climb);
            overlay!(gait, file, coyote_ticks, jump_buffer_ticks, double_tap_ticks);
        }
    }

    fn apply_moves(&self, kind: &mut Kind, names: &Names, at: &Place) {
        let mut siblings: Vec<_> = kind.moves.iter().map(|known| known.name.clone()).collect();
        siblings.extend(
            self.moves.0.iter().map(|(name, _)| name.clone()).filter(|name| kind.find_move(name).is_none()),
        );
        let limit = MoveSet::CAPACITY;
        if !at
            .field("moves")
            .require(siblings.len() <= limit, format_args!("a kind may have at most {limit} moves"))
        {
            return;
        }
        let body = kind.usual_box();
        for ((name, file), at) in at.each("moves", &self.moves.0) {
            let Some(resolved) = file.resolve(name, &siblings, body, names, &at) else { continue };
            match kind.moves.iter_mut().find(|known| known.name == *name) {
                Some(known) => *known = resolved,
                None => kind.moves.push(resolved),
            }
        }
    }

    fn apply_minds(&self, kind: &mut Kind, at: &Place) {
        if let Some(file) = &self.mind {
            let mind = file.over(kind.minds.first(), kind, &at.field("mind"));
            kind.minds.splice(..kind.minds.len().min(1), [mind]);
        }
        let Some(phases) = &self.phases else { return };
        kind.minds.resize_with(1, Default::default);
        for (file, at) in at.each("phases", phases).take(u8::MAX.into()) {
            let before = kind.minds.last();
            let falls = file.below.zip(before).is_some_and(|(below, before)| below.0 < before.below);
            at.field("below")
                .require(falls, "each phase needs a `below` that is lower than the one before it");
            kind.minds.push(file.over(before, kind, &at));
        }
    }

    fn apply_look(&self, look: &mut Look, files: &Files, at: &Place) {
        look.shadow = self.shadow.map(f32::from).or(look.shadow);
        if let Some(recolour) = &self.recolour {
            look.recolour = recolour.0.clone();
        }
        if let Some(costumes) = &self.costumes {
            look.costumes = costumes.iter().map(|costume| costume.0.clone()).collect();
        }
        let sheet = match &self.sheet {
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
    fn link_to_sheet(&self, kind: &mut Kind, at: &Place) {
        let Some(sheet) = kind.look.sheet.clone() else { return };
        if self.sheet.is_some() && self.hurt_box.is_none() {
            kind.hurt_box =
                drawn_box(&sheet.hurt_boxes, sheet.animations[0].cell(0), kind.usual_box()).or(kind.hurt_box);
        }
        let body = kind.usual_box();
        kind.moves.iter_mut().for_each(|known| known.link(&sheet, body));
        at.each("moves", &self.moves.0)
            .for_each(|((name, file), at)| file.check_animations(name, &sheet, &at));
    }
}
