//! The order in which sprites are drawn.

/// A radix sort of indices, with its buffers. It spends passes only on the range of keys that is in use.
#[derive(Default)]
pub(super) struct Order {
    indices: Vec<u32>,
    spare: Vec<u32>,
    counts: Vec<u32>,
}

impl Order {
    /// The indices of `keys`, sorted by key, then by tie, then by index.
    pub fn by(&mut self, keys: &[u32], ties: &[u32]) -> &[u32] {
        self.indices.clear();
        self.indices.extend(0..keys.len() as u32);
        if keys.len() < 256 {
            self.indices.sort_unstable_by_key(|&index| (keys[index as usize], ties[index as usize], index));
            return &self.indices;
        }
        if !ties.is_sorted() {
            self.stable_sort(ties);
        }
        self.stable_sort(keys);
        &self.indices
    }

    fn stable_sort(&mut self, keys: &[u32]) {
        let (least, most) = keys.iter().fold((u32::MAX, 0), |(least, most), &key| (key.min(least), key.max(most)));
        let bits = u32::BITS - (most - least).leading_zeros();
        let passes = bits.div_ceil((keys.len().ilog2() + 1).min(14));
        self.spare.resize(keys.len(), 0);
        for pass in 0..passes {
            let width = bits.div_ceil(passes);
            self.counts.clear();
            self.counts.resize(1 << width, 0);
            let (counts, sorted, shift) = (&mut self.counts[..], &mut self.spare[..], pass * width);
            let mask = counts.len() - 1;
            let digit = |key: u32| ((key - least) >> shift) as usize & mask;
            keys.iter().for_each(|&key| counts[digit(key)] += 1);
            counts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
            for &index in &self.indices {
                let slot = &mut counts[digit(keys[index as usize])];
                sorted[*slot as usize] = index;
                *slot += 1;
            }
            std::mem::swap(&mut self.indices, &mut self.spare);
        }
    }
}
