//! The limits that WebGL 2 puts on GLSL ES 3.00, whatever the device.
//!
//! That on nested structures is the WebGL specification's. The others are those of ANGLE, with which
//! every browser checks shaders, as Chromium 156 has them.

use super::layout::BlockLayout;
use super::requirements::first_use;
use crate::ast::{Block, Expr, ExprId, ExprKind, Exprs, Shader, Stmt, StmtKind};
use crate::backends::text::Usage;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{AddressSpace, Name, TypeKind, Types};

/// A uniform block counts as one.
pub const NESTED_STRUCTURES: u32 = 4;
const NESTED_CALLS: u32 = 256;
/// Of the syntax tree, without its leaves.
const TREE_DEPTH: u32 = 256;
const PARAMETERS: usize = 255;
const VARIABLE_BYTES: u64 = (64 << 10) - 1;
const TOTAL_BYTES: u64 = 16 << 20;
const BLOCK_BYTES: u32 = 2 << 30;
const SCALAR_BYTES: u64 = 4;

pub fn check(shader: &Shader, usage: &Usage, layout: &BlockLayout) -> Result<(), Problem> {
    check_types(shader, usage)?;
    check_variables(shader, usage, layout)?;
    check_functions(shader, usage)
}

fn refusal(span: Option<Span>, what: &str) -> Problem {
    Problem::error(ErrorCode::UnsupportedByTarget, span, format!("WebGL 2 does not support {what}"))
        .note("GLSL 300es is held to WebGL's limits, and other versions are not")
}

/// By type, how many structures nest in it.
pub fn structure_depths(types: &Types) -> Vec<u32> {
    let mut depths = vec![0; types.count()];
    for ty in types.interned() {
        let members = types.members(ty).iter().map(|member| 1 + depths[member.ty.index()]);
        let element = types.elements(ty).map(|(element, _)| depths[element.index()]);
        depths[ty.index()] = members.max().or(element).unwrap_or(0);
    }
    depths
}

fn check_types(shader: &Shader, usage: &Usage) -> Result<(), Problem> {
    let depths = structure_depths(&shader.types);
    let Some(ty) = usage.types().rfind(|ty| depths[ty.index()] > NESTED_STRUCTURES) else {
        return Ok(());
    };
    let what = format!("more than {NESTED_STRUCTURES} levels of structures in arrays");
    Err(refusal(first_use(shader, usage, ty), &what))
}

fn check_variables(shader: &Shader, usage: &Usage, layout: &BlockLayout) -> Result<(), Problem> {
    let (sizes, entry) = (sizes(&shader.types, usage, layout), shader.entry_points[0].name.span());
    let globals = usage.globals.iter().map(|&id| &shader.globals[id]);
    if let Some(block) = globals.clone().find(|it| shader.types.info(it.ty).size > BLOCK_BYTES) {
        return Err(refusal(block.name.span(), "a uniform buffer of more than 2 GiB"));
    }
    let functions = usage.functions.iter().map(|&id| &shader.functions[id]);
    let locals = functions.clone().flat_map(|function| function.locals.items());
    let variables = (globals.filter(|global| global.space == AddressSpace::Private))
        .map(|global| (global.ty, global.name.span()))
        .chain(locals.map(|local| (local.ty, local.name.span())))
        .chain(
            usage.tables.iter().map(|&it| (it.ty, shader.constants.name(it).and_then(Name::span))),
        );
    let too_large = |ty, span: Option<Span>| {
        let span = span.or_else(|| first_use(shader, usage, ty)).or(entry);
        Err(refusal(span, "a variable or value of 64 KiB or more"))
    };
    let mut total = 0;
    for (ty, span) in variables {
        total += sizes[ty.index()];
        if sizes[ty.index()] > VARIABLE_BYTES {
            return too_large(ty, span);
        } else if total > TOTAL_BYTES {
            return Err(refusal(span.or(entry), "more than 16 MiB of variables"));
        }
    }
    let is_large_value = |expr: &&Expr| {
        matches!(expr.kind, ExprKind::Construct(_)) && sizes[expr.ty.index()] > VARIABLE_BYTES
    };
    let large = functions.flat_map(|function| function.exprs.nodes.items()).find(is_large_value);
    large.map_or(Ok(()), |expr| too_large(expr.ty, Some(expr.span)))
}

