//! What is under the pointer.

use glam::{IVec2, Vec2, Vec3};

use super::finding::in_step;
use super::toolbox::Gesture;
use super::{Grip, Hold, Pointer, Selectable, Sort, StageEditor, View};
use crate::content::{Layer, Outline, Picture, Strip};
use crate::editor::ValuePath;
use crate::physics::{Aabb, Facing};

/// A picture shows at a pixel where the surface that is seen is at most this much nearer than its foot, in px.
const DEPTH_SLACK: f32 = 8.0;

impl StageEditor {
    /// The handles of the selection, if it is one thing.
    pub fn handles(&self) -> impl DoubleEndedIterator<Item = &Grip> {
        (self.selection.len() == 1)
            .then(|| self.selected().next())
            .flatten()
            .into_iter()
            .flat_map(|thing| &thing.grips)
    }

    /// Takes a handle of the selection, or else the topmost thing at the pointer, or else begins a marquee.
    pub(super) fn pick(&mut self, pointer: Pointer) -> Gesture {
        if let Some(grip) = self.handle_at(pointer).filter(|_| !pointer.adds) {
            return Gesture::Reshaping(grip.clone());
        }
        let found = self.thing_at(pointer).map(|thing| thing.path.clone());
        match found {
            Some(path) if !pointer.adds => {
                if !self.selection.contains(&path) {
                    self.selection = vec![path];
                }
                return Gesture::Moving(self.selected().flat_map(|thing| thing.grips.clone()).collect());
            }
            None if !pointer.adds => self.selection.clear(),
            _ => {}
        }
        Gesture::Marquee(self.selection.clone())
    }

    pub fn handle_at(&self, Pointer { at, z, view, reach, .. }: Pointer) -> Option<&Grip> {
        let flat = view.flatten(at.extend(z));
        // An object's own place is not a handle, or its path would be left behind.
        let is_whole = |grip: &Grip| {
            grip.hold == Hold::Point && grip.path.0.len() == 3 && grip.path.last_field() == "at"
        };
        let near =
            |grip: &&Grip| grip.handle(view, reach).is_some_and(|handle| handle.distance(flat) <= reach);
        self.handles().filter(|grip| !is_whole(grip)).rfind(near)
    }

