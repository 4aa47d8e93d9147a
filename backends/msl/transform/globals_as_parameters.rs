//! Turns module-scope variables into parameters, since MSL has only constants at that scope.
//!
//! ```wgsl
//! var<uniform> scale: f32; var<private> total: f32;
//! fn grow() { total *= scale; }
//! @fragment fn main() { grow(); }
//! // becomes
//! fn grow(scale: ptr<uniform, f32>, total: ptr<private, f32>) { *total *= *scale; }
//! @fragment fn main(scale: ptr<uniform, f32>) { var total: f32; grow(scale, &total); }
//! ```
//!
//! An entry point receives its resources as arguments and declares its private variables itself.
//! Every other function takes just the variables that it or its callees use, by reference and
//! under their own names, so that its body reads as it did. Many are [bundled](bundle_globals) first.

use smallvec::SmallVec;

use super::ArrayLengths;
use super::bundle_globals::bundle_globals;
use super::gather_variables::gather_variables;
use crate::ast::{
    Constructs, ExprId, ExprKind, Form, FunctionId, Global, GlobalId, Local, LocalId, Parameter,
    Shader, StmtKind,
};
use crate::base::{Arrange, Slots};
use crate::transform::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::types::{AddressSpace, Io, Type};

/// More private variables than this are passed as one structure, which keeps signatures short.
const MOST_SEPARATE_PRIVATES: usize = 16;

/// What an entry point takes besides its stage inputs.
pub struct EntryArguments {
    /// The variables that its last parameters stand for.
    pub variables: Vec<GlobalId>,
    /// The type of its one workgroup variable, wherever that is declared.
    pub workgroup_type: Option<Type>,
}

/// Leaves no use of a module-scope variable, and returns the arguments of each entry point.
pub fn pass_globals_as_parameters(
    shader: &mut Shader,
    lengths: &ArrayLengths,
    slots: &[Slots],
) -> Vec<EntryArguments> {
    shader.needs(Form::OPENED | Form::TARGET_BUILTINS | Form::SLOTS_ASSIGNED);
    gather_privates(shader);
    bundle_globals(shader, None);
    let mut passer = Passer::new(shader, None);
    passer.rewrite_callees(shader);
    let entries: Vec<_> = shader.entry_points.iter().map(|entry| entry.function).collect();
    edit(shader, |b| {
        let declare = |(id, slots)| passer.rewrite_entry_point(b, id, lengths, slots);
        entries.into_iter().zip(slots.iter().enumerate()).map(declare).collect()
    })
}

/// Leaves the variables of `space` in use by entry points alone.
pub(super) fn pass_to_callees(shader: &mut Shader, space: AddressSpace) {
    bundle_globals(shader, Some(space));
    let mut passer = Passer::new(shader, Some(space));
    passer.rewrite_callees(shader);
    passer.owner = VariableOwner::Module;
    let entries: Vec<_> = shader.entry_points.iter().map(|entry| entry.function).collect();
    edit(shader, |b| entries.into_iter().for_each(|id| b.walk_function(id, &mut passer)));
}

fn gather_privates(shader: &mut Shader) {
    let is_private = |global: &Global| global.space == AddressSpace::Private && !is_value(global);
    let privates: Vec<_> =
        shader.globals.ids().filter(|&id| is_private(&shader.globals[id])).collect();
    if privates.len() > MOST_SEPARATE_PRIVATES {
        let functions: Vec<_> = shader.functions.ids().collect();
        gather_variables(shader, &privates, &functions, ("privates".into(), "Privates".into()));
    }
}

/// Textures, samplers and array lengths are only ever loaded, so they are passed by value.
pub(super) fn is_value(global: &Global) -> bool {
    match global.space {
        AddressSpace::Private => !global.access.writes(),
        space => space == AddressSpace::Handle,
    }
}

/// Where the open function finds a variable.
#[derive(Clone, Copy, PartialEq)]
enum VariableOwner {
    Caller,
    /// An entry point declares private variables, and is passed the others.
    EntryPoint,
    /// The variable stays where it is.
    Module,
}

struct Passer {
    /// The address space of the variables that are passed, unless all are.
    only: Option<AddressSpace>,
    owner: VariableOwner,
    /// By function: the variables that its last parameters stand for.
    passed: Vec<Vec<GlobalId>>,
    /// The variables that the open function has used so far.
    used: Vec<GlobalId>,
    /// By variable, for those that are `used`.
    stand_ins: Vec<Option<StandIn>>,
}

/// The local that a function has for a variable.
#[derive(Clone, Copy)]
struct StandIn {
    local: LocalId,
    /// The expression that names it, which all uses share.
    leaf: ExprId,
    /// The variable's type, if the local points to it.
    pointee: Option<Type>,
}

impl Passer {
    fn new(shader: &Shader, only: Option<AddressSpace>) -> Self {
        let passed = vec![Vec::new(); shader.functions.len()];
        let stand_ins = vec![None; shader.globals.len()];
        let used = Vec::with_capacity(stand_ins.len());
        Self { only, owner: VariableOwner::Caller, passed, used, stand_ins }
    }

    fn moves(&self, global: &Global) -> bool {
        self.owner != VariableOwner::Module && self.only.is_none_or(|space| space == global.space)
    }

    fn rewrite_callees(&mut self, shader: &mut Shader) {
        if !shader.contains(Constructs::CALL) {
            return;
        }
        let mut is_callee = vec![true; shader.functions.len()];
        shader.entry_points.iter().for_each(|entry| is_callee[entry.function.index()] = false);
        let mut callees = shader.callees_first();
        callees.retain(|id| is_callee[id.index()]);
        edit(shader, |b| {
            for id in callees {
                if b.shader().concerns(id, self) {
                    b.rebuild(id, |body| {
                        b.walk_stmts(body, self);
                        self.passed[id.index()] = self.add_parameters(b);
                    });
                }
            }
        });
    }

