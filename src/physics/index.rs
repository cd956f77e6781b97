//! The broad phase: finds the boxes near a box without looking at the rest.
//!
//! The ground plane is cut into square cells, which are hashed into chains. Everything lives in a few
//! flat vectors, so a clone is a few copies and steady use allocates nothing.

use glam::{BVec2, IVec2, Vec3Swizzles};

use super::{Aabb, pixel_of};

/// Cells are `1 << CELL_BITS` pixels a side.
const CELL_BITS: i32 = 6;
const END: u32 = u32::MAX;

/// An entry's place in an [`Index`], valid until it is removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handle(u32);

/// One entry's presence in one cell.
#[derive(Clone, Copy, Debug)]
struct Link {
    cell: IVec2,
    /// On each axis, whether the entry begins in this cell.
    begins: BVec2,
    entry: u32,
    next: u32,
}

/// Boxes that each carry a `T`, searchable by place.
#[derive(Clone, Debug)]
pub struct Index<T> {
    entries: Vec<Option<(Aabb, T)>>,
    vacant_entries: Vec<u32>,
    /// The first link of each chain. The length is zero or a power of two.
    chains: Vec<u32>,
    links: Vec<Link>,
    vacant_links: Vec<u32>,
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self { entries: vec![], vacant_entries: vec![], chains: vec![], links: vec![], vacant_links: vec![] }
    }
}

impl<T: Copy> Index<T> {
    /// How many boxes there are.
    pub fn len(&self) -> usize {
        self.entries.len() - self.vacant_entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every box, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (Aabb, T)> {
        self.entries.iter().flatten().copied()
    }

    /// Adds a box, which must be finite in x and y.
    pub fn insert(&mut self, bounds: Aabb, value: T) -> Handle {
        let entry = store(&mut self.entries, &mut self.vacant_entries, Some((bounds, value)));
        self.link(entry, &bounds);
        Handle(entry)
    }

    /// Takes a box out.
    pub fn remove(&mut self, Handle(entry): Handle) {
        if let Some((bounds, _)) = self.entries.get_mut(entry as usize).and_then(Option::take) {
            self.unlink(entry, &bounds);
            self.vacant_entries.push(entry);
        }
    }

    /// Moves or resizes a box.
    pub fn update(&mut self, Handle(entry): Handle, bounds: Aabb) {
        let Some(Some((held, _))) = self.entries.get_mut(entry as usize) else { return };
        let old = std::mem::replace(held, bounds);
        if corner_cells(&old) != corner_cells(&bounds) {
            self.unlink(entry, &old);
            self.link(entry, &bounds);
        }
    }

    /// Makes room for this many more boxes of a usual size.
    pub fn reserve(&mut self, boxes: usize) {
        const CELLS_A_BOX: usize = 8;
        self.entries.reserve(boxes);
        self.vacant_entries.reserve(self.entries.capacity());
        self.links.reserve(boxes * CELLS_A_BOX);
        self.vacant_links.reserve(self.links.capacity());
        self.chains.reserve(self.links.capacity() * 2);
    }

    /// Takes every box out and keeps the memory.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.vacant_entries.clear();
        self.chains.fill(END);
        self.links.clear();
        self.vacant_links.clear();
    }

    /// Calls `visit` once for each box that intersects `area`, in no particular order.
    pub fn search(&self, area: &Aabb, mut visit: impl FnMut(&Aabb, T)) {
        if self.is_empty() {
            return;
        }
        let (first, last) = corner_cells(area);
        for y in first.y..last.y + 1 {
            for cell in (first.x..last.x + 1).map(|x| IVec2::new(x, y)) {
                let mut at = self.chains[self.chain_of(cell)];
                while let Some(link) = self.links.get(at as usize) {
                    // Two boxes may share many cells; only the first of them reports the pair.
                    if (link.cell == cell) & (link.begins | cell.cmpeq(first)).all()
                        && let Some((bounds, value)) = &self.entries[link.entry as usize]
                        && bounds.intersects(area)
                    {
                        visit(bounds, *value);
                    }
                    at = link.next;
                }
            }
        }
    }

    fn chain_of(&self, cell: IVec2) -> usize {
        cell.x.wrapping_add(cell.y.wrapping_mul(0x9e37)) as usize & (self.chains.len() - 1)
    }

    fn link(&mut self, entry: u32, bounds: &Aabb) {
        for cell in cells(bounds) {
            if self.links.len() >= self.chains.len() {
                self.grow();
            }
            let begins = cell.cmpeq(corner_cells(bounds).0);
            let at = store(&mut self.links, &mut self.vacant_links, Link { cell, begins, entry, next: END });
            self.chain_up(at);
        }
    }

    fn chain_up(&mut self, at: u32) {
        let chain = self.chain_of(self.links[at as usize].cell);
        self.links[at as usize].next = std::mem::replace(&mut self.chains[chain], at);
    }

    fn unlink(&mut self, entry: u32, bounds: &Aabb) {
        for cell in cells(bounds) {
            let chain = self.chain_of(cell);
            let (mut before, mut at) = (END, self.chains[chain]);
            while let Some(&link) = self.links.get(at as usize) {
                if (link.entry, link.cell) == (entry, cell) {
                    match self.links.get_mut(before as usize) {
                        Some(previous) => previous.next = link.next,
                        None => self.chains[chain] = link.next,
                    }
                    self.links[at as usize].entry = END;
                    self.vacant_links.push(at);
                    break;
                }
                before = at;
                at = link.next;
            }
        }
    }

    fn grow(&mut self) {
        let count = (self.chains.len() * 2).max(32);
        self.chains.clear();
        self.chains.resize(count, END);
        for at in 0..self.links.len() {
            if self.links[at].entry != END {
                self.chain_up(at as u32);
            }
        }
    }
}

/// Puts `item` in a vacant slot, or a new one, and says which.
fn store<T>(slots: &mut Vec<T>, vacant: &mut Vec<u32>, item: T) -> u32 {
    if let Some(slot) = vacant.pop() {
        slots[slot as usize] = item;
        return slot;
    }
    slots.push(item);
    slots.len() as u32 - 1
}

#[inline]
fn corner_cells(bounds: &Aabb) -> (IVec2, IVec2) {
    (pixel_of(bounds.min.xy()) >> CELL_BITS, pixel_of(bounds.max.xy()) >> CELL_BITS)
}

fn cells(bounds: &Aabb) -> impl Iterator<Item = IVec2> + use<> {
    let (first, last) = corner_cells(bounds);
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)))
}
