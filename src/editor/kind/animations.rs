//! Changes a kind's animations, in whichever file each is written.

use crate::content::{Animation, Hand};
use crate::editor::literals::{tuple, unquoted};
use crate::editor::{Document, Format, Page, ValuePath, Workspace};

/// One step of an animation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drawing {
    pub cell: u16,
    pub ticks: u32,
    pub hand: Option<Hand>,
}

impl Drawing {
    pub fn of(cell: u16) -> Self {
        Self { cell, ticks: Animation::USUAL_TICKS, hand: None }
    }

    pub fn all_of(animation: &Animation) -> Vec<Self> {
        let steps = animation.cells.iter().zip(&animation.ticks).enumerate();
        steps
            .map(|(step, (&cell, &ticks))| Self { cell, ticks, hand: animation.hands.get(step).copied() })
            .collect()
    }
}

impl Workspace {
    /// Makes an animation show these steps, or with none takes it away, as part of a step of undo. It is written in
    /// the kind's own sheet, unless there is none or the kind's file has that animation.
    pub fn set_animation(&mut self, kind: &Page, name: &str, steps: &[Drawing]) {
        let entry = ValuePath::to("animations").entry(name);
        let is_in_kind = self.draft(kind).is_some_and(|draft| draft.document().get(&entry).is_some());
        let sheet = self.sheet_page(kind).filter(|sheet| !is_in_kind && self.open_page(sheet).is_ok());
        if let Some(draft) = self.draft_mut(sheet.as_ref().unwrap_or(kind)) {
            let mut document = draft.document().clone();
            let done = if steps.is_empty() {
                document.remove(&entry)
            } else {
                write_animation(&mut document, name, steps)
            };
            if done.is_some() {
                draft.change_to(document);
            }
        }
        self.refresh();
    }

    /// A move in a kind's own file must have its animations, though an inherited one need not. So for each that a
    /// changed move lacks, the kind is given one that shows what the move did: the first picture of `idle`.
    pub(in crate::editor) fn supply_animations(
        &mut self,
        page: &Page,
        changed: &ValuePath,
        document: &mut Document,
    ) {
        let moves = ValuePath::to("moves");
        let fighter = self.kind(page).filter(|kind| kind.gait.is_some() && changed.first(1) == moves);
        let Some(sheet) = fighter.and_then(|kind| kind.look.sheet.clone()) else { return };
        let mut shown = Vec::new();
        Format::Kind.walk(document, &changed.first(2), &mut |path, _, text| {
            let is_of_move =
                path.0.len() == 2 && text != "None" && document.get(&path.field("animation")).is_none();
            if is_of_move {
                shown.extend(unquoted(&format!("\"{}\"", path.last_field())));
            } else if path.0.len() > 2 && path.last_field() == "animation" {
                shown.extend(unquoted(text));
            }
            path.last_field() != "then"
        });
        shown.retain(|name| sheet.find(name).is_none());
        let supply = |document: &mut Document| {
            shown.iter().try_for_each(|name| {
                write_animation(document, name, &[Drawing::of(sheet.animations[0].cell(0))])
            })
        };
        let own = self.sheet_page(page).filter(|own| !shown.is_empty() && self.open_page(own).is_ok());
        match own.and_then(|own| self.draft_mut(&own)) {
            Some(draft) => draft.edit(supply),
            None => supply(document),
        };
    }
}

/// Writes an animation in a kind's or a sheet's file, changing only what differs.
pub(super) fn write_animation(document: &mut Document, name: &str, steps: &[Drawing]) -> Option<()> {
    let all = ValuePath::to("animations");
    let (entry, first) = (all.entry(name), steps.first()?);
    if document.get(&entry).is_none() {
        document.put(&all, &crate::editor::literals::quoted(name), "(cells: [])")?;
    }
    let each = |text: &dyn Fn(&Drawing) -> String| steps.iter().map(text).collect::<Vec<_>>();
    document.set_list(&entry.field("cells"), &each(&|step| step.cell.to_string()))?;
    let (ticks, times) = (entry.field("ticks"), entry.field("times"));
    if steps.iter().any(|step| step.ticks != first.ticks) {
        document.remove(&ticks);
        document.set_list(&times, &each(&|step| step.ticks.to_string()))?;
    } else {
        document.remove(&times);
        if first.ticks != Animation::USUAL_TICKS || document.get(&ticks).is_some() {
            document.set(&ticks, &first.ticks.to_string())?;
        }
    }
    match steps.iter().find_map(|step| step.hand) {
        None => _ = document.remove(&entry.field("hands")),
        Some(usual) => {
            let hand = |Hand(place, turn)| tuple([place.x, place.y, turn.into()]);
            document.set_list(&entry.field("hands"), &each(&|step| hand(step.hand.unwrap_or(usual))))?;
        }
    }
    Some(())
}
