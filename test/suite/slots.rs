//! Where resources go under binding maps and presets.

crate::trials![];
