//! Makes stages out of rafts, hoists, wheels, gates, slants and waves. Some cannot be finished.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const ENEMIES: [&str; 7] = ["thug", "thug", "knifer", "acrobat", "wrestler", "charger", "guard"];

/// The fields of a stage, and how many play it.
pub fn course(seed: u64) -> (String, usize) {
    let mut course = Course { random: Some(Pcg32::seed_from_u64(seed)), x: 120, ..Course::default() };
    course.depth = course.pick(&[80, 96, 112, 144]);
    let parts: [fn(&mut Course); 14] = [
        Course::ambush,
        Course::ambush,
        Course::slant,
        Course::slant,
        Course::gap,
        Course::raft,
        Course::raft,
        Course::relay,
        Course::hoist,
        Course::hoist,
        Course::circuit,
        Course::gate,
        Course::drawbridge,
        Course::cliff,
    ];
    for _ in 0..course.between(2, 5) {
        course.pick(&parts)(&mut course);
        course.x += course.between(70, 160);
        course.clutter();
    }
    let (one_way, players) = (course.chance(35), course.between(1, 4) as usize);
    let Course { x, depth, terrain, objects, waves, rules, ladders, .. } = course;
    let text = format!(
        r#"size: ({}, {depth}), start: (40, {}), exit: (x: ({}, {})), camera: (one_way: {one_way}),
kinds: {{"span": (extends: "bridge", size: (180, 40, 6)), "hoarding": (extends: "door", health: 20)}},
terrain: [{}], ladders: [{}],
objects: [{}],
waves: [{}],
rules: [{}]"#,
        x + 60,
        depth / 2,
        x + 20,
        x + 60,
        terrain.join(",\n"),
        ladders.join(", "),
        objects.join(",\n"),
        waves.join(",\n"),
        rules.join(",\n"),
    );
    (text, players)
}

