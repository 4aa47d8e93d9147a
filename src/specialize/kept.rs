//! Overrides that the pipeline supplies after translation.
//!
//! A target's specialization constant is a scalar with a literal default. So an override or a private
//! variable whose initializer uses one becomes a variable that each entry point sets first, with
//! ordinary code that gets the ordinary guards.

use foldhash::HashMap;

use super::Renumbering;
use super::overrides::{give_it_a_value, name_of};
use super::specialization_ids::OverrideIds;
use crate::ast::{
    Constructs, EntryDeclaration, Expr, ExprId, ExprKind, Exprs, Function, FunctionId, Global,
    GlobalId, KeptOverride, Override, OverrideId, Program, SHALLOW_DEPTH, Shader,
};
use crate::base::Id;
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::{Builder, Term, edit, select};
use crate::types::{AddressSpace, Name, Type, Value};

/// For a target that has no specialization constants.
pub fn refuse_kept_overrides(shader: &Shader, target: &str) -> Result<(), Problem> {
    let Some(kept) = shader.kept_overrides.first() else { return Ok(()) };
    let name = shader.names.text(kept.name);
    let message = format!("the override `{name}` cannot be kept in {target}");
    Err(Problem::error(ErrorCode::UnsupportedByTarget, kept.name.span(), message)
        .note("only SPIR-V and MSL have constants that a pipeline can set")
        .help(give_it_a_value(name)))
}

/// Declares the `open` overrides in `shader`, which has been copied from `entries`.
pub(super) fn keep(
    program: &Program,
    entries: &[EntryDeclaration],
    open: Vec<(OverrideId, Option<(Exprs, ExprId)>)>,
    globals: &Renumbering<Global>,
    shader: &mut Shader,
) -> Result<(), Problem> {
    let all = &program.deferred_initializers;
    shader.budget.spend(Work::Node, program.overrides.len(), None);
    let deferred = all.iter().filter(|(global, _)| globals.0.binary_search(global).is_ok());
    let mut keeper = Keeper {
        program,
        ids: OverrideIds::of(program),
        readings: HashMap::default(),
        setters: HashMap::default(),
    };
    let variables: HashMap<_, _> = deferred.map(|&(global, id)| (id, globals.of(global))).collect();
    let copied = shader.functions.ids();
    edit(shader, |b| {
        for (id, initializer) in open {
            match (program.overrides[id].name, initializer, variables.get(&id)) {
                (Some(name), initializer, _) => keeper.declare(b, id, name, initializer)?,
                (None, Some(initializer), Some(&variable)) => {
                    keeper.add_setter(b, id, variable, initializer, |value| value);
                }
                (None, ..) => {}
            }
        }
        copied.for_each(|id| keeper.redirect(&mut b.shader_mut().functions[id]));
        for (position, entry) in entries.iter().enumerate() {
            keeper.call_setters(b, position, &entry.uses.overrides);
        }
        Ok(())
    })
}

/// Where code finds the value of an override.
#[derive(Clone, Copy)]
enum Reading {
    /// In [`Shader::kept_overrides`].
    Constant(OverrideId),
    Variable(GlobalId),
}

struct Keeper<'a> {
    program: &'a Program,
    ids: OverrideIds,
    readings: HashMap<OverrideId, Reading>,
    /// The function that runs each initializer that is left.
    setters: HashMap<OverrideId, FunctionId>,
}

impl Keeper<'_> {
    fn declare(
        &mut self,
        b: &Builder,
        id: OverrideId,
        name: Name,
        initializer: Option<(Exprs, ExprId)>,
    ) -> Result<(), Problem> {
        let declaration = &self.program.overrides[id];
        let add_constant = |name, id: Option<u16>, ty, default| {
            let id = id.ok_or_else(|| no_id_left(self.program, declaration))?;
            let kept = &mut b.shader_mut().kept_overrides;
            kept.push(KeptOverride { name, id, ty, default });
            Ok::<_, Problem>(Id::from_index(kept.len() - 1))
        };
        let ty = declaration.ty;
        let default = initializer.as_ref().map(|(exprs, root)| exprs.constant(*root));
        let Some(initializer) = initializer.filter(|_| default == Some(None)) else {
            let constant = add_constant(name, self.ids.value(id), ty, default.flatten())?;
            self.readings.insert(id, Reading::Constant(constant));
            return Ok(());
        };
        // SPIR-V cannot ask whether a constant was set, so a second one says so.
        let derive = |suffix| b.shader_mut().names.derive(name, suffix);
        let value = add_constant(name, self.ids.value(id), ty, Some(Value::zero(ty)))?;
        let no = Some(Value::bool(false));
        let is_given = add_constant(derive("given"), self.ids.given(id), Type::BOOL, no)?;
        let variable = Global::new(derive("value"), AddressSpace::Private, ty);
        let variable = b.shader_mut().globals.push(variable);
        self.add_setter(b, id, variable, initializer, |computed| {
            let read = |constant, ty| b.expr(ExprKind::Override(constant), ty);
            select(computed, read(value, ty), read(is_given, Type::BOOL))
        });
        self.readings.insert(id, Reading::Variable(variable));
        Ok(())
    }

    /// Adds a function that stores in `variable` what `finish` makes of the initializer of `id`.
    fn add_setter<'b>(
        &mut self,
        b: &'b Builder,
        id: OverrideId,
        variable: GlobalId,
        (exprs, root): (Exprs, ExprId),
        finish: impl FnOnce(Term<'b>) -> Term<'b>,
    ) {
        let name = b.shader().globals[variable].name;
        let mut setter = Function::new(b.shader_mut().names.derive(name, "init"), Type::VOID);
        for &Expr { kind, ty, span } in exprs.nodes.items() {
            setter.add_expr(kind, ty, span);
        }
        let may_be_deep = exprs.nodes.len() >= SHALLOW_DEPTH as usize;
        setter.constructs.set(Constructs::DEEP_EXPRESSION, may_be_deep);
        setter.exprs.lists = exprs.lists;
        self.redirect(&mut setter);
        b.at(self.program.overrides[id].span);
        let setter = b.add_function(setter, |_| b.assign(b.global(variable), finish(b.term(root))));
        self.setters.insert(id, setter);
    }

    /// Has `function`, which names overrides as the program does, read them where they now are.
    fn redirect(&self, function: &mut Function) {
        if !function.constructs.contains(Constructs::OVERRIDE) {
            return;
        }
        for id in function.exprs.nodes.ids() {
            let Expr { kind: ExprKind::Override(used), ty, span } = function.exprs[id] else {
                continue;
            };
            function.exprs[id].kind = match self.readings[&used] {
                Reading::Constant(constant) => ExprKind::Override(constant),
                Reading::Variable(variable) => {
                    ExprKind::Load(function.add_expr(ExprKind::Global(variable), ty, span))
                }
            };
        }
    }

    /// `used` is in order, so each setter finds the values that it needs.
    fn call_setters(&self, b: &Builder, entry: usize, used: &[OverrideId]) {
        let function = b.shader().entry_points[entry].function;
        b.rebuild(function, |body| {
            for (&id, &setter) in used.iter().filter_map(|id| self.setters.get_key_value(id)) {
                b.at(self.program.overrides[id].span);
                b.evaluate(b.call(setter, &[]));
            }
            b.keep_all(body);
        });
    }
}

fn no_id_left(program: &Program, declaration: &Override) -> Problem {
    let name = name_of(program, declaration);
    let message = format!("the override `{name}` cannot be kept, as all 65536 ids are taken");
    Problem::error(ErrorCode::LimitExceeded, declaration.span, message).help(give_it_a_value(name))
}
