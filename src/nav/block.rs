//! Cuts a square of samples into patches.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::patches::{Patch, SPACING};
use super::plot::Plot;

/// The most samples along a side of a patch. Small patches keep routes close to straight.
pub const LONGEST: i32 = 56;
/// An edge slants if it moves this many rows over this many columns, or more. Any less is a corner.
const LEAST_SLANT: (usize, usize) = (3, 4);

/// A place where a body can stand.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub z: f32,
    pub harmful: bool,
    pub barrier: Option<u32>,
}

/// The samples from which patches are taken until none is left.
#[derive(Default)]
pub(super) struct Block {
    pub corner: IVec2,
    pub size: IVec2,
    /// Column by column.
    pub samples: Vec<Option<Sample>>,
}

/// Columns side by side, from a first sample, that could be one patch.
#[derive(Clone, Default)]
struct Piece {
    /// The rows of each column.
    runs: Vec<Range<usize>>,
    heights: [f32; 2],
}

impl Block {
    /// Takes greedily: as far forward as the ground allows, and then as far right: along a slant if one
    /// starts there, since anything square would leave slivers of it.
    pub fn cut(&mut self, step: f32, mut found: impl FnMut(Patch)) {
        let (depth, mut square, mut slanted) = (self.size.y as usize, Piece::default(), Piece::default());
        for at in 0..self.samples.len() {
            let Some(first) = self.samples[at] else { continue };
            let (left, cutter) = (at / depth, Cutter { block: self, first, step });
            cutter.square(left, at % depth, &mut square);
            cutter.slanted(left, square.runs[0].clone(), &mut slanted);
            let piece = if slanted.runs.is_empty() { &square } else { &slanted };
            for (x, run) in (left..).zip(&piece.runs) {
                self.samples[x * depth..][run.clone()].fill(None);
            }
            let ends = [0, piece.runs.len() - 1].map(|end| (left + end, &piece.runs[end]));
            let back = ends.map(|(x, run)| self.place(x, run.start));
            let front = ends.map(|(x, run)| self.place(x, run.end - 1));
            found(Patch {
                barrier: first.barrier,
                ..Patch::new(Plot::new(back, front), piece.heights, first.harmful)
            });
        }
    }

    fn place(&self, x: usize, y: usize) -> Vec2 {
        (self.corner + IVec2::new(x as i32, y as i32)).as_vec2() * SPACING
    }
}

/// Grows pieces of the floor that is like a first sample.
struct Cutter<'a> {
    block: &'a Block,
    first: Sample,
    step: f32,
}

impl Cutter<'_> {
    /// A range of heights with a sample added, if that belongs with them.
    #[inline]
    fn widen(&self, [low, high]: [f32; 2], x: usize, y: usize) -> Option<[f32; 2]> {
        let depth = self.block.size.y as usize;
        let Sample { z, harmful, barrier } =
            (*self.block.samples.get(x * depth + y).filter(|_| y < depth)?)?;
        let is_alike = (harmful, barrier) == (self.first.harmful, self.first.barrier);
        Some([low.min(z), high.max(z)]).filter(|[low, high]| is_alike && high - low <= self.step)
    }

    /// The longest run of a column that has this row in it.
    fn run_through(&self, heights: &mut [f32; 2], x: usize, y: usize) -> Range<usize> {
        let mut take = |y: &usize| self.widen(*heights, x, *y).map(|wider| *heights = wider).is_some();
        let end = y + (y..).take_while(&mut take).count();
        y - (0..y).rev().take_while(take).count()..end
    }

    fn square(&self, left: usize, back: usize, piece: &mut Piece) {
        piece.heights = [self.first.z; 2];
        let run = self.run_through(&mut piece.heights, left, back);
        let mut right = left + 1;
        while let Some(wider) =
            run.clone().try_fold(piece.heights, |heights, y| self.widen(heights, right, y))
        {
            piece.heights = wider;
            right += 1;
        }
        piece.runs.clear();
        piece.runs.resize(right - left, run);
    }

    /// Leaves the piece empty if the edges that start from this run do not slant.
    fn slanted(&self, left: usize, first: Range<usize>, piece: &mut Piece) {
        let (mut heights, mut kept) = ([self.first.z; 2], 0);
        piece.runs.clear();
        let mut before = first;
        for x in left.. {
            let Some(y) = before.clone().find(|&y| self.widen(heights, x, y).is_some()) else { break };
            before = self.run_through(&mut heights, x, y);
            piece.runs.push(before.clone());
            let edges = [rise(&piece.runs, |run| run.start), rise(&piece.runs, |run| run.end)];
            let [Some(back), Some(front)] = edges else { break };
            let is_clean = |rows: usize| rows == 0 || rows >= LEAST_SLANT.0;
            if back + front > 0 && is_clean(back) && is_clean(front) && piece.runs.len() >= LEAST_SLANT.1 {
                kept = piece.runs.len();
                piece.heights = heights;
            }
        }
        piece.runs.truncate(kept);
    }
}

/// How many rows an edge moves from its first column to its last, if it is as straight as samples can show.
fn rise(runs: &[Range<usize>], edge: impl Fn(&Range<usize>) -> usize) -> Option<usize> {
    let (first, last) = (edge(runs.first()?), edge(runs.last()?));
    let slope = (last as f32 - first as f32) / (runs.len() - 1).max(1) as f32;
    let strays =
        |(x, run)| (edge(run) as f32 - first as f32 - slope * x as f32).abs() > 0.75 + slope.abs() * 0.4;
    (!runs.iter().enumerate().any(strays)).then_some(first.abs_diff(last))
}
