//! Indexes for "what is near here". They are rebuilt every tick, which is quicker than keeping them up to date.

use glam::{UVec2, Vec2};
use thornwood_core::Rect;

/// Points sorted into a grid of buckets, row by row, so that a query reads one run of memory for each row.
///
/// The grid wraps round, so a stray point far away costs nothing.
pub(crate) struct PointIndex<T> {
    points: Vec<(Vec2, T)>,
    /// Where each bucket begins in `points`, and then where the last ends.
    starts: Vec<u32>,
    buckets: Vec<u32>,
    buckets_per_pixel: Vec2,
    /// The grid has `1 << bits` buckets each way.
    bits: UVec2,
}

impl<T> Default for PointIndex<T> {
    fn default() -> Self {
        Self {
            points: Vec::new(),
            starts: Vec::new(),
            buckets: Vec::new(),
            buckets_per_pixel: Vec2::ONE,
            bits: UVec2::ZERO,
        }
    }
}

impl<T: Copy> PointIndex<T> {
    /// Indexes `points` for queries that are mostly about `query_size` across.
    pub fn rebuild(&mut self, points: &[(Vec2, T)], query_size: Vec2) {
        self.points.clear();
        self.points.extend_from_slice(points);
        let Some(&(first, _)) = points.first() else { return };
        // Narrow buckets cost a query nothing, while each row is another run to read.
        self.buckets_per_pixel = Vec2::new(4.0, 1.0) / query_size.max(Vec2::ONE);
        let (least, most) =
            points.iter().fold((first, first), |(least, most), (at, _)| (least.min(*at), most.max(*at)));
        let span = self.bucket_of(most).saturating_sub(self.bucket_of(least));
        let (wanted_x, wanted_y) = (u32::BITS - span.x.leading_zeros(), u32::BITS - span.y.leading_zeros());
        let budget = points.len().ilog2() + 3;
        let y_bits = wanted_y.min((budget / 2).max(budget.saturating_sub(wanted_x)));
        self.bits = UVec2::new(wanted_x.min(budget - y_bits), y_bits);

        let mut buckets = std::mem::take(&mut self.buckets);
        buckets.clear();
        buckets.extend(points.iter().map(|(at, _)| self.slot_of(self.bucket_of(*at))));
        self.starts.clear();
        self.starts.resize((1 << (self.bits.x + self.bits.y)) + 1, 0);
        buckets.iter().for_each(|&bucket| self.starts[bucket as usize] += 1);
        self.starts.iter_mut().fold(0, |before, count| {
            *count += before;
            *count
        });
        for (point, &bucket) in points.iter().zip(&buckets).rev() {
            self.starts[bucket as usize] -= 1;
            self.points[self.starts[bucket as usize] as usize] = *point;
        }
        self.buckets = buckets;
    }

    /// Visits runs that between them hold every point in `area` once, and some others.
    #[inline(always)]
    pub fn near(&self, area: Rect, mut visit: impl FnMut(&[(Vec2, T)])) {
        let (first, last) = (self.bucket_of(area.min), self.bucket_of(area.max));
        if self.points.is_empty() || first.cmpgt(last).any() {
            return;
        }
        let size = UVec2::ONE << self.bits;
        let mut count = (last - first).min(size - 1) + 1;
        let mut left = first.x & (size.x - 1);
        // A second time round if the area runs off the right of the grid.
        while count.x > 0 {
            let width = count.x.min(size.x - left);
            for row in 0..count.y {
                let bucket = self.slot_of(UVec2::new(left, first.y.wrapping_add(row))) as usize;
                visit(&self.points[self.starts[bucket] as usize..self.starts[bucket + width as usize] as usize]);
            }
            (left, count.x) = (0, count.x - width);
        }
    }

    /// Never decreases as the point moves right or down, which is all that a query needs.
    #[inline]
    fn bucket_of(&self, point: Vec2) -> UVec2 {
        let scaled = point * self.buckets_per_pixel;
        UVec2::new(scaled.x as i32 as u32, scaled.y as i32 as u32) ^ (1 << 31)
    }

    #[inline]
    fn slot_of(&self, bucket: UVec2) -> u32 {
        let wrapped = bucket & ((UVec2::ONE << self.bits) - 1);
        wrapped.y << self.bits.x | wrapped.x
    }
}

/// Boxes, indexed by their centres. The few that are much larger than the rest are kept apart.
#[derive(Default)]
pub(crate) struct BoxIndex {
    small: PointIndex<u32>,
    largest_small_half: Vec2,
    large: Vec<(Rect, u32)>,
    centers: Vec<(Vec2, u32)>,
}

impl BoxIndex {
    pub fn rebuild(&mut self, boxes: impl ExactSizeIterator<Item = Rect> + Clone, cell_size: Vec2) {
        let limit = typical_size(boxes.clone().map(Rect::size)).max(cell_size) * 4.0;
        self.centers.clear();
        self.large.clear();
        self.largest_small_half = Vec2::ZERO;
        for (rect, index) in boxes.zip(0..) {
            if rect.size().cmple(limit).all() {
                self.largest_small_half = self.largest_small_half.max(rect.size() * 0.5);
                self.centers.push((rect.center(), index));
            } else {
                self.large.push((rect, index));
            }
        }
        self.small.rebuild(&self.centers, self.largest_small_half * 2.0 + cell_size);
    }

    /// Visits the index of every box that touches `area` once, and some others.
    pub fn near(&self, area: Rect, mut visit: impl FnMut(usize)) {
        let area = area.grown(Vec2::ONE);
        self.small
            .near(area.grown(self.largest_small_half), |run| run.iter().for_each(|&(_, index)| visit(index as usize)));
        self.large.iter().filter(|(rect, _)| rect.overlaps(area)).for_each(|&(_, index)| visit(index as usize));
    }
}

/// The median width and height of a sample of `sizes`.
pub(crate) fn typical_size(sizes: impl ExactSizeIterator<Item = Vec2>) -> Vec2 {
    const SAMPLES: usize = 31;
    let (mut sample, step) = ([Vec2::ZERO; SAMPLES], sizes.len().div_ceil(SAMPLES).max(1));
    let count = sample.iter_mut().zip(sizes.step_by(step)).map(|(slot, size)| *slot = size).count().max(1);
    let mut median =
        |axis: usize| sample[..count].select_nth_unstable_by(count / 2, |a, b| a[axis].total_cmp(&b[axis])).1[axis];
    Vec2::new(median(0), median(1))
}
