//! The solids of a stage that can be stood on, and what can become of each.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::content::{Command, Kind, Object, Stage};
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
    /// The numbers of the rules that open, start or drop it.
    pub rules: Vec<usize>,
    pub is_breakable: bool,
    /// Whether it can come or go with no rule and no blow.
    pub is_unsteady: bool,
}

/// Every solid that a stage places or drops. The fixed ones come last.
pub(crate) fn fixtures(stage: &Stage) -> Vec<Fixture> {
    let (mut opened, mut started, mut drops) =
        (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new(), vec![]);
    for (number, rule) in stage.rules.iter().enumerate() {
        for &command in &rule.then {
            match command {
                Command::Open(id) => opened.entry(id).or_default().push(number),
                Command::Start(id) => started.entry(id).or_default().push(number),
                Command::Drop(kind, at) if stage.library.kind(kind).solid => drops.push((number, kind, at)),
                _ => {}
            }
        }
    }
    let (mut found, mut settled) = (Vec::new(), Solids::default());
    let objects = (1..).map(BodyId).zip(&stage.objects);
    for (id, object) in objects.filter(|(_, object)| stage.library.kind(object.kind).solid) {
        let solid = Solid { id, material: object.material };
        let (kind, opens) = (stage.library.kind(object.kind), opened.remove(&id));
        let is_cargo = matches!(object.body.footing, Footing::Solid(under) if stage.object(under).is_some_and(Object::travels));
        let (body, presence, rules) = match opens {
            _ if object.travels() => {
                (Body { position: Vec3::ZERO, ..object.body }, Presence::Travelling, started.remove(&id))
            }
            _ if is_cargo => continue,
            Some(rules) => (object.body, Presence::Barrier, Some(rules)),
            None if stays_for_ever(kind, &object.body) => (object.body, Presence::Fixed, None),
            None => (object.body, presence_of(kind), None),
        };
        found.extend(
            fixture(stage, kind, (body, solid), presence, &mut settled)
                .map(|fixture| Fixture { rules: rules.unwrap_or_default(), ..fixture }),
        );
    }
    for (id, (rule, kind, at)) in (stage.objects.len() as u32 + 1..).map(BodyId).zip(drops) {
        let kind = stage.library.kind(kind);
        let dropped = (Body::new(at, kind.scaled_physique()), Solid { id, material: kind.material });
        let fixture = fixture(stage, kind, dropped, presence_of(kind), &mut settled);
        found.extend(fixture.map(|fixture| Fixture { is_dropped: true, rules: vec![rule], ..fixture }));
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
