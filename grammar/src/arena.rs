//! Flat storage with typed four-byte handles, for the syntax tree and the typed AST alike.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut, Range};

/// One item of an [`Arena`]. `Option<Id<T>>` is four bytes too.
pub struct Id<T>(NonZeroU32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub const fn from_index(index: usize) -> Self {
        // Unlike an addition, this is plainly not zero, and so needs no check.
        Self(NonZeroU32::new((index as u32) << 1 | 1).unwrap(), PhantomData)
    }

    pub const fn index(self) -> usize {
        self.0.get() as usize >> 1
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.index())
    }
}

/// Neighbouring items of an [`Arena`]. Iterating yields their handles and borrows nothing.
pub struct List<T> {
    start: u32,
    end: u32,
    item: PhantomData<fn() -> T>,
}

impl<T> List<T> {
    pub const EMPTY: Self = Self::from_range(0..0);

    pub const fn from_range(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32, item: PhantomData }
    }

    pub const fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub const fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The handle of the item at `position` in the list.
    pub const fn at(self, position: usize) -> Id<T> {
        debug_assert!(position < self.len());
        Id::from_index(self.start as usize + position)
    }

    pub fn ids(self) -> impl DoubleEndedIterator<Item = Id<T>> + ExactSizeIterator + Clone {
        self.range().map(Id::from_index)
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:?}", self.range())
    }
}

/// A vector that only grows, indexed by [`Id`] and [`List`].
#[derive(Clone, Debug)]
pub struct Arena<T>(Vec<T>);

impl<T> Arena<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    pub fn reserve(&mut self, additional: usize) {
        self.0.reserve(additional);
    }

    /// Gives back the room that was reserved and not used.
    pub fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    /// A copy that can take `room` more items before it must move.
    pub fn clone_with_room(&self, room: usize) -> Self
    where
        T: Copy,
    {
        let mut items = Vec::with_capacity(self.0.len() + room);
        items.extend_from_slice(&self.0);
        Self(items)
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Id<T> {
        let id = Id::from_index(self.0.len());
        self.make_room(1);
        self.0.push(item);
        id
    }

    #[inline]
    fn make_room(&mut self, count: usize) {
        if self.0.capacity() - self.0.len() < count {
            self.grow(count);
        }
    }

    /// Only a small arena doubles. A large one starts near its final size, and would not fill up.
    #[cold]
    #[inline(never)]
    fn grow(&mut self, count: usize) {
        let length = self.0.len();
        self.0.reserve_exact(count + (length / 4).max(length.min(16)) + 4);
    }

    #[inline]
    pub fn push_list(&mut self, items: impl IntoIterator<Item = T>) -> List<T> {
        let (start, items) = (self.0.len(), items.into_iter());
        self.make_room(items.size_hint().0);
        self.0.extend(items);
        List::from_range(start..self.0.len())
    }

    /// Lengthens `list`, which is empty or holds the newest items.
    #[inline]
    pub fn append(&mut self, list: List<T>, item: T) -> List<T> {
        debug_assert!(list.is_empty() || list.range().end == self.0.len());
        let start = self.0.len() - list.len();
        self.push(item);
        List::from_range(start..self.0.len())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The handles of the items present now; the arena may grow during the iteration.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id<T>> + ExactSizeIterator + use<T> {
        (0..self.0.len()).map(Id::from_index)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &T)> {
        self.ids().zip(&self.0)
    }

    pub fn items(&self) -> &[T] {
        &self.0
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> FromIterator<T> for Arena<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T> Index<Id<T>> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()]
    }
}

impl<T> IndexMut<Id<T>> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.0[id.index()]
    }
}

impl<T> Index<List<T>> for Arena<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: List<T>) -> &[T] {
        &self.0[list.range()]
    }
}

impl<T> IndexMut<List<T>> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, list: List<T>) -> &mut [T] {
        &mut self.0[list.range()]
    }
}
