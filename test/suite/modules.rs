//! Modules of several files: `--prepend` and WESL.

crate::trials![];
