//! Which gates are shut, which bridges are down and which lifts are running. Routes are planned for one layout.

use glam::IVec3;
use serde::{Deserialize, Serialize};

use super::patches::{Patch, PatchId};

/// Where one fixture is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Setting {
    /// In its place or, for a platform, under way.
    There,
    Away,
    /// A lift that is halted with its origin here.
    Parked(IVec3),
}

/// The setting of each fixture that is not fixed, and whether anything can still change it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Layout {
    settings: Vec<(Setting, bool)>,
    /// A hash of the settings, by which routes are kept.
    key: u64,
}

impl Layout {
    pub fn update(&mut self, settings: impl ExactSizeIterator<Item = (Setting, bool)>) {
        let mut is_changed = self.settings.len() != settings.len();
        self.settings.resize(settings.len(), (Setting::There, false));
        for (kept, setting) in self.settings.iter_mut().zip(settings) {
            is_changed |= std::mem::replace(kept, setting) != setting;
        }
        if is_changed {
            let hash = |key, setting: &(Setting, bool)| {
                let mut bytes = [0; 24];
                let written = postcard::to_slice(setting, &mut bytes).map_or(0, |written| written.len());
                xxhash_rust::xxh3::xxh3_64_with_seed(&bytes[..written], key)
            };
            self.key = self.settings.iter().fold(0, hash);
        }
    }

    /// Any stage, with everything in a traveller's favour.
    pub fn all_open() -> Outlook<'static> {
        static ANY: Layout = Layout { settings: Vec::new(), key: 0 };
        ANY.now().hoping(Hope::Boundless)
    }

    /// The stage as it now is, from end to end.
    pub fn now(&self) -> Outlook<'_> {
        Outlook { layout: self, hope: Hope::None, span: [i32::MIN, i32::MAX], avoided: [None; 2] }
    }
}

/// How much a traveller counts on things changing in its favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hope {
    None,
    /// Whatever a rule or a blow can still change, will.
    Reasonable,
    /// Every gate opens, every bridge falls and every lift runs.
    Boundless,
}

/// The conditions under which a route is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Outlook<'a> {
    layout: &'a Layout,
    hope: Hope,
    /// The values of x that it must stay between.
    span: [i32; 2],
    avoided: Avoided,
}

/// The ends of links that a traveller has tried in vain.
pub(super) type Avoided = [Option<(PatchId, PatchId)>; 2];
/// What tells one outlook from another.
pub(super) type OutlookKey = (u64, Hope, [i32; 2], Avoided);

impl Outlook<'_> {
    pub fn hoping(self, hope: Hope) -> Self {
        Self { hope, ..self }
    }

    pub fn between(self, [left, right]: [f32; 2]) -> Self {
        Self { span: [left as i32, right as i32], ..self }
    }

    pub(super) fn avoiding(self, avoided: Avoided) -> Self {
        Self { avoided, ..self }
    }

    pub(super) fn avoids(&self, from: PatchId, to: PatchId) -> bool {
        self.avoided.contains(&Some((from, to)))
    }

    pub(super) fn key(&self) -> OutlookKey {
        (self.layout.key, self.hope, self.span, self.avoided)
    }

    /// Whether any of a stretch of x is within its span.
    pub fn spans(&self, [left, right]: [f32; 2]) -> bool {
        self.span[0] <= right as i32 && left as i32 <= self.span[1]
    }

    /// The setting of a fixture, unless it is hoped to be whatever suits.
    pub fn setting(&self, fixture: u32) -> Option<Setting> {
        let Some(&(setting, may_change)) = self.layout.settings.get(fixture as usize) else {
            return Some(Setting::There).filter(|_| self.hope != Hope::Boundless);
        };
        (self.hope == Hope::None || (self.hope == Hope::Reasonable && !may_change)).then_some(setting)
    }

    pub(super) fn is_shut(&self, barrier: &u32) -> bool {
        self.setting(*barrier) == Some(Setting::There)
    }

    /// The fixture that keeps anyone from standing on a patch, by being there or by being away.
    #[inline]
    pub(super) fn bar_to(&self, patch: &Patch) -> Option<u32> {
        let missing = |&deck: &u32| self.setting(deck) == Some(Setting::Away);
        patch
            .barrier
            .filter(|barrier| self.is_shut(barrier))
            .or(patch.deck.map(|deck| deck.number).filter(missing))
    }

    /// Whether a patch is there to be stood on, does no harm, and will stay so.
    pub fn is_dependable(&self, patch: &Patch) -> bool {
        let stays = |fixture| self.hoping(Hope::Reasonable).setting(fixture).is_some();
        let deck_stays = patch.deck.is_none_or(|deck| patch.travels() || stays(deck.number));
        !patch.harmful && deck_stays && self.bar_to(patch).is_none()
    }
}
