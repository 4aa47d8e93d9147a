//! Compiles the [`Directory`] of a module.

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use super::samplings::Samplings;
use crate::ast::{Directory, GlobalId, LikeResources, Program};
use crate::base::{Arrange, Binding};
use crate::budget::Budget;
use crate::types::{Access, AddressSpace, Contents, Type};

/// So few pipelines can afford to search the module.
const FEW_ENTRY_POINTS: usize = 8;

/// All that a target's slots depend on, but for the binding.
type Likeness = (AddressSpace, Access, Option<Type>);

pub fn directory_of(program: &Program, budget: &Budget) -> Option<Box<Directory>> {
    (program.entry_points.len() > FEW_ENTRY_POINTS).then(|| {
        let (plain_resources, other_resources) = resources(program);
        Box::new(Directory {
            entry_points: program.entry_point_names().map(str::to_owned).zip(0..).collect(),
            overrides: program.override_keys(),
            plain_resources,
            other_resources,
            samplings: samplings(program, &budget.remainder()),
        })
    })
}

fn describe(program: &Program, id: GlobalId) -> (Option<Binding>, Likeness) {
    let global = &program.globals[id];
    let is_opaque = program.types.holds(global.ty, Contents::HANDLE | Contents::BINDING_ARRAY);
    (global.binding, (global.space, global.access, is_opaque.then_some(global.ty)))
}

fn resources(program: &Program) -> (Vec<LikeResources>, Vec<GlobalId>) {
    let Program { globals, types, .. } = program;
    let (mut seen, mut kinds) = (HashSet::default(), HashMap::<_, usize>::default());
    let mut distinct: Vec<_> = globals.ids().collect();
    distinct.retain(|&id| globals[id].resource().is_some() && seen.insert(describe(program, id)));
    distinct.iter().for_each(|&id| *kinds.entry(globals[id].binding).or_default() += 1);
    let mut plain = IndexMap::<_, _, RandomState>::default();
    distinct.retain(|&id| {
        let global = &globals[id];
        let takes_several =
            global.is_external_texture(types) || types.holds(global.ty, Contents::BINDING_ARRAY);
        let (Some(binding), likeness) = describe(program, id) else { return true };
        if takes_several || kinds[&global.binding] > 1 {
            return true;
        }
        let like = LikeResources { example: id, bindings: Vec::new() };
        plain.entry(likeness).or_insert(like).bindings.push(binding);
        false
    });
    plain.values_mut().for_each(|like| like.bindings.arrange());
    (plain.into_values().collect(), distinct)
}

/// Only some targets need these, so a module is not refused for what they cost.
fn samplings(program: &Program, budget: &Budget) -> Option<Vec<(GlobalId, GlobalId)>> {
    if program.globals.items().iter().all(|global| global.space != AddressSpace::Handle) {
        return Some(Vec::new());
    }
    let (mut pairs, mut seen) = (Samplings::of_module(program, budget), HashSet::default());
    pairs.retain(|&(texture, sampler)| {
        seen.insert([texture, sampler].map(|id| describe(program, id)))
    });
    let binding = |id: GlobalId| program.globals[id].binding;
    let mut counts = HashMap::<_, usize>::default();
    pairs.iter().for_each(|&(texture, _)| *counts.entry(binding(texture)).or_default() += 1);
    pairs.retain(|&(texture, sampler)| {
        counts[&binding(texture)] > 1 || program.globals[sampler].ty != Type::SAMPLER
    });
    (!budget.is_exhausted()).then_some(pairs)
}
