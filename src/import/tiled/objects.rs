//! Places the start, the exit, ladders and bodies on the ground that is seen where they are drawn.

use glam::{IVec2, Vec2};
use tiled::{Object, ObjectShape};

use super::layers::{FlatLayer, FlatMap, extent, outline};
use super::properties::{GroundProps, Values};
use crate::content::MOST_OF_EACH;
use crate::content::format::{LadderFile, Number, ObjectFile, Point, Ranges, Span, StageFile};
use crate::import::built_in::{self, FOOTPRINT};
use crate::import::ground::tidy;
use crate::import::notes::{Notes, brief};
use crate::import::survey::Survey;
use crate::physics::TALLEST_PILE;
use crate::terrain::bounds;

const PLACES: [&str; 3] = ["start", "exit", "ladder"];
/// How far a body may be moved to where there is room, in px.
const REACH: i32 = 32;
/// How far in front of a face a ladder's point may be.
const LADDER_REACH: i32 = 8;
/// A rise of this much is walked up.
const STEP: i32 = 8;
/// An exit that is a point reaches this far each way.
const EXIT_REACH: i32 = 16;
/// The x of a start that the map does not give.
const USUAL_START: i32 = 32;

fn roles() -> impl Iterator<Item = &'static str> {
    PLACES.into_iter().chain(built_in::kinds().map(|kind| &*kind.name))
}

/// The place or kind that an object is: by its class, its tile's class or its name.
///
/// A shape or a tile may well be named `bridge` and be only that, so a kind's name counts on a point alone.
pub fn role(object: &Object) -> Option<&'static str> {
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let by_name = |role: &&str| PLACES.contains(role) || is_point(object);
    built_in::find(&object.user_type, roles())
        .or_else(|| built_in::find(&tile?.user_type, roles()))
        .or_else(|| built_in::find(&object.name, roles()).filter(by_name))
}

pub fn why_left_out(object: &Object) -> String {
    let name = if object.user_type.is_empty() { &object.name } else { &object.user_type };
    let what = if name.is_empty() { "this object".to_owned() } else { format!("`{}`", brief(name)) };
    let why = match object.shape {
        ObjectShape::Text { .. } => "it is text",
        ObjectShape::Polyline { .. } => "it is an open line",
        _ if is_point(object) => "it is not `start`, `exit`, `ladder` or a built-in kind",
        _ => "it has no `height`, `pit`, `wall` or `material`",
    };
    format!("{what} is left out: {why}{}", built_in::guess(name, roles()))
}

fn is_point(object: &Object) -> bool {
    match object.shape {
        ObjectShape::Rect { .. } => extent(object) == Vec2::ZERO,
        ObjectShape::Point(..) => true,
        _ => false,
    }
}

pub fn place(flat: &FlatMap, ground: &mut Survey, is_plan: bool, notes: &mut Notes) -> StageFile {
    let mut drawn = Vec::new();
    for layer in &flat.layers {
        drawn.extend(layer.objects.iter().filter_map(|object| MapObject::new(layer, object, notes)));
    }
    let start = drawn.iter().position(|drawn| drawn.role == "start").map(|index| drawn.remove(index));
    let mut placer = Placer { ground, is_plan, notes, file: StageFile::default() };
    placer.start(start.as_ref());
    for drawn in &drawn {
        let placed = match drawn.role {
            "start" => Err("there is one already"),
            "exit" => placer.exit(drawn),
            "ladder" => placer.ladder(drawn),
            _ => placer.body(drawn),
        };
        if let Err(why) = placed {
            placer.notes.add(drawn.line, format_args!("this `{}` is left out: {why}", drawn.role));
        }
    }
    placer.file
}

/// An object with a role, as it is drawn on the map.
struct MapObject {
    role: &'static str,
    name: Option<String>,
    line: usize,
    min: IVec2,
    max: IVec2,
    height: Option<i32>,
}

impl MapObject {
    fn new(flat_layer: &FlatLayer, object: &Object, notes: &mut Notes) -> Option<Self> {
        let (role, line, placing) = (role(object)?, object.id() as usize, flat_layer.placing(object));
        let mut read = |properties| GroundProps::read(Values { properties, line }, &[], notes);
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let props =
            read(&object.properties).or(tile.as_ref().map(|tile| read(&tile.properties)).unwrap_or_default());
        if props.ground() != props.floor || props.is_sloped() || props.material.is_some() {
            notes.add(line, format_args!("a `{role}` lays no ground, so only its `height` is used"));
        }
        let points = outline(object).filter(|points| !points.is_empty()).unwrap_or_else(|| vec![Vec2::ZERO]);
        let points: Vec<_> =
            points.into_iter().map(|point| placing.transform_point2(point).map(tidy)).collect();
        let (min, max) = bounds(&points);
        let name =
            Some(brief(&object.name)).filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case(role));
        let height = props.floor.map(|_| props.height_at(Vec2::ZERO) as i32);
        Some(Self { role, name, line, min: min.round().as_ivec2(), max: max.round().as_ivec2(), height })
    }

    /// The middle of its bottom edge.
    fn feet(&self) -> IVec2 {
        self.max.with_x(self.min.x.midpoint(self.max.x))
    }
}

