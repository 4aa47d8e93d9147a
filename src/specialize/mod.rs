//! Pipeline creation: chooses entry points, copies only what they use, and substitutes overrides.

mod binding_counts;
mod check;
mod device_features;
mod device_limits;
mod entry_point_names;
mod fold;
mod kept;
mod overrides;
mod specialization_ids;
mod tables;

use std::borrow::Cow;

pub use check::check_pipeline;
pub use device_limits::workgroup_storage_size;
pub use kept::refuse_kept_overrides;
pub use specialization_ids::{OverrideIds, SpecializationConstant, specialization_constants};

use self::overrides::OverrideValues;
use self::tables::{Handles, copy_tables};
use crate::analysis::extent;
use crate::ast::{
    Constructs, Early, EntryDeclaration, EntryPoint, ExprKind, Exprs, Function, FunctionId, Global,
    GlobalId, MeshOutput, Program, Shader, Uses,
};
use crate::base::{Arena, Id, Span};
use crate::budget::{Budget, Work};
use crate::diagnostics::{ErrorCode, Problem};
use crate::limits;
use crate::options::Options;
use crate::types::{Count, Pointer, Type, TypeKind, Value};

/// The shader that `options` asks for, or its pipeline-creation error.
pub fn specialize(program: &Program, options: &Options, budget: Budget) -> Result<Shader, Problem> {
    let entries = choose_entry_points(program, options.entry_point.as_deref())?;
    let mut shader = specialize_entry_points(program, entries, options, budget)?;
    // Every pass walks the copies, and reflection is spared that.
    shader.functions.items().iter().for_each(|it| it.charge(&shader.budget, it.name.span()));
    shader.budget.check()?;
    binding_counts::apply(&mut shader, options)?;
    entry_point_names::apply(&mut shader, options)?;
    device_limits::check(&shader, &options.limits)?;
    shader.needed_features = device_features::check(&shader, options)?;
    Ok(shader)
}

/// Applies only the options about overrides. The shader is unfinished if `budget` runs out.
pub fn specialize_entry_points(
    program: &Program,
    entries: &[EntryDeclaration],
    options: &Options,
    budget: Budget,
) -> Result<Shader, Problem> {
    let budget = budget.with_fallback(program.functions[entries[0].function].name.span());
    charge_for_pipeline(program, entries, &budget);
    let uses = &*union(entries);
    let mut shader = Shader {
        names: program.names.clone(),
        extensions: program.extensions,
        print_formats: program.print_formats.clone(),
        globals: Arena::with_capacity(uses.globals.len()),
        functions: Arena::with_capacity(uses.functions.len()),
        budget,
        ..Shader::default()
    };
    let handles = copy_tables(program, uses, &mut shader);
    let handles = handles.as_ref();
    shader.paid_declarations = shader.types.member_count();
    let values = OverrideValues::evaluate(program, &uses.overrides, handles, options, &mut shader)?;
    let mut copier = Copier {
        program,
        shader,
        values,
        handles,
        functions: Renumbering(&uses.functions),
        globals: Renumbering(&uses.globals),
    };
    uses.globals.iter().try_for_each(|&id| copier.global(id))?;
    uses.functions.iter().try_for_each(|&id| copier.function(id))?;
    entries.iter().try_for_each(|entry| copier.entry_point(entry))?;
    let Copier { mut shader, values, globals, .. } = copier;
    if !values.open.is_empty() {
        kept::keep(program, entries, values.open, &globals, &mut shader)?;
    }
    Ok(shader)
}

/// Charges for what `entries` use, since a host may ask for each of many in turn.
pub fn charge_for_pipeline(program: &Program, entries: &[EntryDeclaration], budget: &Budget) {
    let name_of = |entry: &EntryDeclaration| program.functions[entry.function].name.span();
    for entry in entries {
        let Uses { functions, globals, overrides } = &entry.uses;
        budget.spend(Work::Step, functions.len(), name_of(entry));
        budget.spend(Work::Declaration, globals.len() + overrides.len(), name_of(entry));
    }
}

