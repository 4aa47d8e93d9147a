//! Arrays of descriptors, and the `NonUniform` decoration.
//!
//! Vulkan assumes that all invocations pick the same descriptor, unless the pointer, image or
//! sampled image that an instruction uses says otherwise.

use foldhash::HashSet;
use spirv::{Capability, Decoration, Op, Word};

use super::Declarations;
use super::function::FunctionPrinter;
use crate::analysis::{UniformLets, is_dynamically_uniform};
use crate::ast::*;

/// What is known about the open function, once it has indexed a binding array.
pub struct Uniformity {
    lets: UniformLets,
    /// The ids that are decorated.
    non_uniform: HashSet<Word>,
}

impl Declarations<'_> {
    /// Descriptors have no layout, so the array has no stride.
    pub(super) fn descriptor_array(&mut self, element: Word, count: Count) -> Word {
        let (op, length) = match count {
            Count::Fixed(count) => (Op::TypeArray, Some(self.number(count))),
            _ => {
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
        let (shader, function) = (self.declared.shader, self.function);
        let [dynamic, non_uniform] = indexing_capabilities(&shader.types, array);
        self.declared.module.require(dynamic);
        let Uniformity { lets, .. } = self.uniformity.get_or_insert_with(|| Uniformity {
            lets: UniformLets::of(shader, function),
            non_uniform: HashSet::default(),
        });
        if !is_dynamically_uniform(shader, &function.exprs, lets, index) {
            self.declared.module.require(Capability::ShaderNonUniform);
            self.declared.module.require(non_uniform);
            self.mark_non_uniform(value);
        }
    }

    #[inline]
    pub(super) fn is_non_uniform(&self, id: Word) -> bool {
        self.uniformity.as_ref().is_some_and(|known| known.non_uniform.contains(&id))
    }

    pub(super) fn mark_non_uniform(&mut self, id: Word) {
        if self.uniformity.as_mut().is_some_and(|known| known.non_uniform.insert(id)) {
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
        _ => [SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing],
    }
}
