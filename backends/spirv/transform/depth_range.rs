//! Moves the viewport's depth range from its uniform buffer into push constants. An entry point
//! has only one block of those, so the range joins its immediate data.
//!
//! ```wgsl
//! var<immediate> tint: vec3f;
//! var<uniform> viewport: DepthRange;
//! // becomes, at offset 16
//! struct PushConstants { @size(16) data: vec3f, viewport: DepthRange }
//! var<immediate> tint: PushConstants;
//! ```

use std::collections::{BTreeMap, BTreeSet};

use crate::ast::{EntryPoint, ExprKind, Form, Global, GlobalId, Shader};
use crate::base::Resource;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::{AddressSpace, Member, Type};

pub fn push_depth_range(shader: &mut Shader, offset: u32) -> Result<(), Problem> {
    shader.needs(Form::OPENED).precedes(Form::PASSABLE_POINTERS | Form::SLOTS_ASSIGNED);
    let Shader { globals, functions, entry_points, .. } = &*shader;
    let Some(range) = globals.ids().find(|&id| globals[id].added == Some(Resource::DepthRange))
    else {
        return Ok(());
    };
    // Only the function of an entry point reads the range.
    let reads_range = |entry: &&EntryPoint| {
        let exprs = functions[entry.function].exprs.nodes.items();
        exprs.iter().any(|expr| matches!(expr.kind, ExprKind::Global(id) if id == range))
    };
    let block_of = |entry: &EntryPoint| {
        let own = entry.globals.iter().find(|&&id| globals[id].space == AddressSpace::Immediate);
        (entry.function, *own.unwrap_or(&range))
    };
    let blocks: BTreeMap<_, _> = entry_points.iter().filter(reads_range).map(block_of).collect();
    let mut extended: BTreeSet<_> = blocks.values().copied().collect();
    extended.remove(&range);

    let range_type = globals[range].ty;
    for &id in &extended {
        shader.globals[id].ty = block_type(shader, Some(id), range_type, offset)?;
    }
    let ty = block_type(shader, None, range_type, offset)?;
    shader.globals[range] = Global::new(shader.globals[range].name, AddressSpace::Immediate, ty);
    rewrite_where(shader, &mut PushedRange { range, extended, block: range }, |it, shader, id| {
        it.block = blocks.get(&id).copied().unwrap_or(range);
        shader.concerns(id, it)
    });
    Ok(())
}

/// The data of a variable, or else a filler, then the range.
fn block_type(
    shader: &mut Shader,
    data: Option<GlobalId>,
    range: Type,
    offset: u32,
) -> Result<Type, Problem> {
    let Shader { names, types, globals, .. } = shader;
    let refuse = |reason: &str| {
        let message = format!("the depth range cannot be at offset {offset}: {reason}");
        Err(Problem::error(ErrorCode::BindingConflict, None, message))
    };
    let viewport = types.member("viewport", range);
    if !offset.is_multiple_of(viewport.align) {
        return refuse("it is not a multiple of 4");
    }
    let first = types.member("data", data.map_or(Type::U32, |id| globals[id].ty));
    if let Some(id) = data
        && first.size > offset
    {
        return refuse(&format!("`{}` takes {} bytes", names.text(globals[id].name), first.size));
    }
    let first = (offset > 0).then_some(Member { size: offset, ..first });
    Ok(types.add_struct("PushConstants".into(), first.into_iter().chain([viewport])))
}

struct PushedRange {
    range: GlobalId,
    /// The user's variables that now hold the range too.
    extended: BTreeSet<GlobalId>,
    /// The variable that holds it for the current function.
    block: GlobalId,
}

impl ExprRules for PushedRange {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            ExprKind::Global(id) if id == self.range => {
                |this, range| Some(last_member(range.b, this.block))
            }
            ExprKind::Global(id) if self.extended.contains(&id) => |_, data| {
                let ExprKind::Global(id) = data.kind() else { return None };
                Some(data.b.global(id).part(0))
            },
            _ => return None,
        })
    }
}

impl Rewriter for PushedRange {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}

fn last_member(b: &Builder, variable: GlobalId) -> Term<'_> {
    let block = b.global(variable);
    let count = b.types().part_count(block.ty);
    block.part(count - 1)
}
