//! Address spaces, access modes and pointer types.

#![expect(missing_docs, reason = "reflection exports enumerations of WGSL's own words")]

use strum::{EnumString, IntoStaticStr};

use super::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum AddressSpace {
    Function,
    Private,
    Workgroup,
    Uniform,
    Storage,
    Immediate,
    /// What a task shader's workgroup shares, and hands to the mesh shaders that it launches.
    #[strum(serialize = "task_payload")]
    TaskPayload,
    /// Textures and samplers.
    Handle,
    /// A stage input. Only in lowered code.
    Input,
    /// A stage output. Only in lowered code.
    Output,
}

impl AddressSpace {
    /// The address spaces of standard WGSL that have a name.
    pub const WRITTEN: [Self; 6] = [
        Self::Function,
        Self::Private,
        Self::Workgroup,
        Self::Uniform,
        Self::Storage,
        Self::Immediate,
    ];

    pub const fn default_access(self) -> Access {
        match self {
            Self::Function | Self::Private | Self::Workgroup | Self::TaskPayload | Self::Output => {
                Access::ReadWrite
            }
            _ => Access::Read,
        }
    }

    /// Whether the host sees the bytes, so that WGSL's layout must hold.
    pub const fn is_host_shared(self) -> bool {
        matches!(self, Self::Uniform | Self::Storage | Self::Immediate)
    }

    /// Whether variables here have a `@group` and a `@binding`.
    pub const fn is_resource(self) -> bool {
        matches!(self, Self::Uniform | Self::Storage | Self::Handle)
    }
}

/// An access mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum Access {
    Read,
    Write,
    ReadWrite,
    /// Only of a storage texture: `ReadWrite`, and the atomic builtins too.
    Atomic,
}

impl Access {
    /// The access modes of standard WGSL.
    pub(crate) const NAMES: [&str; 3] =
        [Self::Read.into_str(), Self::Write.into_str(), Self::ReadWrite.into_str()];

    pub(crate) const fn reads(self) -> bool {
        !matches!(self, Self::Write)
    }

    pub(crate) const fn writes(self) -> bool {
        !matches!(self, Self::Read)
    }
}

/// `ptr<space, store, access>`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub space: AddressSpace,
    pub access: Access,
    pub store: Type,
}