    /// Marks come before pictures, nearer pictures before farther, and those before the ground and the layers.
    pub fn thing_at(&self, pointer: Pointer) -> Option<&Selectable> {
        let hits = self.pickable().filter_map(|thing| Some((self.rank_at(thing, pointer)?, thing)));
        hits.max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, thing)| thing)
    }

    /// The things whose first place, or whose whole ground, is between two corners.
    pub(super) fn within(&self, corners: [Pointer; 2]) -> impl Iterator<Item = ValuePath> {
        let ([a, b], view) = (corners.map(|corner| corner.flat()), corners[0].view);
        let is_inside = move |at: Vec3| view.flatten(at).clamp(a.min(b), a.max(b)) == view.flatten(at);
        let inside = self.pickable().filter(move |thing| {
            let corners = thing.outline.iter().flat_map(Outline::corners).map(|it| it.extend(thing.level));
            let mut places = thing.grips.iter().filter(|grip| grip.is_place()).map(|grip| grip.at);
            let mut places =
                places.next().into_iter().chain(corners.filter(|_| thing.sort == Sort::Ground)).peekable();
            places.peek().is_some() && places.all(is_inside)
        });
        inside.map(|thing| thing.path.clone())
    }

    /// Adds what is at the pointer to the selection, or takes it out.
    pub(super) fn toggle_at(&mut self, pointer: Pointer) {
        let Some(path) = self.thing_at(pointer).map(|thing| thing.path.clone()) else { return };
        match self.selection.iter().position(|known| *known == path) {
            Some(index) => _ = self.selection.remove(index),
            None => self.selection.push(path),
        }
    }

    pub fn select_all(&mut self) {
        self.selection = self.pickable().map(|thing| thing.path.clone()).collect();
    }

    fn pickable(&self) -> impl Iterator<Item = &Selectable> {
        let is_free =
            |thing: &&Selectable| !self.hidden.contains(&thing.sort) && !self.locked.contains(&thing.sort);
        self.selectables().iter().filter(is_free)
    }

    /// How far on top a thing is at the pointer, if it is there.
    fn rank_at(&self, thing: &Selectable, pointer: Pointer) -> Option<(u8, f32)> {
        let Pointer { at, view, reach, .. } = pointer;
        let is_near = |point: Vec3| view.flatten(point).distance(pointer.flat()) <= reach;
        let (scenery, index, document) =
            (&self.stage.scenery, thing.path.index().unwrap_or(0), self.document());
        let in_picture = |rank| (view == View::Picture).then_some(rank);
        match thing.sort {
            Sort::Foreground => {
                let layer = &in_step(&scenery.foreground, "foreground", document)?[index];
                in_picture((3, 0.0)).filter(|_| self.layer_shows(layer, pointer.flat()))
            }
            Sort::Layers => {
                let is_over_ground = at.y >= 1.0 && self.stage.terrain.shown_at(at.as_ivec2()).is_some();
                let layer = &in_step(&scenery.layers, "layers", document)?[index];
                in_picture((0, 0.0)).filter(|_| !is_over_ground && self.layer_shows(layer, pointer.flat()))
            }
            Sort::Ground => {
                // A face belongs to the ground that is behind it.
                let is_face = view == View::Picture && pointer.z > super::ground_at(at, &self.stage) + 1.0;
                let at = if is_face { at - Vec2::Y } else { at };
                let is_kept = || self.outlines().is_some() && self.stage.keeps(index, at);
                let is_cells = matches!(thing.outline, Some(Outline::Cells(..)));
                (thing.outline.as_ref()?.covers(at) && !(is_cells && is_kept())).then_some((1, 0.0))
            }
            Sort::Props | Sort::Objects => match self.depth_of_picture(thing, pointer) {
                Some(y) if view == View::Plan || at.y <= y + DEPTH_SLACK => Some((2, y)),
                _ => thing.points().any(is_near).then_some((2, f32::MIN)),
            },
            _ => {
                // A region is taken by its edge, as there is ground under it to be picked too.
                let at = pointer.flat() - view.flatten(Vec3::Z * thing.level);
                let is_on_edge = |outline: &Outline| {
                    let crosses = |axis: &Vec2| {
                        outline.covers(at + *axis * reach) != outline.covers(at - *axis * reach)
                    };
                    [Vec2::X, Vec2::Y].iter().any(crosses)
                };
                (thing.outline.as_ref().is_some_and(is_on_edge) || thing.points().any(is_near))
                    .then_some((4, 0.0))
            }
        }
    }

    /// The y of a prop or an object, if one of its own pixels is at the pointer.
    fn depth_of_picture(&self, thing: &Selectable, pointer: Pointer) -> Option<f32> {
        let (index, stage, flat) = (thing.path.index()?, &*self.stage, pointer.flat());
        if thing.sort == Sort::Props {
            let prop = &in_step(&stage.scenery.props, "props", self.document())?[index];
            let (size, from_foot) = (prop.strip.size(), flat - View::Picture.flatten(prop.at));
            let pixel = (from_foot * Vec2::new(if prop.flip { -1.0 } else { 1.0 }, 1.0)).floor().as_ivec2();
            let shows = pointer.view == View::Picture
                && strip_shows(&prop.strip, pixel + IVec2::new(size.x / 2, size.y));
            return shows.then_some(prop.at.y);
        }
        let object = &in_step(&stage.objects, "objects", self.document())?[index];
        let (kind, place) = (stage.library.kind(object.kind), object.place_at(self.time));
        match kind.look.sheet.as_deref().filter(|_| pointer.view == View::Picture) {
            Some(sheet) => {
                let way = if object.facing == Facing::Left && !kind.solid { -1.0 } else { 1.0 };
                let from_origin = (flat - View::Picture.flatten(place)) * Vec2::new(way, 1.0) / object.scale;
                let corner = sheet.corner_of(sheet.animations[0].cell(0));
                let pixel = from_origin.floor().as_ivec2().saturating_add(sheet.origin);
                shows(&sheet.picture, corner, sheet.cell, pixel)
                    .then_some(place.y + object.body.physique.size.y * 0.5)
            }
            None => {
                let bounds = Aabb::standing(place, object.body.physique.size);
                let [top, bottom] = [bounds.min.with_z(bounds.max.z), bounds.max.with_z(bounds.min.z)];
                (flat.clamp(pointer.view.flatten(top), pointer.view.flatten(bottom)) == flat)
                    .then_some(bounds.max.y)
            }
        }
    }

    fn layer_shows(&self, layer: &Layer, flat: Vec2) -> bool {
        let corner = self.camera.corner().as_vec2() + layer.place(self.camera.travel(), self.time).floor();
        let pixel = (flat - corner).floor().as_ivec2();
        strip_shows(
            &layer.strip,
            if layer.repeat { pixel.with_x(pixel.x.rem_euclid(layer.strip.size().x)) } else { pixel },
        )
    }
}

fn strip_shows(strip: &Strip, pixel: IVec2) -> bool {
    shows(&strip.picture, IVec2::ZERO, strip.size(), pixel)
}

/// Whether a pixel of a part of a picture is drawn.
fn shows(picture: &Picture, corner: IVec2, size: IVec2, pixel: IVec2) -> bool {
    let is_inside = pixel.min_element() >= 0 && pixel.cmplt(size).all();
    is_inside && picture.row(corner.y + pixel.y)[(corner.x + pixel.x) as usize].alpha() > 0
}
