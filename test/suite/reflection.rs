//! The JSON of `--reflect`.

crate::trials![];
