//! wgpu's extensions, and bindings that are left to the compiler.

crate::trials![];
