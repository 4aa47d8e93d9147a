//! Sets of the variants of an enum, a bit for each.

/// Declares `$set`, a set of `$item`, which derives strum's `VariantArray` and `IntoStaticStr`.
macro_rules! set_of {
    ($item:ident, $set:ident) => {
        #[doc = concat!("A set of [`", stringify!($item), "`]s.")]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set(u64);

        impl $item {
            /// Its name in flags and in JSON.
            pub fn name(self) -> &'static str {
                self.into()
            }
        }

        impl $set {
            const VARIANTS: &[$item] = <$item as strum::VariantArray>::VARIANTS;

            /// Every one that this version of the compiler knows.
            pub const fn all() -> Self {
                Self(u64::MAX >> const { 64 - Self::VARIANTS.len() })
            }

            /// Whether `item` is in the set.
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item as u8 & 1 != 0
            }

            /// Adds `item` to the set.
            pub const fn insert(&mut self, item: $item) {
                self.0 |= 1 << item as u8;
            }

            /// Takes `item` out of the set.
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !(1 << item as u8);
            }

            /// Adds `item`, or takes it out.
            pub const fn set(&mut self, item: $item, is_in: bool) {
                if is_in { self.insert(item) } else { self.remove(item) }
            }

            /// The members of the set.
            pub fn iter(self) -> impl Iterator<Item = $item> {
                Self::VARIANTS.iter().copied().filter(move |&item| self.contains(item))
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                Self(items.into_iter().fold(0, |bits, item| bits | 1 << item as u8))
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter().map($item::name))
            }
        }
    };
}

pub(super) use set_of;
