//! The solids of a stage that can be stood on, and what can become of each.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::content::logic::{Call, Function};
use crate::content::{Kind, Object, Stage};
use crate::physics::{Aabb, Body, BodyId, Footing, Solid, Solids, Space};

/// The top of a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Deck {
    /// Its place in the stage's list of fixtures.
    pub number: u32,
    /// One that a rule drops has an id that no object has.
    pub solid: Solid,
    /// Where it rests. A platform's are measured from its origin.
    pub bounds: Aabb,
    pub presence: Presence,
}

/// How long a deck is where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// A lift or a raft, whose top is ground that moves.
    Travelling,
    /// A gate, or something that a rule drops. While it is there, no route passes through it.
    Barrier,
    /// A crate. Routes may go over it while it is there, and travellers find their own way round it.
    Loose,
    /// A bridge: always.
    Fixed,
}

/// A deck, with what can bring it, take it away or set it going.
#[derive(Clone, Debug)]
pub(crate) struct Fixture {
    pub deck: Deck,
    /// Whether a rule drops it. If not, it is one of the stage's objects.
    pub is_dropped: bool,
    /// The numbers of the rules that open, show, hide, start or drop it.
    pub rules: Vec<usize>,
    pub is_breakable: bool,
    /// Whether it can come or go with no blow, even when its rules have acted.
    pub is_unsteady: bool,
}

/// What rules and scripts can do to one object.
#[derive(Default)]
struct Changes {
    /// The numbers of the stage's rules that can take it away or bring it, and of those that can start it.
    removers: Vec<usize>,
    starters: Vec<usize>,
    is_removed: bool,
    /// Whether any of that may happen more than once, or at a time that cannot be told beforehand.
    is_unsteady: bool,
}

/// Every solid that a stage places or drops. The fixed ones come last.
pub(crate) fn fixtures(stage: &Stage) -> Vec<Fixture> {
    let (mut changes, mut drops) = (BTreeMap::<_, Changes>::new(), Vec::new());
    for call @ (caller, Call { function, .. }) in &stage.survey.calls {
        let is_plain = matches!(function, Function::Open | Function::Start);
        let removes = matches!(
            function,
            Function::Show | Function::Hide | Function::Remove | Function::Teleport | Function::Open
        );
        for id in (is_plain || removes).then(|| stage.objects_meant(call)).into_iter().flatten() {
            let (changes, rule) = (changes.entry(id).or_default(), caller.rule());
            changes.is_unsteady |= !is_plain || rule.is_none_or(|rule| !stage.rules[rule].is_plain());
            changes.is_removed |= removes;
            if removes { &mut changes.removers } else { &mut changes.starters }.extend(rule);
        }
    }
    for (number, rule) in stage.rules.iter().enumerate() {
        drops.extend(
            rule.then
                .drops()
                .filter(|it| stage.library.kind(it.0).solid)
                .map(|(kind, at)| (number, kind, at)),
        );
    }
    let (mut found, mut settled) = (Vec::new(), Solids::default());
    let objects = (1..).map(BodyId).zip(&stage.objects);
    for (id, object) in objects.filter(|(_, object)| stage.library.kind(object.kind).solid) {
        let solid = Solid { id, material: object.material };
        let (kind, changes) = (stage.library.kind(object.kind), changes.remove(&id).unwrap_or_default());
        let is_cargo = matches!(object.body.footing, Footing::Solid(under) if stage.object(under).is_some_and(Object::travels));
        let (body, presence, rules) = match () {
            _ if object.travels() => {
                (Body { position: Vec3::ZERO, ..object.body }, Presence::Travelling, changes.starters)
            }
            _ if is_cargo => continue,
            _ if changes.is_removed || object.is_hidden => (object.body, Presence::Barrier, changes.removers),
            _ if stays_for_ever(kind, &object.body) => (object.body, Presence::Fixed, Vec::new()),
            _ => (object.body, presence_of(kind), Vec::new()),
        };
        let fixture = fixture(stage, kind, (body, solid), presence, &mut settled);
        found.extend(fixture.map(|it| Fixture {
            rules,
            is_unsteady: it.is_unsteady || changes.is_unsteady,
            ..it
        }));
    }
    for (id, (rule, kind, at)) in (stage.objects.len() as u32 + 1..).map(BodyId).zip(drops) {
        let kind = stage.library.kind(kind);
        let dropped = (Body::new(at, kind.scaled_physique()), Solid { id, material: kind.material });
        let fixture = fixture(stage, kind, dropped, presence_of(kind), &mut settled);
        let is_unsteady = !stage.rules[rule].is_plain();
        found.extend(fixture.map(|it| Fixture {
            is_dropped: true,
            rules: vec![rule],
            is_unsteady: it.is_unsteady || is_unsteady,
            ..it
        }));
    }
    found.sort_by_key(|fixture| fixture.deck.presence == Presence::Fixed);
    (0..).zip(&mut found).for_each(|(number, fixture)| fixture.deck.number = number);
    found
}

/// A solid where it comes to rest, unless it falls down a pit.
fn fixture(
    stage: &Stage,
    kind: &Kind,
    (mut body, solid): (Body, Solid),
    presence: Presence,
    settled: &mut Solids,
) -> Option<Fixture> {
    let falls = body.physique.weight * stage.gravity > 0.0 && presence != Presence::Travelling;
    if falls && !body.grounded() {
        body.position.z =
            Some(Space::new(&stage.terrain, settled).floor_under(&body).z).filter(|z| z.is_finite())?;
    }
    if presence != Presence::Travelling {
        settled.insert(body.bounds(), solid);
    }
    Some(Fixture {
        deck: Deck { number: 0, solid, bounds: body.bounds(), presence },
        is_dropped: false,
        rules: Vec::new(),
        is_breakable: kind.health > 0,
        is_unsteady: kind.carry.is_some() || kind.lifetime.is_some() || (falls && !body.grounded()),
    })
}

fn presence_of(kind: &Kind) -> Presence {
    if kind.carry.is_some() { Presence::Loose } else { Presence::Barrier }
}

fn stays_for_ever(kind: &Kind, body: &Body) -> bool {
    let rests = body.speed == Vec3::ZERO && (body.physique.weight == 0.0 || body.footing == Footing::Ground);
    rests && kind.health == 0 && kind.carry.is_none() && kind.lifetime.is_none()
}
