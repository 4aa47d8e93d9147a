//! Arrays of descriptors, and the `NonUniform` decoration.
//!
//! Vulkan assumes that all invocations pick the same descriptor, unless the pointer, image or
//! sampled image that an instruction uses says otherwise. So the decoration of a
//! marked index is repeated on each of those that is made from it.

use spirv::{Capability, Decoration, Op, Word};

use super::Declarations;
use super::function::FunctionPrinter;
use crate::ast::{ExprId, Global};
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::types::{AddressSpace, Count, TextureClass, Types};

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
        let [dynamic, non_uniform] = indexing_capabilities(&self.declared.shader.types, array);
        self.declared.module.require(dynamic);
        if let Some((SpirvOp::NonUniform, _)) = SpirvOp::of(self.function.exprs[index].kind) {
            self.declared.module.require(Capability::ShaderNonUniform);
            self.declared.module.require(non_uniform);
            self.mark_non_uniform(value);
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
fn indexing_capabilities(types: &Types, array: &Global) -> [Capability; 2] {
    use Capability::*;

    let texture = types.as_texture(types.bound(array.ty).0);
    match (array.space, texture.map(|texture| texture.class)) {
        (AddressSpace::Uniform, _) => {
            [UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing]
        }
        (AddressSpace::Storage, _) => {
            [StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing]
        }
        (_, Some(TextureClass::Storage(..))) => {
            [StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing]
        }
        // Without a class, it is a sampler.
        (
            _,
            Some(TextureClass::Sampled(_) | TextureClass::Depth | TextureClass::External) | None,
        ) => [SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing],
    }
}
