//! Sorting in little code.
//!
//! Each use of the standard library's sorts compiles to about 6 KB, and the compiler has dozens.
//! Nearly all of its lists are short, so the long ones share one sort, of their positions.
//! That is several times slower, so work that may sort long lists again and again does not use it.

use std::cmp::Ordering;

/// The longest list that is sorted by insertion.
const SHORT: usize = 20;

/// Stable sorts, in `O(n log n)` time.
pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let sources = sorted_positions(self.len(), &|a, b| compare(&self[a], &self[b]));
            return permute(sources, &mut |a, b| self.swap(a, b));
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at - 1], &self[at]).is_gt() {
                self.swap(at - 1, at);
                at -= 1;
            }
        }
    }
}

fn sorted_positions(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..count);
    positions.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    positions
}

/// Brings the item at `sources[position]` to each position.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        while let source = std::mem::replace(&mut sources[at], at)
            && source != start
        {
            swap(at, source);
            at = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..5 * SHORT {
            let mut ours = Vec::from_iter((0..length).map(|position| (random.u8(..9), position)));
            let mut standard = ours.clone();
            ours.arrange_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