pub fn choose_entry_points<'a>(
    program: &'a Program,
    wanted: Option<&str>,
) -> Result<&'a [EntryDeclaration], Problem> {
    let all = &program.entry_points[..];
    match wanted {
        None if all.is_empty() => {
            Err(Problem::error(ErrorCode::UnknownEntryPoint, None, "the module has no entry point")
                .help("mark a function `@vertex`, `@fragment` or `@compute`"))
        }
        None => Ok(all),
        Some(wanted) => match program.find_entry_point(wanted) {
            Some(position) => Ok(&all[position..=position]),
            None => Err(Problem::error(
                ErrorCode::UnknownEntryPoint,
                None,
                format!("the module has no entry point `{wanted}`"),
            )
            .did_you_mean(wanted, program.entry_point_names())),
        },
    }
}

fn union(entries: &[EntryDeclaration]) -> Cow<'_, Uses> {
    fn merge<T>(entries: &[EntryDeclaration], list: fn(&Uses) -> &[Id<T>]) -> Vec<Id<T>> {
        let mut all = Vec::new();
        entries.iter().for_each(|entry| all.extend_from_slice(list(&entry.uses)));
        all.sort_unstable();
        all.dedup();
        all
    }
    match entries {
        [only] => Cow::Borrowed(&only.uses),
        _ => Cow::Owned(Uses {
            functions: merge(entries, |uses| &uses.functions).into(),
            globals: merge(entries, |uses| &uses.globals).into(),
            overrides: merge(entries, |uses| &uses.overrides),
        }),
    }
}

/// The program's handles of the items that are kept, in order. The shader's are their positions.
struct Renumbering<'a, T>(&'a [Id<T>]);

impl<T> Renumbering<'_, T> {
    fn of(&self, old: Id<T>) -> Id<T> {
        Id::from_index(self.0.partition_point(|&kept| kept < old))
    }

    fn changes_any(&self) -> bool {
        self.0.last().is_some_and(|last| last.index() >= self.0.len())
    }
}

struct Copier<'a> {
    program: &'a Program,
    shader: Shader,
    values: OverrideValues,
    handles: Option<&'a Handles>,
    functions: Renumbering<'a, Function>,
    globals: Renumbering<'a, Global>,
}

