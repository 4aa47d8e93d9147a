//! Declarations at module scope, and the order in which they are resolved.
//!
//! A function here takes the [`ExprResolver`] if it resolves an expression, and otherwise only the
//! [`ModuleState`].

mod binding;
mod entry_point;
mod function;
mod io;
mod locations;
mod mesh;
mod stage_interface;
mod structure;
mod variable;

use wgslc_syntax::tree::{self, Attribute, DeclarationKind};

use self::binding::bind_remaining_resources;
use self::function::resolve_functions;
use self::structure::resolve_structure;
use self::variable::{GivenIds, module_variable};
use super::expr::ExprResolver;
use super::state::{AttributeName, Meaning, ModuleState};
use crate::analysis::cycle_problem;
use crate::base::{Arena, Id, PostOrder};
use crate::types::Types;

pub fn resolve_module(exprs: &mut ExprResolver) {
    reserve(&mut exprs.module);
    exprs.module.directives();
    declare_module_names(&mut exprs.module);
    resolve_declarations(exprs);
    bind_remaining_resources(&mut exprs.module);
    resolve_functions(exprs);
}

/// Makes room for what the module declares, since tables that grow are copied again and again.
fn reserve(module: &mut ModuleState) {
    let (mut functions, mut globals, mut structures, mut members) = (0, 0, 0, 0);
    for declaration in &module.tree.declarations {
        match declaration.kind {
            DeclarationKind::Function(_) => functions += 1,
            DeclarationKind::Variable(it) if it.keyword == tree::Keyword::Var => globals += 1,
            DeclarationKind::Struct { members: own, .. } => {
                (structures, members) = (structures + 1, members + own.len());
            }
            _ => {}
        }
    }
    module.program.functions = Arena::with_capacity(functions);
    module.signatures = Vec::with_capacity(functions);
    module.program.globals = Arena::with_capacity(globals);
    module.program.types = Types::with_capacity(structures, members);
}

fn declare_module_names(module: &mut ModuleState) {
    let mut functions = 0;
    for (index, declaration) in module.tree.declarations.iter().enumerate() {
        let meaning = match declaration.kind {
            DeclarationKind::Function(_) => {
                functions += 1;
                Meaning::Function(Id::from_index(functions - 1))
            }
            DeclarationKind::Invalid(_) => Meaning::Invalid,
            _ => Meaning::Pending(Id::from_index(index)),
        };
        if let Some(name) = declaration.kind.name() {
            module.declare(name, meaning, None);
        }
    }
}

/// Resolves all but the functions, each after what it names. None can depend on a function.
fn resolve_declarations(exprs: &mut ExprResolver) {
    let mut override_ids = GivenIds::default();
    for (index, declaration) in exprs.tree.declarations.iter().enumerate() {
        if !is_ordered(declaration) {
            continue;
        }
        if dependencies(&exprs.module, declaration).next().is_some() {
            return resolve_out_of_order(exprs, index, &mut override_ids);
        }
        resolve_declaration(exprs, declaration, &mut override_ids);
    }
}

fn is_ordered(declaration: &tree::Declaration) -> bool {
    !matches!(declaration.kind, DeclarationKind::Function(_) | DeclarationKind::Invalid(_))
}

/// Resolves the declarations from `first` on, which names a later one.
#[inline(never)]
fn resolve_out_of_order(exprs: &mut ExprResolver, first: usize, override_ids: &mut GivenIds) {
    let declarations = &exprs.tree.declarations;
    let mut order = PostOrder::new(declarations.len());
    for index in (first..declarations.len()).filter(|&index| is_ordered(&declarations[index])) {
        order.visit(Id::from_index(index), |id| {
            dependencies(&exprs.module, &declarations[id.index()])
        });
    }
    if let Some(cycle) = &order.cycle {
        let names = cycle.iter().filter_map(|id| declarations[id.index()].kind.name());
        let names: Vec<_> = names.map(|name| name.span).collect();
        let complaint = "is defined in terms of itself";
        exprs.module.report(cycle_problem(&exprs.module.program.names, &names, complaint));
    }
    for id in order.nodes {
        resolve_declaration(exprs, &declarations[id.index()], override_ids);
    }
}

fn dependencies<'d>(
    module: &'d ModuleState,
    declaration: &'d tree::Declaration,
) -> impl Iterator<Item = Id<tree::Declaration>> {
    let mut enumerants = None;
    let all = declaration.exprs.range().zip(&module.tree.exprs[declaration.exprs]);
    all.filter_map(move |(index, expr)| {
        let tree::ExprKind::Name(symbol) = expr.kind else { return None };
        let Meaning::Pending(dependency) = module.scopes[symbol].meaning else {
            return None;
        };
        let enumerants = enumerants.get_or_insert_with(|| attribute_words(module, declaration));
        enumerants.binary_search(&Id::from_index(index)).is_err().then_some(dependency)
    })
}

fn resolve_declaration(
    exprs: &mut ExprResolver,
    declaration: &tree::Declaration,
    override_ids: &mut GivenIds,
) {
    let attributes = declaration.attributes;
    let (meaning, written_type) = match declaration.kind {
        DeclarationKind::Variable(ref variable) => {
            (module_variable(exprs, variable, attributes, override_ids), variable.ty)
        }
        DeclarationKind::Alias { ty, .. } => {
            exprs.module.no_attributes(attributes, "an alias");
            (exprs.type_expr(ty).map(Meaning::Type), None)
        }
        DeclarationKind::Struct { name, members } => {
            exprs.module.no_attributes(attributes, "a structure");
            (resolve_structure(exprs, name, members).map(Meaning::Type), None)
        }
        DeclarationKind::ConstAssert(condition) => {
            exprs.module.no_attributes(attributes, "an assertion");
            return exprs.const_assert(condition).unwrap_or_default();
        }
        DeclarationKind::Function(_) | DeclarationKind::Invalid(_) => return,
    };
    if let Some(name) = declaration.kind.name() {
        exprs.module.define(name, meaning.unwrap_or(Meaning::Invalid), written_type);
    }
}

/// The attribute arguments in a structure that are words rather than names, in order.
#[cold]
fn attribute_words(module: &ModuleState, declaration: &tree::Declaration) -> Vec<tree::ExprId> {
    let DeclarationKind::Struct { members, .. } = declaration.kind else { return Vec::new() };
    let takes_words = |attribute: &&Attribute| {
        matches!(
            module.text(attribute.name.span).parse(),
            Ok(AttributeName::Builtin | AttributeName::Interpolate)
        )
    };
    let attributes = module.tree.fields[members]
        .iter()
        .flat_map(|member| &module.tree.attributes[member.attributes]);
    attributes
        .filter(takes_words)
        .flat_map(|attribute| module.arguments_of(attribute))
        .copied()
        .collect()
}
