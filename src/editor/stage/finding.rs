//! Finds the things in a stage that can be selected, by the stage's schema, and gives them their grips.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use super::selectable::Link;
use super::{Grip, Hold, Selectable, Sort, StageEditor, ground_at};
use crate::content::{Entrance, Outline, Stage};
use crate::editor::literals::{unquoted, word_of};
use crate::editor::references::wave_named;
use crate::editor::{Document, Format, Shape, ValuePath};
use crate::sim::Camera;
use crate::terrain::bounds;

/// The stage's fields that hold things with places, from the lowest in the picture to the highest.
pub(super) static PLACED: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let fields = Format::Stage.root().fields();
    let mut layers: Vec<_> = fields.filter_map(|(name, field)| Some((field.layer()?, name))).collect();
    layers.sort();
    layers.into_iter().map(|(_, name)| name).collect()
});
/// How far outside a wave's screen, and how far from each other, the marks of its entrances are, in px.
const ENTRANCE_GAP: f32 = 16.0;

/// A region's ends in x, y and z, where it gives them.
type Ranges = [Option<(f32, f32)>; 3];

impl StageEditor {
    pub fn selectables(&self) -> &[Selectable] {
        self.selectables.get_or_init(|| {
            let paths = PLACED.iter().flat_map(|field| {
                let path = ValuePath::to(field);
                match self.document().get(&path) {
                    Some(text) if text.starts_with('[') => {
                        (0..self.document().count(&path)).map(|index| path.item(index)).collect()
                    }
                    Some("None") | None => Vec::new(),
                    Some(_) => vec![path],
                }
            });
            paths.map(|path| Selectable::at(path, self.document(), &self.stage)).collect()
        })
    }

    pub fn selected(&self) -> impl Iterator<Item = &Selectable> {
        let selection: BTreeSet<_> = self.selection.iter().collect();
        self.selectables().iter().filter(move |thing| selection.contains(&thing.path))
    }

    pub(super) fn with_selection_afresh(&self, mut things: Vec<Selectable>) -> Vec<Selectable> {
        // What a stroke is making comes last, and may have gone again.
        things.pop_if(|thing| self.document().get(&thing.path).is_none());
        let mut unseen: BTreeSet<_> = self.selection.iter().collect();
        let afresh = |path: &ValuePath| Selectable::at(path.clone(), self.document(), &self.stage);
        things
            .iter_mut()
            .filter(|thing| unseen.remove(&thing.path))
            .for_each(|thing| *thing = afresh(&thing.path));
        things.extend(unseen.into_iter().map(afresh));
        things
    }

    /// What each shape covers, unless a faulty one is left out, so that their numbers are not the file's.
    pub(super) fn outlines(&self) -> Option<&[Outline]> {
        in_step(&self.stage.outlines, "terrain", self.document())
    }

    /// The arrows from what sets a rule off to what it acts on.
    pub fn arrows(&self, rule: &Selectable) -> Vec<[Vec3; 2]> {
        let places = |links: &[Link]| -> Vec<Vec3> {
            let of_link = |link: &Link| match link {
                Link::Object(name) => {
                    let named = self.stage.objects.iter().filter(|object| object.name.as_ref() == Some(name));
                    named.map(|object| object.place_at(self.time)).collect()
                }
                Link::Wave(number) => {
                    Vec::from_iter(number.checked_sub(1).and_then(|it| wave_place(it, &self.stage)))
                }
            };
            links.iter().flat_map(of_link).collect()
        };
        let has_region = |grip: &Grip| grip.path == rule.path.field("when");
        let mut from = places(&rule.links[0]);
        from.extend(rule.anchor().filter(|_| rule.grips.iter().any(has_region)));
        let to = [places(&rule.links[1]), rule.points().collect()].concat();
        // A rule that goes by the clock or the like has no place of its own, so its arrows come from above.
        let sources =
            |to: Vec3| if from.is_empty() { vec![to + Vec3::new(-24.0, 0.0, 64.0)] } else { from.clone() };
        to.into_iter().flat_map(|to| sources(to).into_iter().map(move |from| [from, to])).collect()
    }
}

/// One of a stage's lists, unless a faulty element is left out of it.
pub(super) fn in_step<'a, T>(loaded: &'a [T], field: &str, document: &Document) -> Option<&'a [T]> {
    (loaded.len() == document.count(&ValuePath::to(field))).then_some(loaded)
}

