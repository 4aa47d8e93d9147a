//! Kept overrides and the limits of the device.

crate::trials![];