    fn rewrite_entry_point(
        &mut self,
        b: &Builder,
        id: FunctionId,
        lengths: &ArrayLengths,
        slots: (usize, &Slots),
    ) -> EntryArguments {
        self.owner = VariableOwner::EntryPoint;
        let mut variables = Vec::new();
        b.rebuild(id, |body| {
            let body = b.block(|| b.walk_stmts(body, self));
            b.at(b.function().name.span().unwrap_or_default());
            self.used.arrange();
            let is_private =
                |id: &mut GlobalId| b.shader().globals[*id].space == AddressSpace::Private;
            for id in self.used.extract_if(.., is_private).collect::<Vec<_>>() {
                let (global, local) = (b.shader().globals[id], self.release(id));
                b.emit(match lengths.sizes().filter(|_| is_value(&global)) {
                    Some(sizes) => {
                        let sizes = self.stand_in(b, sizes);
                        StmtKind::Let(local, lengths.compute(id, sizes, slots).id)
                    }
                    None => StmtKind::Var(local, global.initializer.map(|it| b.constant(it).id)),
                });
            }
            b.keep_all(body);
            variables = self.add_parameters(b);
        });
        let mut globals = variables.iter().map(|&id| b.shader().globals[id]);
        let workgroup = globals.find(|global| global.space == AddressSpace::Workgroup);
        EntryArguments { workgroup_type: workgroup.map(|global| global.ty), variables }
    }

    /// Makes a parameter of each local that stands for a variable, and returns those variables.
    fn add_parameters(&mut self, b: &Builder) -> Vec<GlobalId> {
        let mut variables = self.used.split_off(0);
        variables.arrange();
        let parameter = |&id| Parameter { local: self.release(id), io: Io::default() };
        b.function_mut().parameters.extend(variables.iter().map(parameter));
        variables
    }

    /// The local of a variable that the open function has used, and is now done with.
    fn release(&mut self, id: GlobalId) -> LocalId {
        self.stand_ins[id.index()].take().expect("a variable in use has a local").local
    }

    /// The place of a variable, or its value if it is passed as one.
    fn stand_in<'b>(&mut self, b: &'b Builder, id: GlobalId) -> Term<'b> {
        match self.stand_ins[id.index()].unwrap_or_else(|| self.add_stand_in(b, id)) {
            StandIn { leaf, pointee: Some(ty), .. } => b.expr(ExprKind::Deref(leaf), ty),
            StandIn { leaf, .. } => b.term(leaf),
        }
    }

    fn add_stand_in(&mut self, b: &Builder, id: GlobalId) -> StandIn {
        let global @ Global { name, space, access, ty, .. } = b.shader().globals[id];
        let is_declared_here =
            self.owner == VariableOwner::EntryPoint && space == AddressSpace::Private;
        let pointee = (!is_value(&global) && !is_declared_here).then_some(ty);
        let ty = pointee.map_or(ty, |ty| b.shader_mut().types.pointer(space, access, ty));
        let local = b.function_mut().locals.push(Local { name, ty });
        let is_variable = is_declared_here && !is_value(&global);
        let leaf = if is_variable { b.variable(local) } else { b.local(local) }.id;
        self.used.push(id);
        *self.stand_ins[id.index()].insert(StandIn { local, leaf, pointee })
    }

    fn argument<'b>(&mut self, b: &'b Builder, id: GlobalId) -> Term<'b> {
        let term =
            if self.owner == VariableOwner::Module { b.global(id) } else { self.stand_in(b, id) };
        if !term.is_place() {
            return term;
        }
        // A private variable keeps its address space, though an entry point now declares it.
        let Global { space, access, ty, .. } = b.shader().globals[id];
        let pointer = b.shader_mut().types.pointer(space, access, ty);
        match term.kind() {
            ExprKind::Deref(_) => term.address(),
            _ => b.expr(ExprKind::AddressOf(term.id), pointer),
        }
    }
}

impl ExprRules for Passer {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let globals = &node.shader.globals;
        Some(match node.kind {
            ExprKind::Global(id) if self.moves(&globals[id]) => |this, variable| {
                let ExprKind::Global(id) = variable.kind() else { return None };
                Some(this.stand_in(variable.b, id))
            },
            ExprKind::Load(place)
                if let ExprKind::Global(id) = node.at(place).kind
                    && is_value(&globals[id])
                    && self.moves(&globals[id]) =>
            {
                |_, load| Some(load.operand(0))
            }
            ExprKind::Call(callee, _) if !self.passed[callee.index()].is_empty() => |this, call| {
                let (b, ExprKind::Call(callee, own)) = (call.b, call.kind()) else { return None };
                let mut arguments: SmallVec<[_; 16]> = b.terms(own).collect();
                for position in 0..this.passed[callee.index()].len() {
                    arguments.push(this.argument(b, this.passed[callee.index()][position]));
                }
                Some(b.call(callee, &arguments))
            },
            _ => return None,
        })
    }
}

impl Rewriter for Passer {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn each_function_takes_what_it_and_its_callees_use() {
        check!(
            "@group(0) @binding(0) var<uniform> scale: f32;
            @group(0) @binding(1) var image: texture_2d<f32>;
            var<private> total = 1.0;
            fn add(amount: f32) { total += amount * scale; }
            fn add_texel() { add(textureLoad(image, vec2(0), 0).x); }
            fn square(x: f32) -> f32 { return x * x; }
            @fragment fn main() -> @location(0) f32 { add_texel(); return square(total); }",
            |shader| pass_globals_as_parameters(shader, &ArrayLengths::default(), &[Slots::new()]),
        );
    }
}