struct Placer<'a> {
    ground: &'a mut Survey,
    is_plan: bool,
    notes: &'a mut Notes,
    file: StageFile,
}

impl Placer<'_> {
    /// Where on the ground a point of an object is.
    fn under(&mut self, point: IVec2, drawn: &MapObject) -> IVec2 {
        match drawn.height {
            _ if self.is_plan => point,
            Some(height) => point + IVec2::Y * height,
            None => self.ground.seen_at(point).unwrap_or(point),
        }
    }

    fn start(&mut self, drawn: Option<&MapObject>) {
        let wish = if let Some(drawn) = drawn {
            self.under(drawn.feet(), drawn)
        } else {
            self.notes.add(None, "there is no `start` object, so players start near the bottom left");
            IVec2::new(USUAL_START, self.ground.size().y - USUAL_START)
        };
        let start = self.ground.start_near(wish, drawn.map(|drawn| drawn.line), self.notes);
        self.file.start = Some(Point::new(start.as_vec2(), None));
    }

    fn exit(&mut self, drawn: &MapObject) -> Result<(), &'static str> {
        if self.file.exit.is_some() {
            return Err("there is one already");
        }
        let middle = (drawn.min + drawn.max) / 2;
        let shift = self.under(middle, drawn) - middle;
        let reach = IVec2::select(drawn.min.cmpeq(drawn.max), IVec2::splat(EXIT_REACH), IVec2::ZERO);
        let min = (drawn.min + shift - reach).max(IVec2::ZERO);
        let max = (drawn.max + shift + reach).min(self.ground.size());
        if min.cmpge(max).any() {
            return Err("it is outside the map");
        }
        let [x, y] = [0, 1].map(|axis| Some(Span::new(min[axis] as f32, max[axis] as f32)));
        self.file.exit = Some(Ranges { x, y, z: None });
        Ok(())
    }

    fn ladder(&mut self, drawn: &MapObject) -> Result<(), &'static str> {
        if self.file.ladders.len() == MOST_OF_EACH {
            return Err("a stage can have no more");
        }
        let near = self.under(drawn.feet(), drawn);
        let ladder = (-LADDER_REACH..=LADDER_REACH).find_map(|dy| {
            let at = near + IVec2::Y * dy;
            let ends = [self.ground.floor(at)?, self.ground.floor(at - IVec2::Y)?];
            let [bottom, top] = ends.map(|z| Some(Number(z as f32)));
            (ends[1] - ends[0] > STEP).then_some(LadderFile { at: at.as_vec2().into(), bottom, top })
        });
        self.file.ladders.push(ladder.ok_or("it is not on the face of a ledge")?);
        Ok(())
    }

    fn body(&mut self, drawn: &MapObject) -> Result<(), &'static str> {
        let wish = self.under(drawn.feet(), drawn);
        let footprint = built_in::solid_size(drawn.role).unwrap_or(FOOTPRINT);
        let z = drawn.height.filter(|_| built_in::hangs(drawn.role));
        let at = match z {
            Some(z) => self.has_room_to_hang(wish, footprint, z).then_some(wish),
            None => self.ground.room_near(wish, footprint, REACH),
        };
        let at = at.ok_or("there is no room for it")?;
        let is_over = |other: &&ObjectFile| {
            built_in::solid_size(&other.kind)
                .is_some_and(|size| ((other.at.xy.as_ivec2() - at).abs() * 2).cmple(size).all())
        };
        if built_in::solid_size(drawn.role).is_some()
            && self.file.objects.iter().filter(is_over).count() >= TALLEST_PILE
        {
            return Err("too many solids are piled there");
        }
        if at != wish {
            self.notes.add(drawn.line, format_args!("this `{}` is moved to where there is room", drawn.role));
        }
        let at = Point::new(at.as_vec2(), z.map(|z| z as f32));
        let object =
            ObjectFile { kind: drawn.role.to_owned(), at, name: drawn.name.clone(), ..Default::default() };
        // A stage places solids in order, and those on the floor can stand on those that hang.
        self.file.objects.insert(if z.is_some() { 0 } else { self.file.objects.len() }, object);
        Ok(())
    }

    fn has_room_to_hang(&mut self, at: IVec2, footprint: IVec2, z: i32) -> bool {
        let is_apart = |other: &ObjectFile| {
            let size = built_in::solid_size(&other.kind).unwrap_or_default();
            ((other.at.xy.as_ivec2() - at).abs() * 2).cmpge(size + footprint).any()
        };
        self.ground.is_clear(at, footprint, z)
            && self.file.objects.iter().take_while(|other| other.at.z.is_some()).all(is_apart)
    }
}