impl Copier<'_> {
    fn global(&mut self, id: GlobalId) -> Result<(), Problem> {
        let mut global = self.program.globals[id];
        if let Some(handles) = self.handles {
            global.ty = handles.ty(global.ty);
            global.initializer = global.initializer.map(|value| handles.value(value));
        }
        global.ty = self.sized(global.ty)?;
        let deferred = &self.program.deferred_initializers;
        if let Ok(position) = deferred.binary_search_by_key(&id, |&(global, _)| global) {
            global.initializer = self.values.get(deferred[position].1);
        }
        self.shader.globals.push(global);
        Ok(())
    }

    fn function(&mut self, id: FunctionId) -> Result<(), Problem> {
        let mut function = self.program.functions[id].clone_for_lowering();
        self.shader.budget.spend(Work::Function, 1, function.name.span());
        let work = if self.values.is_empty() { Work::Step } else { Work::Node };
        self.shader.budget.spend(work, function.exprs.nodes.len(), function.name.span());
        if let Some(handles) = self.handles {
            handles.update_function(&mut function);
        }
        if self.globals.changes_any() || self.functions.changes_any() {
            self.renumber(&mut function.exprs);
        }
        if !self.values.is_empty() {
            let local_types = function.locals.items_mut().iter_mut().map(|local| &mut local.ty);
            let mut was_sized = false;
            for ty in local_types
                .chain(function.exprs.nodes.items_mut().iter_mut().map(|expr| &mut expr.ty))
            {
                let sized = self.sized(*ty)?;
                was_sized |= std::mem::replace(ty, sized) != sized;
            }
            if was_sized || function.constructs.contains(Constructs::OVERRIDE) {
                fold::substitute(&mut function.exprs, &self.values, &mut self.shader)?;
            }
        }
        self.shader.functions.push(function);
        Ok(())
    }

    fn renumber(&self, exprs: &mut Exprs) {
        for expr in exprs.nodes.items_mut() {
            match &mut expr.kind {
                ExprKind::Global(global) => *global = self.globals.of(*global),
                ExprKind::Call(callee, _) | ExprKind::Function(callee) => {
                    *callee = self.functions.of(*callee)
                }
                _ => {}
            }
        }
    }

    /// `ty` with the value of the override that sizes it, if one does.
    fn sized(&mut self, ty: Type) -> Result<Type, Problem> {
        let Some(id) = extent::sizing_override(&self.shader.types, ty) else { return Ok(ty) };
        let value = self.values.require(self.program, id, "the size of a `workgroup` variable")?;
        let span = self.program.overrides[id].span;
        let kind = match self.shader.types.kind(ty) {
            TypeKind::Pointer(pointer) => {
                TypeKind::Pointer(Pointer { store: self.sized(pointer.store)?, ..pointer })
            }
            TypeKind::Array { element, .. } => {
                TypeKind::Array { element, count: Count::Fixed(extent::array_count(value, span)?) }
            }
            _ => TypeKind::Buffer(Count::Fixed(extent::buffer_size(
                value,
                span,
                self.program.extensions,
            )?)),
        };
        let sized = self.shader.types.intern(kind);
        limits::TYPE_BYTES.check(self.shader.types.info(sized).size as usize, span)?;
        Ok(sized)
    }

    fn entry_point(&mut self, entry: &EntryDeclaration) -> Result<(), Problem> {
        let name = self.program.functions[entry.function].name;
        let size = |early, what, check: fn(Value, Span) -> Result<u32, Problem>| match early {
            Early::Constant(value) => Ok(value.as_int() as u32),
            Early::Override(id) => {
                check(self.values.require(self.program, id, what)?, self.program.overrides[id].span)
            }
        };
        let mut workgroup_size = [1; 3];
        for (extent, &early) in workgroup_size.iter_mut().zip(entry.workgroup_size.iter().flatten())
        {
            *extent = size(early, "the workgroup size", extent::workgroup_size)?;
        }
        let invocations = workgroup_size
            .iter()
            .fold(1usize, |product, &extent| product.saturating_mul(extent as usize));
        limits::WORKGROUP_INVOCATIONS.check(invocations, name.span())?;
        let subgroup_size = entry
            .subgroup_size
            .map(|early| size(early, "the subgroup size", extent::subgroup_size))
            .transpose()?;
        if let Some(subgroup) =
            subgroup_size.filter(|&subgroup| !workgroup_size[0].is_multiple_of(subgroup))
        {
            let message = format!(
                "the workgroup's width, {}, is not a multiple of the subgroup size, {subgroup}",
                workgroup_size[0]
            );
            return Err(Problem::error(ErrorCode::InvalidCount, name.span(), message));
        }
        let ty = |old| self.handles.map_or(old, |handles| handles.ty(old));
        let mesh = entry.mesh.map(|mesh| MeshOutput {
            variable: self.globals.of(mesh.variable),
            vertex: ty(mesh.vertex),
            primitive: ty(mesh.primitive),
            ..mesh
        });
        self.shader.entry_points.push(EntryPoint {
            name,
            output_name: None,
            function: self.functions.of(entry.function),
            stage: entry.stage,
            workgroup_size,
            subgroup_size,
            early_depth_test: entry.early_depth_test,
            payload: entry.payload.map(|id| self.globals.of(id)),
            mesh,
            globals: entry.uses.globals.iter().map(|&id| self.globals.of(id)).collect(),
        });
        Ok(())
    }
}
