//! Gives a shader its own tables of types and constants, at a cost in step with the code that it has.
//!
//! Passes and printers keep facts by type and by constant, and walk all of them. So tables that are
//! large beside the pipeline's code are not copied whole. What it uses is taken out, in its order.

use foldhash::HashMap;

use crate::ast::{
    Constructs, Expr, ExprKind, Exprs, Function, Program, Shader, StmtKind, Uses, walk_stmts,
};
use crate::base::Arrange;
use crate::budget::Work;
use crate::types::{
    Constants, Member, Mention, Mentions, Pointer, RayStructure, Type, TypeKind, Types, Value,
};

/// So many entries take less time to copy than to choose from.
const FEW_ENTRIES: usize = 128;

/// From the program's handles to the shader's.
#[derive(Default)]
pub struct Handles {
    types: HashMap<Type, Type>,
    composites: HashMap<Value, Value>,
}

/// Fills in the tables of `shader`. `None` if every type and constant keeps its handle.
pub fn copy_tables(program: &Program, uses: &Uses, shader: &mut Shader) -> Option<Handles> {
    let Program { types, constants, functions, .. } = program;
    let weight = types.weight() + constants.weight();
    let code = || uses.functions.iter().map(|&id| functions[id].exprs.nodes.len()).sum::<usize>();
    if weight <= FEW_ENTRIES || weight <= code() {
        (shader.types, shader.constants) = (types.clone_for_lowering(), constants.clone());
        shader.budget.spend(Work::Step, weight, None);
        return None;
    }
    let mut selection = Selection { program, handles: Handles::default(), mentions: Vec::new() };
    selection.uses(uses);
    let handles = selection.copy_to(&mut shader.types, &mut shader.constants);
    shader.budget.spend(Work::Node, shader.types.weight() + shader.constants.weight(), None);
    Some(handles)
}

impl Handles {
    pub fn ty(&self, old: Type) -> Type {
        if old.is_interned() { self.types[&old] } else { old }
    }

    pub fn value(&self, old: Value) -> Value {
        match old.composite_index() {
            Some(_) => self.composites[&old],
            None if old.is_zero() => Value::zero(self.ty(old.ty)),
            None => old,
        }
    }

    pub fn update_function(&self, function: &mut Function) {
        function.result = self.ty(function.result);
        function.locals.items_mut().iter_mut().for_each(|local| local.ty = self.ty(local.ty));
        self.update_exprs(&mut function.exprs);
    }

    pub fn update_exprs(&self, exprs: &mut Exprs) {
        for expr in exprs.nodes.items_mut() {
            expr.ty = self.ty(expr.ty);
            if let ExprKind::Constant(value) = &mut expr.kind {
                *value = self.value(*value);
            }
        }
    }
}

/// What a pipeline uses of the program's tables. Until it is copied, each handle stands for itself.
struct Selection<'a> {
    program: &'a Program,
    handles: Handles,
    mentions: Vec<Mention>,
}

impl Selection<'_> {
    fn uses(&mut self, uses: &Uses) {
        let Program { globals, overrides, functions, .. } = self.program;
        for global in uses.globals.iter().map(|&id| &globals[id]) {
            self.ty(global.ty);
            global.initializer.into_iter().for_each(|value| self.value(value));
        }
        let initializers = uses.overrides.iter().flat_map(|&id| &overrides[id].initializer);
        initializers.for_each(|(exprs, _)| self.exprs(exprs));
        uses.functions.iter().for_each(|&id| self.function(&functions[id]));
    }

    fn function(&mut self, function: &Function) {
        self.ty(function.result);
        function.locals.items().iter().for_each(|local| self.ty(local.ty));
        self.exprs(&function.exprs);
        if function.constructs.contains(Constructs::SWITCH) {
            let mentions = &self.program.constants.mentions;
            walk_stmts(&function.body, &mut |stmt| {
                if let StmtKind::Switch { cases, .. } = &stmt.kind {
                    self.mentions.extend(cases.iter().flat_map(|case| mentions.within(case.span)));
                }
            });
        }
    }

    fn exprs(&mut self, exprs: &Exprs) {
        for &Expr { kind, ty, span } in exprs.nodes.items() {
            self.ty(ty);
            let ExprKind::Constant(value) = kind else { continue };
            self.value(value);
            if let Some(&mention) = self.program.constants.mentions.at(span) {
                self.value(mention.value);
                self.mentions.push(mention);
            }
        }
    }

    fn ty(&mut self, ty: Type) {
        if ty.is_interned() && self.handles.types.insert(ty, ty).is_none() {
            let types = &self.program.types;
            let store = types.as_pointer(ty).map(|pointer| pointer.store);
            types.parts(ty).chain(store).for_each(|part| self.ty(part));
        }
    }

    fn value(&mut self, value: Value) {
        self.ty(value.ty);
        if let Some(parts) = self.program.constants.stored_parts(value)
            && self.handles.composites.insert(value, value).is_none()
        {
            parts.iter().for_each(|&part| self.value(part));
        }
    }

    /// Both of the program's tables have the parts of each entry before it.
    fn copy_to(mut self, types: &mut Types, constants: &mut Constants) -> Handles {
        let mut chosen = Vec::from_iter(self.handles.types.keys().copied());
        chosen.arrange();
        for old in chosen {
            let new = self.copy_type(old, types);
            self.handles.types.insert(old, new);
        }
        let Self { program, mut handles, mut mentions } = self;
        let mut chosen = Vec::from_iter(handles.composites.keys().copied());
        chosen.arrange_by_key(|value| value.composite_index());
        for old in chosen {
            let parts = program.constants.stored_parts(old).unwrap_or_default();
            let parts: Vec<_> = parts.iter().map(|&part| handles.value(part)).collect();
            let new = constants.composite(handles.ty(old.ty), &parts);
            if let Some(name) = program.constants.name(old) {
                constants.suggest_name(new, name);
            }
            handles.composites.insert(old, new);
        }
        mentions.iter_mut().for_each(|mention| mention.value = handles.value(mention.value));
        constants.mentions = Mentions::new(mentions);
        handles
    }

    fn copy_type(&self, old: Type, types: &mut Types) -> Type {
        let (from, new) = (&self.program.types, |part| self.handles.ty(part));
        let mut rays = [RayStructure::Description, RayStructure::Intersection].into_iter();
        match from.kind(old) {
            TypeKind::Struct(id) if let Some(which) = from.structure(id).predeclared => {
                types.predeclared(which)
            }
            _ if let Some(which) = rays.find(|&which| from.is_ray_structure(old, which)) => {
                types.ray_structure(which)
            }
            TypeKind::Struct(id) => {
                let members = from.members_of(id).iter().map(|&it| Member { ty: new(it.ty), ..it });
                types.add_struct(from.structure(id).name, members)
            }
            TypeKind::Array { element, count } => types.array(new(element), count),
            TypeKind::BindingArray { element, count } => {
                types.intern(TypeKind::BindingArray { element: new(element), count })
            }
            TypeKind::Pointer(Pointer { space, access, store }) => {
                types.pointer(space, access, new(store))
            }
            kind @ (TypeKind::Void
            | TypeKind::Scalar(_)
            | TypeKind::Vector { .. }
            | TypeKind::Matrix { .. }
            | TypeKind::Atomic(_)
            | TypeKind::Buffer(_)
            | TypeKind::Texture(_)
            | TypeKind::Sampler { .. }
            | TypeKind::SubgroupMatrix(_)
            | TypeKind::AccelerationStructure { .. }
            | TypeKind::RayQuery { .. }) => types.intern(kind),
        }
    }
}
