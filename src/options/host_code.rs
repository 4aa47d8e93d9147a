//! What a host can choose about the code that is written for it.

/// A language that [`Module::host_code`](crate::Module::host_code) writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HostLanguage {
    /// Rust, with `bytemuck`.
    Rust,
    /// TypeScript, with no dependency.
    TypeScript,
    /// A header that C11 and C++ take.
    C,
}

/// How host code is written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HostCodeOptions {
    /// In Rust, use glam's vectors and matrices wherever they are laid out as WGSL's are.
    pub glam: bool,
    /// In C, what starts every name, so that the headers of several shaders can meet.
    pub c_prefix: String,
}
