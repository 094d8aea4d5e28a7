//! The order in which sprites are drawn.

/// A radix sort of indices, with its buffers. It spends passes only on the range of keys that is in use.
#[derive(Default)]
pub(super) struct Order {
    /// Empty while they are still in the order given.
    indices: Vec<u32>,
    spare: Vec<u32>,
    counts: Vec<u32>,
}

impl Order {
    /// The indices of `keys`, sorted by key, then by tie, then by index.
    pub fn by(&mut self, keys: &[u32], ties: &[u32]) -> &[u32] {
        self.indices.clear();
        if keys.len() < 256 {
            self.indices.extend(0..keys.len() as u32);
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
        let bits = ((most - least) | 1).ilog2() + 1;
        let passes = bits.div_ceil((keys.len().ilog2() + 1).min(14));
        if passes == 1 {
            return self.pass(keys, most - least, |key| key - least);
        }
        let width = bits.div_ceil(passes);
        let mask = (1 << width) - 1;
        (0..passes).for_each(|pass| self.pass(keys, mask, |key| (key - least) >> (pass * width) & mask));
    }

    /// Sorts by one digit, which is at most `greatest`.
    fn pass(&mut self, keys: &[u32], greatest: u32, digit: impl Fn(u32) -> u32) {
        self.spare.resize(keys.len(), 0);
        self.counts.clear();
        self.counts.resize(greatest as usize + 1, 0);
        let (counts, sorted) = (&mut self.counts[..], &mut self.spare[..]);
        keys.iter().for_each(|&key| counts[digit(key) as usize] += 1);
        counts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
        let mut place = |index: u32, key: u32| {
            let slot = &mut counts[digit(key) as usize];
            sorted[*slot as usize] = index;
            *slot += 1;
        };
        if self.indices.is_empty() {
            keys.iter().zip(0..).for_each(|(&key, index)| place(index, key));
        } else {
            self.indices.iter().for_each(|&index| place(index, keys[index as usize]));
        }
        std::mem::swap(&mut self.indices, &mut self.spare);
    }
}
