//! The choices that Direct3D leaves to a host, and that the shader must agree with.

use super::slots::RegisterClass;
use crate::ast::Global;
use crate::options::{Options, Preset};
use crate::transform::slots::SlotKind;
use crate::types::{Access, Types};

#[derive(Clone, Copy)]
pub struct Conventions {
    /// The semantic of a `@location` that is not a render target.
    pub location_semantic: &'static str,
    /// Whether a storage texture is an unordered access view even if it is only read.
    pub has_only_unordered_storage: bool,
}

impl Conventions {
    pub fn of(options: &Options) -> Self {
        match options.preset {
            None => Self { location_semantic: "TEXCOORD", has_only_unordered_storage: false },
            Some(Preset::Wgpu) => {
                Self { location_semantic: "LOC", has_only_unordered_storage: true }
            }
        }
    }

    /// Whether a storage texture with this access is an unordered access view.
    pub fn is_unordered(self, access: Access) -> bool {
        access.writes() || self.has_only_unordered_storage
    }

    pub fn register_class(self, types: &Types, resource: &Global) -> RegisterClass {
        match SlotKind::of(types, resource) {
            SlotKind::StorageTexture(access) if self.is_unordered(access) => {
                RegisterClass::UnorderedAccess
            }
            kind => RegisterClass::of(kind),
        }
    }
}
