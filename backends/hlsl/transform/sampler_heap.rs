//! Looks each sampler up in a heap, at the index that the host has written for it.
//!
//! Registers cannot overlap, so the one heap is declared twice: once for each type of sampler.
//!
//! ```wgsl
//! textureSample(image, nearest, uv)  // `nearest` is the second sampler of group 0
//! // becomes
//! textureSample(image, sampler_heap[sampler_indices_0[1]], uv)
//! ```

use super::binding_arrays::{non_uniform, unmarked};
use super::host_values::{HostValues, HostWord};
use crate::ast::{ExprKind, Form, Global, GlobalId, Shader};
use crate::base::{Arrange, HostValueKind, Resource, SAMPLER_HEAP_SIZE};
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Term, apply_rules};
use crate::types::{AddressSpace, Count, Name, Scalar, Type, TypeKind};

/// An index that has been marked as non-uniform passes its mark on.
pub fn take_samplers_from_heap(shader: &mut Shader, values: &HostValues) {
    shader.needs(Form::TARGET_BUILTINS).precedes(Form::SLOTS_ASSIGNED);
    let Shader { types, globals, entry_points, .. } = shader;
    let mut samplers = vec![None; globals.len()];
    let mut heaps = [
        (Type::SAMPLER, "sampler_heap", Resource::SamplerHeap, None),
        (
            Type::COMPARISON_SAMPLER,
            "comparison_sampler_heap",
            Resource::ComparisonSamplerHeap,
            None,
        ),
    ];
    for id in globals.ids() {
        let Some(word) = values.get(id, HostValueKind::SamplerIndex) else { continue };
        let compares = types.bound(globals[id].ty).0 == Type::COMPARISON_SAMPLER;
        let (element, name, resource, heap) = &mut heaps[usize::from(compares)];
        let heap = *heap.get_or_insert_with(|| {
            let count = Count::Fixed(SAMPLER_HEAP_SIZE);
            let ty = types.intern(TypeKind::BindingArray { element: *element, count });
            let heap = Global::new(Name::Fixed(name), AddressSpace::Handle, ty);
            globals.push(Global { added: Some(*resource), ..heap })
        });
        samplers[id.index()] = Some((heap, word));
    }
    for entry in entry_points {
        let used = entry.globals.iter().filter_map(|id| samplers[id.index()]);
        let mut heaps: Vec<_> = used.map(|(heap, _)| heap).collect();
        heaps.arrange();
        heaps.dedup();
        entry.globals.extend(heaps);
    }
    if samplers.iter().any(Option::is_some) {
        apply_rules(shader, &mut HeapLookup { samplers });
    }
}

struct HeapLookup {
    /// By variable: its heap, and the word that holds its first index.
    samplers: Vec<Option<(GlobalId, HostWord)>>,
}

impl ExprRules for HeapLookup {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Load(place) = node.kind else { return None };
        self.home(node.at(node.exprs.root(place)).kind)?;
        Some(|this, load| this.look_up(load.operand(0)))
    }
}

impl HeapLookup {
    fn home(&self, variable: ExprKind) -> Option<(GlobalId, HostWord)> {
        let ExprKind::Global(id) = variable else { return None };
        *self.samplers.get(id.index())?
    }

    fn look_up<'b>(&self, place: Term<'b>) -> Option<Term<'b>> {
        let (b, (heap, word)) = (place.b, self.home(place.root().kind())?);
        let index = match place.kind() {
            ExprKind::Index(_, element) => {
                let of = |element: Term<'b>| {
                    b.global(word.buffer).index(element.convert(Scalar::U32) + word.index).load()
                };
                let element = b.term(element);
                unmarked(element).map_or_else(|| of(element), |element| non_uniform(of(element)))
            }
            _ => word.read(b),
        };
        Some(b.global(heap).index(index).load())
    }
}
