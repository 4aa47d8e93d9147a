//! Marks the indices of binding arrays that may differ between invocations.
//!
//! ```wgsl
//! let a = textures[uniforms.first]; let b = textures[input.material];
//! // becomes
//! let a = textures[uniforms.first]; let b = textures[NonUniform(input.material)];
//! ```
//!
//! Vulkan and Direct3D otherwise let a subgroup use one invocation's index for all. The mark must
//! stand in the brackets themselves, so this runs after every transform that moves an index.

use super::toolkit::{Term, edit};
use crate::analysis::{UniformLets, is_dynamically_uniform};
use crate::ast::{ExprId, ExprKind, Form, Function, Shader};
use crate::base::Extension;
use crate::options::DeviceFeature;
use crate::types::{AddressSpace, Texture, TextureClass, Type, TypeKind, Types};

/// `mark` is given the array's place and the index, and returns the marked index.
pub fn mark_non_uniform_indices(
    shader: &mut Shader,
    mark: for<'b> fn(Term<'b>, Term<'b>) -> Term<'b>,
) {
    shader.needs(Form::GUARDED | Form::PLAIN_LETS | Form::PASSABLE_POINTERS);
    if !shader.extensions.contains(Extension::WgpuBindingArray) {
        return;
    }
    for id in shader.functions.ids() {
        let mut accesses = non_uniform_accesses(shader, &shader.functions[id]);
        // Passes may hide that an index is uniform, as by giving it to a helper function.
        accesses.retain(|access| shader.needed_features.contains(access.feature));
        if accesses.is_empty() {
            continue;
        }
        edit(shader, |b| {
            b.rebuild(id, |body| {
                for NonUniformAccess { access, array, index, .. } in accesses {
                    let marked = mark(b.term(array), b.term(index));
                    b.function_mut().exprs[access].kind = ExprKind::Index(array, marked.id);
                }
                b.keep_all(body);
            });
        });
    }
}

/// An index into a binding array that may differ between invocations.
pub struct NonUniformAccess {
    access: ExprId,
    array: ExprId,
    pub index: ExprId,
    /// What it needs of the device.
    pub feature: DeviceFeature,
}

pub fn non_uniform_accesses(shader: &Shader, function: &Function) -> Vec<NonUniformAccess> {
    let (exprs, mut lets, mut accesses) = (&function.exprs, None, Vec::new());
    function.walk_exprs(|access| {
        if let ExprKind::Index(array, index) = exprs[access].kind
            && shader.types.bound(exprs[array].ty).1.is_some()
            && let lets = lets.get_or_insert_with(|| UniformLets::of(shader, function))
            && !is_dynamically_uniform(shader, exprs, lets, index)
        {
            let space = shader.space_of(exprs, array).0;
            let (_, feature) = array_features(&shader.types, space, exprs[array].ty);
            accesses.push(NonUniformAccess { access, array, index, feature });
        }
    });
    accesses
}

/// What a binding array needs of the device, and what a non-uniform index into it needs.
pub fn array_features(
    types: &Types,
    space: AddressSpace,
    ty: Type,
) -> (DeviceFeature, DeviceFeature) {
    use DeviceFeature::*;
    match (space, types.kind(types.bound(ty).0)) {
        (AddressSpace::Uniform, _) => (UniformBufferArrays, NonUniformUniformBufferArrays),
        (AddressSpace::Storage, _) => (StorageBufferArrays, NonUniformStorageBufferArrays),
        (_, TypeKind::AccelerationStructure { .. }) => {
            (AccelerationStructureArrays, AccelerationStructureArrays)
        }
        (_, TypeKind::Texture(Texture { class: TextureClass::Storage(..), .. })) => {
            (StorageTextureArrays, NonUniformStorageTextureArrays)
        }
        _ => (TextureArrays, NonUniformTextureArrays),
    }
}