/// Where a player is as a wave starts, or the one that it follows on from.
fn wave_place(index: usize, stage: &Stage) -> Option<Vec3> {
    stage.waves.get(index)?;
    let Some(trigger) = stage.trigger_before(index) else { return stage.start };
    let place = Vec2::new(trigger.min.x, trigger.centre().y);
    Some(place.extend(ground_at(place, stage).max(trigger.min.z)))
}

impl Selectable {
    pub(super) fn at(path: ValuePath, document: &Document, stage: &Stage) -> Self {
        let sort = Sort::of(path.last_field());
        let mut thing = Self {
            path,
            sort,
            name: String::new(),
            outline: None,
            level: 0.0,
            grips: Vec::new(),
            links: Default::default(),
        };
        thing.read(document, stage);
        if let Some(index) = thing.path.index() {
            match sort {
                Sort::Ground => thing.fit_shape(index, document, stage),
                Sort::Objects => _ = thing.fit_object(index, document, stage),
                Sort::Waves => _ = thing.fit_wave(index, document, stage),
                Sort::Props => thing.add_altitudes(),
                Sort::Layers | Sort::Foreground => {
                    let offset = thing.points().next().unwrap_or_default().truncate();
                    thing.grips = vec![Grip {
                        path: thing.path.field("at"),
                        at: Vec3::ZERO,
                        hold: Hold::Offset(offset),
                    }];
                }
                _ => {}
            }
        }
        thing
    }

    /// Takes its name, its places, its regions and what it names from its text.
    fn read(&mut self, document: &Document, stage: &Stage) {
        let (own, size) = (self.path.clone(), stage.terrain.size().as_vec2());
        let on_ground = |place: Vec2| place.extend(ground_at(place, stage));
        let mut regions: Vec<(ValuePath, Ranges)> = Vec::new();
        Format::Stage.walk(document, &own, &mut |path, slot, text| {
            let field = path.last_field();
            let is_own_field = path.0.len() == own.0.len() + 1;
            let links = &mut self.links[usize::from(path.0.get(2) == ValuePath::to("then").0.first())];
            links.extend(wave_named(slot, text).map(Link::Wave));
            match slot.shape() {
                _ if slot.is_place() => {
                    let flat = || ron::from_str::<(f32, f32)>(text).ok().map(|place| on_ground(place.into()));
                    let at = ron::from_str::<(f32, f32, f32)>(text).ok().map(Vec3::from).or_else(flat);
                    self.grips.extend(at.map(|at| Grip { path: path.clone(), at, hold: Hold::Point }));
                }
                _ if slot.is_range()
                    && let Some(axis) = "xyz".find(field) =>
                {
                    let record = path.first(path.0.len() - 1);
                    if regions.last().is_none_or(|(known, _)| *known != record) {
                        regions.push((record, [None; 3]));
                    }
                    regions
                        .last_mut()
                        .into_iter()
                        .for_each(|(_, ranges)| ranges[axis] = ron::from_str(text).ok());
                }
                Shape::Name("object" | "lift" | "group" | "who") => {
                    links.extend(unquoted(text).map(Link::Object))
                }
                Shape::Name(_) if is_own_field && matches!(field, "kind" | "picture" | "material") => {
                    let name = unquoted(text).unwrap_or_default();
                    if field != "material" || self.sort == Sort::Ground {
                        name.rsplit('/')
                            .next()
                            .unwrap_or_default()
                            .trim_end_matches(".png")
                            .clone_into(&mut self.name);
                    }
                }
                Shape::Choice if self.name.is_empty() && path.0.len() <= 3 => {
                    self.name = word_of(text).to_owned()
                }
                _ => {}
            }
            matches!(slot.shape(), Shape::Record | Shape::List | Shape::Choice) && field != "rows"
        });
        for (record, [x, y, z]) in regions {
            let ranges = [x.unwrap_or((0.0, size.x)), y.unwrap_or((0.0, size.y))].map(<[f32; 2]>::from);
            let corner = |ends: [usize; 2]| Vec2::new(ranges[0][ends[0]], ranges[1][ends[1]]);
            let level =
                z.map_or(ground_at(corner([0, 0]).midpoint(corner([1, 1])), stage), |(bottom, _)| bottom);
            if self.outline.is_none() {
                self.outline = Some(Outline::Rect(corner([0, 0]), corner([1, 1])));
                self.level = level;
            }
            for ends in [[0, 0], [1, 1], [1, 0], [0, 1]] {
                let at = corner(ends).extend(level);
                self.grips.push(Grip { path: record.clone(), at, hold: Hold::Corner(ends) });
            }
        }
    }

