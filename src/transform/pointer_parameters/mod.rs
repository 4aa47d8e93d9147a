//! Gives a function a copy of its own for each variable that it is passed a pointer into.
//!
//! ```wgsl
//! fn dim(color: ptr<storage, vec3f, read_write>) { *color *= 0.5; }
//! dim(&lights[i].color);
//! // becomes
//! fn dim_lights(index: u32) { lights[index].color *= 0.5; }
//! dim_lights(i);
//! ```
//!
//! HLSL and GLSL cannot pass a pointer to shared memory, and SPIR-V without variable pointers can
//! pass only a whole variable. WGSL has no recursion and no way to choose a pointer at run time,
//! so each argument's variable, and the way into it, are known here. The copy names the variable
//! itself, and takes the indices on the way as parameters.
//! Textures and samplers can be specialised on in the same way.

mod path;
#[cfg(test)]
mod tests;

use std::mem;

use foldhash::HashMap;

use self::path::Path;
use super::opaque_lets::Inliner;
use super::toolkit::{Builder, Term, edit};
use crate::ast::{
    Constructs, Expr, ExprId, ExprKind, ExprList, Exprs, Form, Function, FunctionId, Global,
    GlobalId, Local, LocalId, Shader,
};
use crate::base::Extension;
use crate::budget::Work;
use crate::diagnostics::Problem;
use crate::limits;
use crate::types::{AddressSpace, Contents, Types};

/// The arguments that a target cannot pass.
pub struct Unpassable {
    /// Every pointer into these; [`AddressSpace::Handle`] stands for textures and samplers.
    pub spaces: &'static [AddressSpace],
    /// Pointers into these, if they point to only a part of a variable.
    pub parts_of: &'static [AddressSpace],
}

/// Leaves no call with an argument that is `unpassable`.
pub fn specialize_pointer_parameters(
    shader: &mut Shader,
    unpassable: &Unpassable,
) -> Result<(), Problem> {
    shader.needs(Form::SEQUENCED | Form::PLAIN_LETS).establishes(Form::PASSABLE_POINTERS);
    specialize(shader, &|Argument { space, is_whole, .. }| {
        unpassable.spaces.contains(&space) || !is_whole && unpassable.parts_of.contains(&space)
    })
}

/// Leaves no call with an argument that comes from one of the variables that are `chosen`.
pub(super) fn specialize_on_globals(
    shader: &mut Shader,
    chosen: impl Fn(GlobalId) -> bool,
) -> Result<(), Problem> {
    specialize(shader, &|argument| argument.global.is_some_and(&chosen))
}

/// Leaves no call with an element of a binding array or a pointer into one, so that each use of an
/// element has its index in sight.
pub fn specialize_on_binding_arrays(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::SEQUENCED | Form::PLAIN_LETS);
    if !shader.extensions.contains(Extension::WgpuBindingArray) {
        return Ok(());
    }
    let is_array = |global: &Global| shader.types.holds(global.ty, Contents::BINDING_ARRAY);
    let are_arrays: Vec<_> = shader.globals.items().iter().map(is_array).collect();
    specialize_on_globals(shader, |global| are_arrays[global.index()])
}

/// Leaves no call with a pointer or handle that is `chosen`, unless it only passes on a parameter.
pub fn specialize_on_arguments(
    shader: &mut Shader,
    chosen: impl Fn(&Types, &Exprs, ExprId) -> bool,
) -> Result<(), Problem> {
    shader.needs(Form::SEQUENCED | Form::PLAIN_LETS);
    specialize(shader, &|Argument { types, exprs, id, .. }| chosen(types, exprs, id))
}

/// Leaves no function that reaches one variable in two ways, which only a lenient host allows.
///
/// ```wgsl
/// fn add(to: ptr<function, f32>, from: ptr<function, f32>) { *to += 1; *to += *from; }
/// add(&x, &x);
/// // becomes
/// fn add_1(to: ptr<function, f32>) { *to += 1; *to += *to; }
/// add_1(&x);
/// ```
///
/// HLSL and GLSL would copy each argument, and SPIR-V assumes that parameters do not overlap.
pub fn merge_aliased_pointers(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::SEQUENCED | Form::PLAIN_LETS).precedes(Form::PASSABLE_POINTERS);
    let into_global = |it: Argument| it.global.is_some() && it.space != AddressSpace::Handle;
    specialize_calls(shader, &into_global, true)
}

