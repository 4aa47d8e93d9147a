//! Keeps textures, samplers and matrices out of the arguments of calls.
//!
//! ```wgsl
//! fn shade(image: texture_2d<f32>, turn: mat2x2f) { ... }
//! shade(albedo, a * b);
//! // becomes
//! fn shade_albedo(turn_pointer: ptr<function, mat2x2f>) { let turn = *turn_pointer; ... }
//! var argument = a * b;
//! shade_albedo(&argument);
//! ```
//!
//! Drivers inline every call, so neither change costs anything when the shader runs.

use std::mem;

use crate::ast::{ExprKind, Form, Function, Local, Parameter, Shader, StmtKind};
use crate::diagnostics::Problem;
use crate::transform::specialize_on_arguments;
use crate::transform::toolkit::{Builder, ExprRule, ExprRules, Node, apply_rules, edit};
use crate::types::{Access, AddressSpace, Contents, Type, Types};

pub fn specialize_on_handles(shader: &mut Shader) -> Result<(), Problem> {
    specialize_on_arguments(shader, |types, exprs, id| types.holds(exprs[id].ty, Contents::HANDLE))
}

/// Whether [`specialize_on_handles`] surely leaves the shader of about its size. It makes at most
/// one copy of a function for each chain of calls that hands it a texture or a sampler.
pub fn is_cheap_to_specialize_on_handles(shader: &Shader) -> bool {
    const MOST_GROWTH: usize = 4;
    const FEW_NODES: usize = 20_000;
    let Shader { types, functions, .. } = shader;
    let takes_handle = |Function { parameters, locals, .. }: &Function| {
        let mut taken = parameters.iter().map(|it| locals[it.local].ty);
        taken.any(|ty| !ty.is_numeric() && types.holds(ty, Contents::HANDLE))
    };
    if !functions.items().iter().any(takes_handle) {
        return true;
    }
    let are_copied: Vec<_> = functions.items().iter().map(takes_handle).collect();
    let (mut copies, mut before, mut after) = (vec![0usize; functions.len()], 0, 0usize);
    for id in shader.callees_first().into_iter().rev() {
        let (nodes, own) = (functions[id].exprs.nodes.items(), copies[id.index()].max(1));
        for callee in nodes.iter().filter_map(|expr| expr.kind.callee()) {
            if are_copied[callee.index()] {
                copies[callee.index()] = copies[callee.index()].saturating_add(own);
            }
        }
        before += nodes.len();
        after = after.saturating_add(own.saturating_mul(nodes.len() + 1));
    }
    after <= before * MOST_GROWTH + FEW_NODES
}

/// Arrays and structures that hold a matrix are passed by pointer too.
pub fn pass_matrices_by_pointer(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED | Form::PASSABLE_POINTERS);
    let takes_matrix = |Function { parameters, locals, .. }: &Function| {
        parameters.iter().any(|it| holds_matrix(&shader.types, locals[it.local].ty))
    };
    let takers: Vec<_> =
        shader.functions.ids().filter(|&id| takes_matrix(&shader.functions[id])).collect();
    if takers.is_empty() {
        return;
    }
    // A later pass that wants one of these helpers builds it again, with its old signature.
    shader.helpers.retain(|_, helper| takers.binary_search(helper).is_err());
    edit(shader, |b| {
        for &id in &takers {
            b.rebuild(id, |body| {
                let parameters = mem::take(&mut b.function_mut().parameters);
                parameters.into_iter().for_each(|parameter| declare(b, parameter));
                b.keep_all(body);
            });
        }
    });
    apply_rules(shader, &mut MatrixArguments);
}

fn holds_matrix(types: &Types, ty: Type) -> bool {
    ty.is_matrix() || !ty.is_numeric() && types.holds(ty, Contents::MATRIX)
}

fn declare(b: &Builder, parameter: Parameter) {
    let Local { name, ty } = b.function().locals[parameter.local];
    if !holds_matrix(&b.types(), ty) {
        return b.function_mut().parameters.push(parameter);
    }
    let pointer = b.shader_mut().types.pointer(AddressSpace::Function, Access::ReadWrite, ty);
    let name = b.shader_mut().names.derive(name, "pointer");
    let value = b.parameter(name, pointer, parameter.io).deref().load();
    b.emit(StmtKind::Let(parameter.local, value.id));
}

struct MatrixArguments;

impl ExprRules for MatrixArguments {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Call(_, args) = node.kind else { return None };
        node.exprs[args].iter().find(|&&arg| holds_matrix(&node.shader.types, node.at(arg).ty))?;
        Some(|_, call| {
            call.map_operands(|arg| {
                let is_copied = holds_matrix(&arg.b.types(), arg.ty);
                if is_copied { arg.b.var("argument", arg.ty, Some(arg)).address() } else { arg }
            });
            None
        })
    }
}