/// The same course with enemies who fall to one punch, for a search that cannot fight.
pub fn with_weak_enemies(text: &str) -> String {
    let weakened = ENEMIES
        .iter()
        .fold(text.to_owned(), |text, kind| text.replace(&format!("{kind:?}"), r#""weakling""#));
    weakened.replace("kinds: {", r#"kinds: {"weakling": (extends: "thug", health: 1, drops: []), "#)
}

#[derive(Default)]
struct Course {
    random: Option<Pcg32>,
    depth: i32,
    /// Where the next part begins, and the height of the ground there.
    x: i32,
    z: i32,
    terrain: Vec<String>,
    ladders: Vec<String>,
    objects: Vec<String>,
    waves: Vec<String>,
    rules: Vec<String>,
}

impl Course {
    fn between(&mut self, least: i32, most: i32) -> i32 {
        least + (self.random.as_mut().unwrap().next_u32() % (most - least + 1) as u32) as i32
    }

    fn chance(&mut self, percent: i32) -> bool {
        self.between(0, 99) < percent
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i32 - 1) as usize]
    }

    /// A y at which something so deep lies within the stage.
    fn lane(&mut self, depth: i32) -> i32 {
        self.between(depth / 2, self.depth - depth / 2)
    }

    fn pit(&mut self, width: i32) {
        self.terrain.push(format!("Rect(x: ({}, {}), y: (0, 200), ground: Pit)", self.x, self.x + width));
        self.x += width;
    }

    /// From here on, the ground is this much higher.
    fn rise(&mut self, by: i32) {
        self.z += by;
        self.terrain.push(format!("Rect(x: ({}, 9000), y: (0, 200), ground: Flat({}))", self.x, self.z));
    }

    /// Adds a wave, and gives its number.
    fn wave(&mut self, trigger: String) -> usize {
        let enemies: Vec<_> = (0..self.between(1, 3))
            .map(|_| {
                format!("(kind: {:?}, from: {})", self.pick(&ENEMIES), self.pick(&["Left", "Right", "Above"]))
            })
            .collect();
        let lock = self.chance(80);
        self.waves.push(format!("(trigger: ({trigger}), lock: {lock}, enemies: [{}])", enemies.join(", ")));
        self.waves.len()
    }

    /// A stretch of x, across the stage or in only some of its lanes.
    fn region(&mut self, x: i32) -> String {
        let y = self.between(0, self.depth - 24);
        format!(
            "x: ({x}, {}){}",
            x + 30,
            if self.chance(50) { format!(", y: ({y}, {})", y + 24) } else { String::new() }
        )
    }

    fn pace(&mut self) -> String {
        let (speed, pause) =
            (self.pick(&[0.5, 1.0, 1.0, 1.5, 2.0, 3.0, 5.0]), self.pick(&[0, 15, 40, 60, 60, 90]));
        format!("speed: {speed}, pause: {pause}, ease: {}", self.chance(30))
    }

    /// Adds a lift. Some wait for a switch, which may be before them, beyond them or nowhere.
    fn lift(&mut self, at: [i32; 3], size: [i32; 2], path: String, switches: [i32; 2]) {
        let (name, parked) = (format!("lift{}", self.objects.len()), self.chance(20));
        let ([x, y, z], [width, depth]) = (at, size);
        self.objects.push(format!(
            r#"(kind: "lift", name: "{name}", at: ({x}, {y}, {z}), size: ({width}, {depth}, 6), path: ({path}, parked: {parked}))"#
        ));
        if parked && self.chance(90) {
            let switch = if self.chance(90) { switches[0] } else { switches[1] };
            let region = self.region(switch);
            self.rules.push(format!(r#"(when: Enter({region}), then: [Start("{name}")])"#));
        }
    }

    fn platform(&mut self) -> [i32; 2] {
        [self.pick(&[32, 48, 48, 80, 120, 200, 420]), self.pick(&[24, 32, 48, 64, self.depth])]
    }

    fn clutter(&mut self) {
        let (kind, y) = (self.pick(&["crate", "barrel", "thug", "pipe", "coin"]), self.lane(16));
        if self.chance(50) {
            self.objects.push(format!(r#"(kind: "{kind}", at: ({}, {y}))"#, self.x - 40));
        }
    }

    fn ambush(&mut self) {
        let region = self.region(self.x);
        self.wave(region);
        self.x += 60;
    }

    fn slant(&mut self) {
        let (lean, z) = (self.between(-130, 130), self.z);
        let (ground, width) = match self.between(0, 3) {
            0 => ("Pit".to_owned(), self.between(20, 44)),
            _ => (format!("Flat({})", z + self.pick(&[-24, 6, 16, 32, 40, 48])), self.between(20, 110)),
        };
        let (back, front, depth) = (self.x + (-lean).max(0), self.x + lean.max(0), self.depth);
        self.terrain.push(format!(
            "Polygon(points: [({back}, 0), ({}, 0), ({}, {depth}), ({front}, {depth})], ground: {ground})",
            back + width,
            front + width
        ));
        self.x += lean.abs() + width;
    }

    fn gap(&mut self) {
        let width = self.pick(&[24, 32, 48, 64, 80, 80, 260]);
        self.pit(width);
    }

    fn raft(&mut self) {
        let ([width, depth], near) = (self.platform(), self.x);
        let (length, short, z) = (
            width + self.between(130, 600),
            self.pick(&[0, 0, 4, 20]),
            self.z + self.pick(&[-12, -6, -6, 0, 10]),
        );
        let (lanes, pace) = ([self.lane(depth), self.lane(depth)], self.pace());
        let mut ends = [(near + width / 2 + short, lanes[0]), (near + length - width / 2 - short, lanes[1])];
        ends.rotate_left(self.chance(15).into());
        let path = format!("to: [{:?}], {pace}", ends[1]);
        self.lift([ends[0].0, ends[0].1, z], [width, depth], path, [near - 60, near + length + 20]);
        if self.chance(60) {
            self.wave(format!("x: ({}, {})", near + length / 2, near + length / 2 + 30));
        }
        self.pit(length);
    }

    /// Two rafts that meet in the middle of a pit.
    fn relay(&mut self) {
        let (width, half, y, z, pace) =
            (self.pick(&[48, 64, 96]), self.between(180, 280), self.lane(40), self.z - 6, self.pace());
        let apart = self.pick(&[2, 8, 16]);
        for (left, phase) in [(self.x, 0.0), (self.x + half + apart, 0.5)] {
            self.objects.push(format!(
                r#"(kind: "lift", at: ({}, {y}, {z}), size: ({width}, 40, 6), path: (to: [({}, {y})], {pace}, phase: {phase}))"#,
                left + width / 2,
                left + half - width / 2
            ));
        }
        self.pit(2 * half + apart);
    }

    /// A lift up to higher ground or down to lower, in a shaft or on the floor.
    fn hoist(&mut self) {
        let ([width, depth], near, by) =
            (self.platform(), self.x, self.pick(&[90, 120, 200, 420, -150, -420]));
        let (in_shaft, y, pace) = (by < 0 || self.chance(50), self.lane(depth), self.pace());
        let bottom = self.z - if in_shaft { 6 } else { 0 };
        let path =
            format!("to: [({}, {y}, {})], {pace}", near + width / 2, self.z + by - self.pick(&[6, 6, 0]));
        self.lift([near + width / 2, y, bottom], [width, depth], path, [near - 60, near + width + 20]);
        if self.chance(50) {
            let middle = self.z + by / 2;
            self.wave(format!("x: ({near}, {}), z: ({middle}, {})", near + width, middle + 30));
        }
        if in_shaft {
            self.pit(width)
        } else {
            self.x += width
        }
        self.rise(by);
    }

    /// Platforms that go round over a pit: on a wheel, or along a loop.
    fn circuit(&mut self) {
        let (near, radius, y, z) = (self.x, self.between(60, 110), self.depth / 2, self.z - 6);
        let (count, speed, far) = (self.between(1, 4), self.pick(&[0.5, 1.0, 1.5]), near + 22 + 2 * radius);
        let shape = match self.between(0, 2) {
            0 => format!(
                "to: [({far}, {}), ({far}, {}), ({}, {})], loop: true, pause: 20",
                y - 24,
                y + 24,
                near + 22,
                y + 24
            ),
            _ => format!(
                "around: ({}, {}), upright: true, clockwise: {}",
                near + 22 + radius,
                y - 24,
                self.chance(50)
            ),
        };
        for number in 0..count {
            self.objects.push(format!(
                r#"(kind: "lift", at: ({}, {}, {z}), size: (40, 22, 6), path: ({shape}, speed: {speed}, phase: {}))"#,
                near + 22,
                y - 24,
                number as f32 / count as f32
            ));
        }
        self.pit(2 * radius + 44);
    }

    /// A trigger for a rule that is mostly met before here, and now and then only beyond.
    fn switch(&mut self, beyond: i32) -> String {
        let x = if self.chance(92) { self.x } else { self.x + 100 + beyond };
        let (region, y, name) = (self.region(x), self.lane(16), format!("key{}", self.objects.len()));
        self.x += 80;
        match self.between(0, 4) {
            0 | 1 => format!("WaveBeaten({})", self.wave(region)),
            2 => format!("Enter({region})"),
            3 => format!("Tick({})", self.between(1, 2500)),
            _ => {
                let kind = self.pick(&["crate", "purse", "thug", "bat"]);
                self.objects.push(format!(r#"(kind: "{kind}", name: "{name}", at: ({}, {y}))"#, x + 15));
                format!(r#"Gone("{name}")"#)
            }
        }
    }

    fn gate(&mut self) {
        let (breaks, depth) = (self.chance(20), self.depth);
        let when = (!breaks).then(|| self.switch(0));
        let (kind, name) = (if breaks { "hoarding" } else { "door" }, format!("gate{}", self.objects.len()));
        self.objects.push(format!(
            r#"(kind: "{kind}", name: "{name}", at: ({}, {}), size: (12, {depth}, 140))"#,
            self.x,
            depth / 2
        ));
        self.rules.extend(when.map(|when| format!(r#"(when: {when}, then: [Open("{name}")])"#)));
        self.x += 60;
    }

    fn drawbridge(&mut self) {
        let (when, y) = (self.switch(180), self.lane(40));
        self.rules.push(format!(
            r#"(when: {when}, then: [Drop(kind: "span", at: ({}, {y}, {}))])"#,
            self.x + 90,
            self.z - 6
        ));
        self.pit(180);
        self.x += 60;
    }

    /// A drop with no way back, or a climb by a ladder.
    fn cliff(&mut self) {
        let by = self.pick(&[-200, -100, 100, 160]);
        if by > 0 {
            self.terrain.push(format!(
                "Rect(x: ({}, {}), y: (0, 32), ground: Flat({}))",
                self.x,
                self.x + 80,
                self.z + by
            ));
            self.ladders.push(format!("(at: ({}, 32))", self.x + 30));
            self.x += 80;
        }
        self.rise(by);
    }
}