    fn fit_shape(&mut self, index: usize, document: &Document, stage: &Stage) {
        let loaded = in_step(&stage.outlines, "terrain", document).map(|outlines| outlines[index].clone());
        self.outline = loaded.or(self.outline.take());
        let (ground, corners) = (self.path.field("ground"), self.outline.as_ref().map(Outline::corners));
        let heights: Vec<f32> =
            document.children(&ground).iter().filter_map(|(_, z)| z.parse().ok()).collect();
        let level = heights.iter().copied().reduce(f32::max).unwrap_or(0.0);
        self.level = level;
        self.grips.iter_mut().for_each(|grip| grip.at.z = level);
        let Some((min, max)) = corners.filter(|corners| !corners.is_empty()).map(|it| bounds(&it)) else {
            return;
        };
        let along_y = document.get(&ground).is_some_and(|ground| ground.starts_with("SlopeY"));
        for (end, &z) in heights.iter().enumerate() {
            let share = if heights.len() == 1 { 0.5 } else { [0.15, 0.85][end % 2] };
            let handle =
                min + (max - min) * if along_y { Vec2::new(0.5, share) } else { Vec2::new(share, 0.5) };
            self.grips.push(Grip { path: ground.item(end), at: handle.extend(z), hold: Hold::Height });
        }
    }

    fn fit_object(&mut self, index: usize, document: &Document, stage: &Stage) -> Option<()> {
        let object = &in_step(&stage.objects, "objects", document)?[index];
        let home = object.route.as_ref().map_or(object.body.position, |path| path.position(0));
        // A place with no height is as high as the object starts.
        for grip in self.grips.iter_mut().filter(|grip| document.count(&grip.path) == 2) {
            grip.at.z = home.z;
        }
        self.add_altitudes();
        if stage.library.kind(object.kind).solid && object.rotation == 0.0 && object.scale == 1.0 {
            let size = object.body.physique.size;
            let at = home + size * Vec3::new(0.5, 0.5, 1.0);
            self.grips.push(Grip { path: self.path.field("size"), at, hold: Hold::Size(size) });
        }
        object.name.iter().for_each(|name| self.name.clone_from(name));
        Some(())
    }

    fn add_altitudes(&mut self) {
        let points = self.grips.iter().filter(|grip| grip.hold == Hold::Point);
        let altitudes: Vec<_> = points.map(|grip| Grip { hold: Hold::Altitude, ..grip.clone() }).collect();
        self.grips.extend(altitudes);
    }

    fn fit_wave(&mut self, index: usize, document: &Document, stage: &Stage) -> Option<()> {
        let waves = &in_step(&stage.waves, "waves", document)?[..=index];
        let (wave, place, view) = (&waves[index], wave_place(index, stage)?, stage.game.view.as_vec2());
        // The screen stays where it was for a wave that follows on.
        let first = waves.iter().rposition(|wave| !wave.follows()).unwrap_or(0);
        let screen = waves[first..].iter().rev().find_map(|wave| wave.screen);
        let corner = Camera::arriving_at(place, screen, stage).corner().as_vec2();
        let in_picture = |pixel: Vec2| Vec3::new(pixel.x, place.y, place.y - pixel.y);
        if wave.lock {
            self.grips.push(Grip {
                path: self.path.field("screen"),
                at: in_picture(corner),
                hold: Hold::Screen,
            });
        }
        let count = |entry: &crate::content::Entry| {
            format!("{} × {}", entry.count, stage.library.kind(entry.kind).name)
        };
        self.name = wave.enemies.iter().map(count).collect::<Vec<_>>().join(", ");
        let list = self.path.field("enemies");
        for (number, entry) in
            wave.enemies.iter().enumerate().filter(|_| wave.enemies.len() == document.count(&list))
        {
            let earlier =
                wave.enemies[..number].iter().filter(|other| other.from == entry.from).count() as f32;
            let row = place.y - place.z - earlier * ENTRANCE_GAP;
            let at = match entry.from {
                Entrance::Left => in_picture(Vec2::new(corner.x - ENTRANCE_GAP, row)),
                Entrance::Right => in_picture(Vec2::new(corner.x + view.x + ENTRANCE_GAP, row)),
                Entrance::Above => {
                    in_picture(corner + Vec2::new(view.x * 0.5, -ENTRANCE_GAP * (0.5 + earlier)))
                }
                Entrance::Door(at) => at,
            };
            let (path, hold) = (list.item(number).field("from"), Hold::Entrance(corner, count(entry)));
            self.grips.push(Grip { path, at, hold });
        }
        Some(())
    }
}
