//! Computes `arrayLength` from a buffer of sizes, since a pointer in Metal has no length.
//!
//! ```wgsl
//! let count = arrayLength(&weights);
//! // becomes, for an array of `f32` at slot 1,
//! let weights_length = buffer_sizes[1] / 4;   // as the entry point starts
//! let count = weights_length;
//! ```
//!
//! The host puts the size in bytes of each `[[buffer(i)]]` at index `i` of an array of `uint`.
//! Entry points that share a function may give one buffer different slots, so each works out the
//! lengths that it needs as it starts, and they are passed on like private variables.
//!
//! A binding array has a size for each element. Its place in the array of `uint` holds the index at
//! which those start, and that is what is passed on.

use std::collections::{BTreeMap, BTreeSet};

use crate::ast::{ExprId, ExprKind, Exprs, Global, GlobalId, Shader};
use crate::base::{Binding, HostValue, HostValueKind, Resource, Slots};
use crate::options::MslOptions;
use crate::transform::toolkit::Term;
use crate::types::{Access, AddressSpace, Contents, Count, Scalar, Type, Types};

/// The read-only private variables that stand for lengths.
#[derive(Default)]
pub struct ArrayLengths {
    sizes: Option<GlobalId>,
    /// By buffer.
    variables: BTreeMap<GlobalId, GlobalId>,
    /// By variable: the buffer, and its type before any argument buffer took its place.
    buffers: BTreeMap<GlobalId, (GlobalId, Type)>,
    /// By entry point: the index of each size that is not at its buffer's slot.
    indices: Vec<BTreeMap<Binding, u32>>,
}

/// Such an argument hides from the callee which buffer it is to measure.
pub fn is_runtime_sized_pointer(types: &Types, exprs: &Exprs, argument: ExprId) -> bool {
    let pointer = types.as_pointer(exprs[argument].ty);
    pointer.is_some_and(|pointer| types.holds(pointer.store, Contents::RUNTIME_SIZED))
}

impl ArrayLengths {
    /// What replaces `arrayLength(pointer)`.
    pub(super) fn of<'b>(&mut self, pointer: Term<'b>) -> Term<'b> {
        let b = pointer.b;
        let buffer = b.function().exprs.originating_global(pointer.id);
        let buffer = buffer.expect("functions are specialised on runtime-sized pointers");
        let sizes = *self.sizes.get_or_insert_with(|| declare_sizes(&mut b.shader_mut()));
        let element = bound_element(pointer.deref());
        let length = self.variables.entry(buffer).or_insert_with(|| {
            let Shader { names, globals, .. } = &mut *b.shader_mut();
            let name = names.derive(globals[buffer].name, element.map_or("length", |_| "sizes"));
            let variable = Global::new(name, AddressSpace::Private, Type::U32);
            globals.push(Global { access: Access::Read, ..variable })
        });
        self.buffers.insert(*length, (buffer, b.shader().globals[buffer].ty));
        let variable = b.global(*length).load();
        element.map_or(variable, |(ty, index)| {
            count_elements(ty, b.global(sizes).index(variable + index.convert(Scalar::U32)).load())
        })
    }

    /// Finds room in the buffer of sizes for each buffer that has no slot of its own, after the
    /// sizes that have their places.
    pub fn place_sizes(&mut self, shader: &Shader, slots: &[Slots], options: &MslOptions) {
        if !options.argument_buffers && options.size_indices.is_empty() {
            return;
        }
        let measured = self.variables.keys().filter_map(|&id| shader.globals[id].resource());
        let measured: BTreeSet<_> = measured.collect();
        let of_entry_point = |slots: &Slots| {
            let (mut indices, mut waiting, mut free) = (BTreeMap::new(), Vec::new(), 0);
            for (resource, slot) in slots.iter().filter(|(it, _)| measured.contains(it)) {
                let binding = resource.binding();
                match binding.and_then(|it| Some((it, *options.size_indices.get(&it)?))) {
                    Some((binding, index)) => _ = indices.insert(binding, u32::from(index)),
                    None if slot.set.is_some() => waiting.extend(binding),
                    None => free = free.max(slot.index + 1),
                }
            }
            let free = indices.values().fold(free, |free, index| free.max(index + 1));
            indices.extend(waiting.into_iter().zip(free..));
            indices
        };
        self.indices = slots.iter().map(of_entry_point).collect();
    }

    /// The sizes that the entry point at `entry` does not find at their buffers' slots.
    pub fn host_values(&self, entry: usize) -> impl Iterator<Item = HostValue> {
        let (kind, buffer) = (HostValueKind::Length, Resource::BufferSizes);
        let indices = self.indices.get(entry).into_iter().flatten();
        indices.map(move |(&binding, index)| HostValue { binding, kind, buffer, offset: 4 * index })
    }

    /// The buffer of sizes, if any length is needed.
    pub(super) fn sizes(&self) -> Option<GlobalId> {
        self.sizes
    }

    /// The value of the variable `length`, in the entry point at `entry`, which has these `slots`.
    pub(super) fn compute<'b>(
        &self,
        length: GlobalId,
        sizes: Term<'b>,
        (entry, slots): (usize, &Slots),
    ) -> Term<'b> {
        let b = sizes.b;
        let (buffer, ty) = self.buffers[&length];
        let resource = b.shader().globals[buffer].resource().expect("a buffer is a resource");
        let moved = resource.binding().and_then(|it| self.indices.get(entry)?.get(&it).copied());
        let entry = sizes.part(moved.unwrap_or_else(|| slots[&resource].index)).load();
        let is_binding_array = b.types().bound(ty).1.is_some();
        if is_binding_array { entry } else { count_elements(ty, entry) }
    }
}

/// The type and the index of the binding array's element that has `array` as its last member.
fn bound_element(array: Term) -> Option<(Type, Term)> {
    let buffer = array.b.term(array.kind().base()?);
    let ExprKind::Index(_, index) = buffer.kind() else { return None };
    Some((buffer.ty, array.b.term(index)))
}

/// The length of the runtime-sized array that ends a buffer of type `buffer` and of so many `bytes`.
fn count_elements(buffer: Type, bytes: Term) -> Term {
    let last = bytes.b.types().members(buffer).last().copied();
    let (array, offset) = last.map_or((buffer, 0), |member| (member.ty, member.offset));
    // A runtime-sized array is measured with one element.
    let stride = bytes.b.types().info(array).size;
    if offset == 0 { bytes / stride } else { (bytes - offset) / stride }
}

fn declare_sizes(shader: &mut Shader) -> GlobalId {
    let ty = shader.types.array(Type::U32, Count::Runtime);
    let sizes = Global::new("buffer_sizes".into(), AddressSpace::Uniform, ty);
    shader.globals.push(Global { added: Some(Resource::BufferSizes), ..sizes })
}

#[cfg(test)]
mod tests {
    use crate::backends::msl::transform::lower_builtins;
    use crate::transform::testing::check;

    #[test]
    fn one_variable_for_each_buffer() {
        check!(
            "struct List { count: u32, items: array<vec4f> }
            @group(0) @binding(0) var<storage, read_write> list: List;
            @group(0) @binding(1) var<storage> weights: array<f32>;
            @compute @workgroup_size(1) fn main() {
                list.count = min(arrayLength(&list.items), arrayLength(&weights));
                list.count += arrayLength(&weights);
            }",
            lower_builtins,
        );
    }
}
