//! Lets functions reach many module-scope variables through one structure.
//!
//! Otherwise each call would list them all, and the text would be quadratic.
//!
//! ```wgsl
//! fn shade() -> vec4f { return tint * textureLoad(image, ...) ... }
//! // becomes, with a pointer to each buffer and a copy of each handle,
//! var<private> globals: Globals;
//! fn shade() -> vec4f { return *globals.tint * textureLoad(globals.image, ...) ... }
//! @fragment fn main() { globals.tint = &tint; globals.image = image; ... }
//! ```

use super::gather_variables::GatheredVariables;
use super::globals_as_parameters::is_value;
use crate::ast::{ExprKind, FunctionId, Global, GlobalId, Shader};
use crate::backends::msl::intrinsics::MetalOp;
use crate::base::Arrange;
use crate::budget::Work;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::types::{AddressSpace, Count};

const MOST_PASSED_SEPARATELY: usize = 32;

/// Leaves few variables in use outside entry points: of all, or `only` of one address space.
pub(super) fn bundle_globals(shader: &mut Shader, only: Option<AddressSpace>) {
    if shader.globals.len() <= MOST_PASSED_SEPARATELY {
        return;
    }
    let entries: Vec<_> = shader.entry_points.iter().map(|entry| entry.function).collect();
    let mut is_entry = vec![false; shader.functions.len()];
    entries.iter().for_each(|id| is_entry[id.index()] = true);
    let mut callees = shader.callees_first();
    callees.retain(|id| !is_entry[id.index()]);
    let mut used = vec![Vec::new(); shader.functions.len()];
    callees.iter().for_each(|&id| used[id.index()] = variables_in(shader, id, only));
    let variables = union(&used, &callees);
    if variables.len() <= MOST_PASSED_SEPARATELY {
        return;
    }

    let reached = |&entry: &FunctionId| {
        let (budget, span) = (&shader.budget, shader.functions[entry].name.span());
        let functions = if budget.is_exhausted() { Vec::new() } else { shader.call_order([entry]) };
        let nodes = functions.iter().map(|&id| shader.functions[id].exprs.nodes.len());
        budget.spend(Work::Step, nodes.sum(), span);
        union(&used, &functions)
    };
    let reached: Vec<_> = entries.iter().map(reached).collect();
    let mut bundle =
        Bundle(GatheredVariables { whole: declare(shader, &variables), variables: &variables });
    edit(shader, |b| {
        callees.into_iter().for_each(|id| b.walk_function(id, &mut bundle));
        for (entry, variables) in entries.into_iter().zip(reached) {
            b.rebuild(entry, |body| {
                variables.into_iter().for_each(|id| bundle.fill(b.global(id)));
                b.keep_all(body);
            });
        }
    });
}

fn variables_in(shader: &Shader, id: FunctionId, only: Option<AddressSpace>) -> Vec<GlobalId> {
    let (function, mut found) = (&shader.functions[id], Vec::new());
    function.walk_exprs(|expr| match function.exprs[expr].kind {
        ExprKind::Global(global) if only.is_none_or(|it| it == shader.globals[global].space) => {
            found.push(global)
        }
        _ => {}
    });
    found
}

fn union(used: &[Vec<GlobalId>], functions: &[FunctionId]) -> Vec<GlobalId> {
    let mut all: Vec<_> = functions.iter().flat_map(|id| &used[id.index()]).copied().collect();
    all.arrange();
    all.dedup();
    all
}

fn declare(shader: &mut Shader, variables: &[GlobalId]) -> GlobalId {
    let Shader { types, globals, .. } = shader;
    let member = |&id: &GlobalId| {
        let global @ Global { name, space, access, ty, .. } = globals[id];
        let held = if is_value(&global) { ty } else { types.pointer(space, access, ty) };
        types.member(name, held)
    };
    let members: Vec<_> = variables.iter().map(member).collect();
    let ty = types.add_struct("Globals".into(), members);
    globals.push(Global::new("globals".into(), AddressSpace::Private, ty))
}

struct Bundle<'a>(GatheredVariables<'a>);

impl Bundle<'_> {
    fn fill(&self, variable: Term) {
        let (b, Some(member)) = (variable.b, self.0.member(variable)) else { return };
        let held = match member.ty == variable.ty {
            true => variable.load(),
            false if is_raw_pointer(variable) => variable.address(),
            false => b.intrinsic(MetalOp::ReferenceToMember, &[variable.address()], member.ty),
        };
        b.assign(member, held);
    }
}

/// Any other variable is a reference, which a member cannot be if it is to be left unset.
fn is_raw_pointer(variable: Term) -> bool {
    matches!(variable.b.types().elements(variable.ty), Some((_, Count::Runtime)))
}

impl ExprRules for Bundle<'_> {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        self.0.position(node.kind)?;
        Some(|this, variable| {
            let member = this.0.member(variable)?;
            Some(match member.ty == variable.ty {
                true => member,
                false if is_raw_pointer(variable) => member.load().deref(),
                false => member
                    .b
                    .intrinsic(MetalOp::MemberToReference, &[member.load()], member.ty)
                    .deref(),
            })
        })
    }
}

impl Rewriter for Bundle<'_> {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}