/// By type, the bytes of its scalars, filler included. A pointer parameter is a copy.
fn sizes(types: &Types, usage: &Usage, layout: &BlockLayout) -> Vec<u64> {
    let own = |ty| u64::from(types.info(ty).scalars) * SCALAR_BYTES;
    let mut sizes = vec![0; types.count()];
    for ty in usage.types() {
        sizes[ty.index()] = match types.kind(ty) {
            TypeKind::Pointer(pointer) => sizes[pointer.store.index()],
            TypeKind::Array { element, .. } => {
                sizes[element.index()] * u64::from(types.part_count(ty))
            }
            TypeKind::Struct(id) => {
                let members = types.members_of(id).iter().map(|member| sizes[member.ty.index()]);
                let fillers = layout.fillers(ty).iter().map(|it| own(it.ty) * u64::from(it.count));
                members.chain(fillers).sum()
            }
            _ => own(ty),
        };
    }
    sizes
}

fn check_functions(shader: &Shader, usage: &Usage) -> Result<(), Problem> {
    /// The translation unit and the function's definition.
    const AROUND_BODY: u32 = 2;
    let mut call_depths = vec![0; shader.functions.len()];
    for &id in &usage.functions {
        let function = &shader.functions[id];
        let span = || function.name.span().or(shader.entry_points[0].name.span());
        if function.parameters.len() > PARAMETERS {
            return Err(refusal(span(), &format!("more than {PARAMETERS} parameters"))
                .note("each run-time index in a pointer argument becomes a parameter"));
        }
        let callees = function.callees().map(|callee| call_depths[callee.index()]);
        call_depths[id.index()] = 1 + callees.max().unwrap_or(0);
        if call_depths[id.index()] > NESTED_CALLS {
            return Err(refusal(span(), &format!("calls that nest more than {NESTED_CALLS} deep")));
        }
        if let Some(span) = too_deep_in(&function.exprs, &function.body, AROUND_BODY + 1) {
            return Err(refusal(Some(span), "code that is nested this deeply")
                .help("move some of it into a function"));
        }
    }
    Ok(())
}

/// The first statement that goes past [`TREE_DEPTH`], in a block that is itself at `depth`.
fn too_deep_in(exprs: &Exprs, block: &[Stmt], depth: u32) -> Option<Span> {
    block.iter().find_map(|stmt| too_deep_at(exprs, stmt, depth + 1))
}

fn too_deep_at(exprs: &Exprs, stmt: &Stmt, depth: u32) -> Option<Span> {
    let here = |depth| (depth > TREE_DEPTH).then_some(stmt.span);
    let under = |depth, id| here(depth + height(exprs, id));
    let block = |depth, block: &Block| here(depth).or_else(|| too_deep_in(exprs, block, depth));
    match &stmt.kind {
        // An initializer is an assignment inside the declaration.
        StmtKind::Let(_, value) | StmtKind::Var(_, Some(value)) => under(depth + 1, *value),
        StmtKind::Var(_, None) => here(depth + 1),
        StmtKind::Assign { place, value, .. } => under(depth, *place).or(under(depth, *value)),
        StmtKind::Evaluate(call) => under(depth - 1, *call),
        StmtKind::Return(Some(value)) => under(depth, *value),
        StmtKind::Return(None) | StmtKind::Break | StmtKind::Continue | StmtKind::Discard => {
            here(depth)
        }
        StmtKind::Block(inner) => block(depth, inner),
        // Each `else if` stands in a block of the `if` before it.
        StmtKind::If { arms, otherwise } => {
            let mut nested = arms.iter().zip((depth..).step_by(2));
            let in_arm = nested.find_map(|(arm, depth)| {
                (block(depth - 1, &arm.prelude).or(under(depth, arm.condition)))
                    .or_else(|| block(depth + 1, &arm.body))
            });
            in_arm.or_else(|| block(depth + 2 * arms.len() as u32 - 1, otherwise))
        }
        StmtKind::Switch { selector, cases } => under(depth, *selector)
            .or_else(|| cases.iter().find_map(|case| block(depth + 2, &case.body))),
        StmtKind::Loop(parts) => (block(depth, &parts.initializer))
            .or(parts.condition.and_then(|condition| under(depth, condition)))
            .or(block(depth + 1, &parts.continuing))
            .or_else(|| block(depth + 1, &parts.body)),
    }
}

/// How many operations nest in an expression, of those that are written.
fn height(exprs: &Exprs, id: ExprId) -> u32 {
    let mut below = 0;
    exprs.for_each_operand(id, |operand| below = below.max(height(exprs, operand)));
    let kind = exprs[id].kind;
    let is_silent = matches!(kind, ExprKind::Load(_) | ExprKind::Deref(_) | ExprKind::AddressOf(_));
    below + u32::from(!(kind.is_leaf() || is_silent))
}
