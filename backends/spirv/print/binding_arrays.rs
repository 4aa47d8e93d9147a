//! Arrays of descriptors, and the `NonUniform` decoration.
//!
//! Vulkan assumes that all invocations pick the same descriptor, unless the pointer, image or
//! sampled image that an instruction uses says otherwise. So the decoration of a
//! marked index is repeated on each of those that is made from it.

use spirv::{Capability, Decoration, Op, Word};

use super::Declarations;
use super::function::FunctionPrinter;
use crate::ast::{Expr, ExprId, ExprKind, Global};
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::types::{AddressSpace, Count, Dimension, TextureClass, TypeKind, Types};

impl Declarations<'_> {
    /// Descriptors have no layout, so the array has no stride.
    pub(super) fn descriptor_array(&mut self, element: Word, count: Count) -> Word {
        let (op, length) = match count {
            Count::Fixed(count) => (Op::TypeArray, Some(self.number(count))),
            Count::Override(_) => unreachable!("overrides have been substituted"),
            Count::Runtime => {
                self.module.require(Capability::RuntimeDescriptorArray);
                (Op::TypeRuntimeArray, None)
            }
        };
        self.once((op, element, length.unwrap_or(0).into()), |module, id| {
            module.declarations.emit_list(op, [id, element], length.as_slice());
        })
    }
}

impl FunctionPrinter<'_> {
    /// Notes that `index`, whose id is `value`, picks an element of `array` at run time.
    pub(super) fn pick_descriptor(&mut self, array: &Global, index: ExprId, value: Word) {
        let capabilities = indexing_capabilities(&self.declared.shader.types, array);
        let (module, span) = (&mut self.declared.module, self.function.exprs[index].span);
        if !self.declared.environment.assumes_dynamic_indexing {
            capabilities.iter().for_each(|&[dynamic, _]| module.require_at(dynamic, span));
        }
        if let Some((SpirvOp::NonUniform, _)) = SpirvOp::of(self.function.exprs[index].kind) {
            module.require_at(Capability::ShaderNonUniform, span);
            capabilities.iter().for_each(|&[_, non_uniform]| module.require_at(non_uniform, span));
            self.mark_non_uniform(value);
        }
    }

    /// The id of an index that is to be decorated. Mesa warns of the decoration on a parameter.
    pub(super) fn non_uniform_index(&mut self, index: ExprId) -> Word {
        let (Expr { kind, ty, .. }, value) = (self.function.exprs[index], self.value(index));
        match kind {
            ExprKind::Local(_) => self.emit(Op::CopyObject, ty, [value]),
            _ => value,
        }
    }

    #[inline]
    pub(super) fn is_non_uniform(&self, id: Word) -> bool {
        self.non_uniform.contains(&id)
    }

    pub(super) fn mark_non_uniform(&mut self, id: Word) {
        if self.non_uniform.insert(id) {
            self.declared.module.decorate(id, Decoration::NonUniform, &[]);
        }
    }
}

/// For an index that is not constant, and for one that is not uniform either.
fn indexing_capabilities(types: &Types, array: &Global) -> Option<[Capability; 2]> {
    use Capability::*;

    let element = types.bound(array.ty).0;
    if matches!(types.kind(element), TypeKind::AccelerationStructure { .. }) {
        return None;
    }
    let texture = types.as_texture(element);
    Some(match (array.space, texture.map(|texture| texture.class)) {
        (AddressSpace::Uniform, _) => {
            [UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing]
        }
        (AddressSpace::Storage, _) => {
            [StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing]
        }
        _ if texture.is_some_and(|texture| texture.dimension == Dimension::Buffer) => {
            [StorageTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayNonUniformIndexing]
        }
        (_, Some(TextureClass::Storage(..))) => {
            [StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing]
        }
        // Without a class, it is a sampler.
        (
            _,
            Some(TextureClass::Sampled(_) | TextureClass::Depth | TextureClass::External) | None,
        ) => [SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing],
    })
}