/// What decides whether a pointer or handle is specialised on.
#[derive(Clone, Copy)]
struct Argument<'a> {
    types: &'a Types,
    exprs: &'a Exprs,
    id: ExprId,
    space: AddressSpace,
    global: Option<GlobalId>,
    is_whole: bool,
}

type Policy<'a> = &'a dyn Fn(Argument) -> bool;

fn selects(policy: Policy, types: &Types, exprs: &Exprs, id: ExprId) -> bool {
    let Expr { kind, ty, .. } = exprs[id];
    if ty.is_numeric() || types.info(ty).is_plain() {
        return false;
    }
    let space = types.as_pointer(ty).map_or(AddressSpace::Handle, |pointer| pointer.space);
    let global = exprs.originating_global(id);
    let is_whole = match kind {
        ExprKind::AddressOf(inner) | ExprKind::Load(inner) => exprs[inner].kind.is_leaf(),
        _ => kind.is_leaf(),
    };
    // A copy could do no better than be passed the same local again.
    (global.is_some() || !is_whole)
        && policy(Argument { types, exprs, id, space, global, is_whole })
}

/// Whether any call is selected. It may be dead code: this reads the arenas and walks no tree.
fn may_have_work(shader: &Shader, policy: Policy) -> bool {
    let Shader { types, functions, .. } = shader;
    let takes_opaque = |function: &Function| {
        let mut types_taken = function.parameters.iter().map(|it| function.locals[it.local].ty);
        types_taken.any(|ty| !ty.is_numeric() && !types.info(ty).is_plain())
    };
    let passes_selected = |Function { exprs, constructs, .. }: &Function| {
        constructs.contains(Constructs::CALL)
            && exprs.nodes.items().iter().any(|expr| match expr.kind {
                ExprKind::Call(_, args) => {
                    exprs[args].iter().any(|&arg| selects(policy, types, exprs, arg))
                }
                _ => false,
            })
    };
    functions.items().iter().any(takes_opaque) && functions.items().iter().any(passes_selected)
}

fn specialize(shader: &mut Shader, policy: Policy) -> Result<(), Problem> {
    if !may_have_work(shader, policy) {
        return Ok(());
    }
    specialize_calls(shader, policy, false)
}

fn specialize_calls(shader: &mut Shader, policy: Policy, merges: bool) -> Result<(), Problem> {
    let mut specializer = Specializer {
        policy,
        merges,
        copies: HashMap::default(),
        is_reached: vec![false; shader.functions.len()],
        pending: Vec::new(),
    };
    shader.entry_points.iter().for_each(|entry| specializer.reach(entry.function));
    edit(shader, |b| specializer.run(b))?;

    // What is no longer called still passes the pointers that later transforms must not meet.
    let is_reached = specializer.is_reached;
    for (function, &is_reached) in shader.functions.items_mut().iter_mut().zip(&is_reached) {
        if !is_reached {
            *function = Function::default();
        }
    }
    shader.helpers.retain(|_, helper| is_reached[helper.index()]);
    Ok(())
}

/// A function, and the paths that replace some of its parameters, by position.
type Variant = (FunctionId, Vec<(usize, Path)>);

/// Works from the entry points down, so that a caller's own pointers are known before its calls.
struct Specializer<'a> {
    policy: Policy<'a>,
    /// Whether arguments that point into one local variable become one parameter.
    merges: bool,
    copies: HashMap<Variant, FunctionId>,
    /// By function.
    is_reached: Vec<bool>,
    /// Functions that are reached, and whose calls have yet to be looked at.
    pending: Vec<FunctionId>,
}

