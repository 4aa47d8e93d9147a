//! Seeded properties of the whole compiler.

crate::trials![];
