//! The slots in which wgpu 31 binds a pipeline layout, and so where a passthrough shader must look.
//!
//! The layout is taken to hold all that the module declares, each entry visible to the stages that
//! use it. No other choice lets stages that are translated apart, or into one file, agree.

use super::allocation::Allocation;
use super::claims::{self, Claims};
use crate::ast::{Global, Program};
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{AddressSpace, Count, Stage};

/// Refuses what wgpu binds in a form that our output does not take.
pub fn check_support(source: Claims) -> Result<(), Problem> {
    let Program { types, globals, .. } = source.program;
    let refuse = |span, message| Problem::error(ErrorCode::UnsupportedByTarget, span, message);
    for global in globals.items() {
        let span = global.name.span();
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
        Some(stage) => {
            let (of_stage, mut used) = (entry_points.iter().filter(|it| it.stage == stage), vec![]);
            for &id in of_stage.flat_map(|entry| &entry.uses.globals) {
                used.extend(claim_of(&globals[id]));
                source.add_external_parts(&globals[id], &mut used);
            }
            used
        }
    };
    claims::sort_as_layout(&mut entries);
    let is_immediate = |global: &&Global| global.space == AddressSpace::Immediate;
    let immediates = globals.items().iter().find(is_immediate).and_then(claim_of);

    Allocation::of_slots((source.rules.wgpu_layout)(source, immediates, entries))
}
