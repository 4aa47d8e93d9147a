//! The slots in which wgpu 31 binds a pipeline layout, and so where a passthrough shader must look.
//!
//! The layout is taken to hold all that the module declares, each entry visible to the stages that
//! use it. No other choice lets stages that are translated apart, or into one file, agree.

use std::collections::BTreeSet;

use super::allocation::{Allocation, Counters};
use super::claims::{self, Claim, Claims};
use super::rules::{Api, Numbering, ResourceKind};
use crate::ast::*;
use crate::base::{Resource, Slot};
use crate::diagnostics::{Code, Problem};

/// Refuses what wgpu binds in a form that our output does not take.
pub fn check_support(source: Claims) -> Result<(), Problem> {
    let (Program { types, globals, .. }, api) = (source.program, source.rules.api);
    let refuse = |span, message| Problem::error(Code::UnsupportedByTarget, span, message);
    if api == Api::Direct3d && source.rules.numbering != Numbering::AsDeclared {
        return Err(refuse(None, "the `wgpu` preset needs register spaces")
            .help("choose shader model 5.1 or later"));
    }
    for global in globals.items() {
        let span = global.name.span();
        if global.is_external_texture(types) {
            return Err(refuse(span, "the `wgpu` preset cannot place a `texture_external`")
                .note("wgpu binds three planes, and parameters in a layout of its own"));
        }
        if source.of(types, global).is_some_and(|claim| claim.elements == Some(Count::Runtime)) {
            return Err(refuse(span, "the `wgpu` preset needs the count of this array")
                .help("give the layout's count with `--binding-count`"));
        }
    }
    Ok(())
}

/// The slots of all that wgpu binds, for one `stage` if each is numbered on its own.
pub fn layout(source: Claims, stage: Option<Stage>) -> Allocation {
    let Program { types, globals, entry_points, .. } = source.program;
    let claim_of = |global| source.of(types, global);
    let mut entries: Vec<_> = match stage {
        None => source.of_module(),
        Some(stage) => (entry_points.iter().filter(|entry| entry.stage == stage))
            .flat_map(|entry| &entry.uses.globals)
            .filter_map(|&id| claim_of(&globals[id]))
            .collect(),
    };
    entries.retain(|claim| claim.resource.group().is_some());
    claims::sort(&mut entries);
    let is_immediate = |global: &&Global| global.space == AddressSpace::Immediate;
    let immediates = globals.items().iter().find(is_immediate).and_then(claim_of);

    let mut counters = Counters::default();
    let mut count = |claim, set| (claim, counters.take(claim, set));
    Allocation::of_slots(match source.rules.api {
        Api::Vulkan => entries.into_iter().map(|it| count(it, it.resource.group())).collect(),
        Api::Metal => immediates.into_iter().chain(entries).map(|it| count(it, None)).collect(),
        Api::OpenGl => entries.into_iter().map(|it| count(it, None)).collect(),
        Api::Direct3d => root_signature(source, immediates, entries),
    })
}

/// Each kind of register is counted across groups. After immediates, `b` goes on in space 1.
fn root_signature(
    source: Claims,
    immediates: Option<Claim>,
    mut entries: Vec<Claim>,
) -> Vec<(Claim, Slot)> {
    let block = |resource| source.single(resource, ResourceKind::UniformBuffer);
    let constants = (source.rules.table)(ResourceKind::UniformBuffer);
    let is_constant = |claim: &Claim| Some(claim.table) == constants;
    let is_dynamic = |claim: &Claim| {
        claim.resource.binding().is_some_and(|it| source.rules.dynamic_offsets.contains(&it))
    };
    let with_offsets: BTreeSet<_> = (entries.iter())
        .filter(|claim| is_dynamic(claim) && !is_constant(claim))
        .filter_map(|claim| claim.resource.group())
        .collect();
    entries.extend(
        with_offsets.into_iter().flat_map(|group| block(Resource::DynamicOffsets { group })),
    );
    // In a group, what wgpu adds follows the user's, and dynamic buffers follow the others in `b`.
    entries.sort_by_key(|claim| {
        let is_added = claim.resource.binding().is_none();
        (claim.resource.group(), is_added, is_constant(claim) && is_dynamic(claim))
    });

    let mut counters = Counters::default();
    let all = immediates.into_iter().chain(entries).chain(source.helper_block());
    let place = |claim: Claim| {
        let follows_immediates = immediates.is_some_and(|it| it.resource != claim.resource);
        let set = Some(u32::from(follows_immediates && is_constant(&claim)));
        (claim, Slot { set, ..counters.take(claim, None) })
    };
    all.chain(source.heaps()).map(place).collect()
}
