//! The waves' triggers in order of x, so that a tick looks only at those which are near the players.

use crate::content::Stage;

pub(crate) struct Triggers {
    /// The left end of each, the farthest right that it or any before it reaches, and its wave's number.
    spans: Vec<(f32, f32, usize)>,
}

impl Triggers {
    pub fn new(stage: &Stage) -> Self {
        let areas = stage.waves.iter().enumerate().filter_map(|(number, wave)| Some((wave.trigger?, number)));
        let mut spans: Vec<_> = areas.map(|(area, number)| (area.min.x, area.max.x, number)).collect();
        spans.sort_by(|a, b| a.0.total_cmp(&b.0));
        (1..spans.len()).for_each(|at| spans[at].1 = spans[at].1.max(spans[at - 1].1));
        Self { spans }
    }

    /// The numbers of the waves whose triggers reach into a stretch of x, and perhaps of some others.
    pub fn between(&self, [left, right]: [f32; 2]) -> impl Iterator<Item = usize> {
        let first = self.spans.partition_point(|span| span.1 < left);
        self.spans[first..].iter().take_while(move |span| span.0 <= right).map(|span| span.2)
    }
}