impl Specializer<'_> {
    fn reach(&mut self, function: FunctionId) {
        if !mem::replace(&mut self.is_reached[function.index()], true) {
            self.pending.push(function);
        }
    }

    fn run(&mut self, b: &Builder) -> Result<(), Problem> {
        let mut outcome = Ok(());
        while outcome.is_ok()
            && let Some(caller) = self.pending.pop()
        {
            let calls = calls_in(&b.shader().functions[caller]);
            b.rebuild(caller, |body| {
                outcome = calls
                    .into_iter()
                    .try_for_each(|(call, callee, args)| self.redirect(b.term(call), callee, args));
                b.keep_all(body);
            });
        }
        outcome
    }

    /// Makes `call` a call of the copy of `callee` that suits its arguments, if it needs one.
    fn redirect(&mut self, call: Term, callee: FunctionId, args: ExprList) -> Result<(), Problem> {
        let b = call.b;
        b.at(call.span());
        let (mut paths, mut operands) = (Vec::new(), Vec::new());
        let mut roots = Vec::new();
        if self.merges {
            roots.extend(b.terms(args).map(local_root));
            b.spend(Work::Step, roots.len() * roots.iter().flatten().count());
        }
        // The local roots that are passed, each with its place among the operands.
        let mut passed: Vec<(LocalId, usize)> = Vec::new();
        for (position, arg) in b.terms(args).enumerate() {
            let root = roots.get(position).copied().flatten();
            if let Some(root) = root
                && roots.iter().filter(|&&other| other == Some(root)).count() > 1
            {
                let first = operands.len();
                let mut path = Path::of(arg, &mut operands);
                match passed.iter().find(|&&(other, _)| other == root) {
                    Some(&(_, parameter)) => {
                        operands.remove(first);
                        path.start_at_parameter(parameter);
                    }
                    None => passed.push((root, first)),
                }
                paths.push((position, path));
            } else if selects(self.policy, &b.types(), &b.function().exprs, arg.id) {
                paths.push((position, Path::of(arg, &mut operands)));
            } else {
                operands.push(arg);
            }
        }
        if paths.is_empty() {
            self.reach(callee);
            return Ok(());
        }
        let copy = self.copy_for(call, (callee, paths))?;
        let kind = ExprKind::Call(copy, b.list(&operands));
        b.function_mut().exprs[call.id].kind = kind;
        Ok(())
    }

    fn copy_for(&mut self, call: Term, variant: Variant) -> Result<FunctionId, Problem> {
        if let Some(&known) = self.copies.get(&variant) {
            return Ok(known);
        }
        let copy = build_copy(call.b, &variant);
        let parameters = call.b.shader().functions[copy].parameters.len();
        (call.b.budget.check())
            .and_then(|()| limits::PARAMETERS.check(parameters, call.span()))
            .map_err(|problem| {
                problem.note(
                    "the target needs a copy of the function for each part of a variable that it \
                     is given, with a parameter for each index",
                )
            })?;
        self.copies.insert(variant, copy);
        self.is_reached.push(false);
        self.reach(copy);
        Ok(copy)
    }
}

/// The variable or the parameter that `arg` points into, if it is a pointer to a function's memory.
fn local_root(arg: Term) -> Option<LocalId> {
    arg.b.types().as_pointer(arg.ty)?;
    let (exprs, mut id) = (&arg.b.function().exprs, arg.id);
    loop {
        id = match exprs[exprs.root(id)].kind {
            ExprKind::Variable(local) | ExprKind::Local(local) => return Some(local),
            ExprKind::AddressOf(inner) | ExprKind::Deref(inner) => inner,
            _ => return None,
        };
    }
}

fn calls_in(function: &Function) -> Vec<(ExprId, FunctionId, ExprList)> {
    let mut calls = Vec::new();
    if function.constructs.contains(Constructs::CALL) {
        function.walk_exprs(|id| {
            if let ExprKind::Call(callee, args) = function.exprs[id].kind {
                calls.push((id, callee, args));
            }
        });
    }
    calls
}

fn build_copy(b: &Builder, (original, paths): &Variant) -> FunctionId {
    let mut copy = b.shader().functions[*original].clone();
    if let Some(global) = paths.iter().find_map(|(_, path)| path.global()) {
        let shader = &mut *b.shader_mut();
        let suffix = shader.names.text(shader.globals[global].name).to_owned();
        copy.name = shader.names.derive(copy.name, &suffix);
    }
    let parameters = mem::take(&mut copy.parameters);
    b.add_function(copy, |body| {
        let mut inliner = Inliner::default();
        let mut paths = paths.iter().peekable();
        for (position, parameter) in parameters.into_iter().enumerate() {
            let Some((_, path)) = paths.next_if(|(replaced, _)| *replaced == position) else {
                b.function_mut().parameters.push(parameter);
                continue;
            };
            let Local { name, ty } = b.function().locals[parameter.local];
            let place = path.follow(b, name);
            let is_pointer = b.types().as_pointer(ty).is_some();
            inliner.bind(parameter.local, if is_pointer { place.address() } else { place.load() });
        }
        b.walk_stmts(body, &mut inliner);
    })
}
