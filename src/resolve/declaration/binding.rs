//! The `@group` and `@binding` of resources: as written, as the host names them, or the next free.

use foldhash::HashSet;
use wgslc_syntax::tree;

use crate::ast::Global;
use crate::base::{Binding, Span};
use crate::diagnostics::{ErrorCode, Problem, Severity};
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::{AttributeName, Attributes, ModuleState};
use crate::types::AddressSpace;

/// Gives `global` what its attributes say. A resource that gets no binding is to take the next
/// free one.
pub fn apply_attributes(
    exprs: &mut ExprResolver,
    attributes: tree::Attributes,
    global: &mut Global,
    name: Span,
) -> Resolved<()> {
    use AttributeName::{Binding, Coherent, Group, Volatile};
    let allowed: &[_] = match global.space {
        AddressSpace::Storage => &[Group, Binding, Coherent, Volatile],
        space if space.is_resource() => &[Group, Binding],
        _ => {
            let owner = "a variable that is not a buffer, a texture or a sampler";
            exprs.module.no_attributes(attributes, owner);
            return Ok(());
        }
    };
    let attributes = exprs.module.attributes(attributes, allowed, "a variable")?;
    global.is_coherent = attributes.get(Coherent).is_some();
    global.is_volatile = attributes.get(Volatile).is_some();
    global.binding = binding_of(exprs, &attributes, name)?;
    Ok(())
}

fn binding_of(
    exprs: &mut ExprResolver,
    attributes: &Attributes,
    name: Span,
) -> Resolved<Option<Binding>> {
    let group = exprs.integer_attribute(attributes, AttributeName::Group, 0..=u32::MAX);
    let binding = exprs.integer_attribute(attributes, AttributeName::Binding, 0..=u32::MAX);
    let missing = match (group?, binding?) {
        (Some(group), Some(binding)) => return Ok(Some(Binding { group, binding })),
        (Some(_), None) => "a `@binding`",
        (None, Some(_)) => "a `@group`",
        (None, None)
            if let Some(&named) =
                exprs.module.options.named_bindings.get(exprs.module.text(name)) =>
        {
            note_chosen_binding(&mut exprs.module, name, named);
            return Ok(Some(named));
        }
        (None, None) if exprs.module.options.auto_bind => return Ok(None),
        (None, None) => "a `@group` and a `@binding`",
    };
    let message = format!("the resource `{}` needs {missing}", exprs.module.text(name));
    Err(exprs.module.error(ErrorCode::MissingAttribute, name, message))
}

/// Gives the resources that still have no binding the lowest free ones of group 0, in order.
pub fn bind_remaining_resources(module: &mut ModuleState) {
    let named = &module.options.named_bindings;
    if !named.is_empty() {
        let globals = module.program.globals.items().iter();
        let resources = globals.filter(|global| global.space.is_resource());
        let declared = resources.filter_map(|global| global.name.span()).collect();
        warn_of_unknown_names(module, named.keys(), declared, "resource");
    }
    if !module.options.auto_bind {
        return;
    }
    let globals = module.program.globals.items().iter();
    let taken: HashSet<_> = globals.filter_map(|global| global.binding).collect();
    let all = (0..=u32::MAX).map(|binding| Binding { group: 0, binding });
    let mut free = all.filter(|binding| !taken.contains(binding));
    for id in module.program.globals.ids() {
        if let Global { name, space, binding: None, .. } = module.program.globals[id]
            && space.is_resource()
            && let Some((name, binding)) = name.span().zip(free.next())
        {
            module.program.globals[id].binding = Some(binding);
            note_chosen_binding(module, name, binding);
        }
    }
}

fn note_chosen_binding(module: &mut ModuleState, name: Span, Binding { group, binding }: Binding) {
    module.program.chosen_attributes.push((name, format!("@group({group}) @binding({binding})")));
}

/// A misspelt name would otherwise leave what it meant in some other slot, without a word.
pub fn warn_of_unknown_names<'n>(
    module: &mut ModuleState,
    given: impl Iterator<Item = &'n String>,
    declared: Vec<Span>,
    noun: &str,
) {
    // After an error, the declaration may only have failed.
    if module.has_errors() {
        return;
    }
    let declared: Vec<_> = declared.into_iter().map(|span| module.text(span)).collect();
    let known: HashSet<_> = declared.iter().copied().collect();
    for name in given.filter(|name| !known.contains(name.as_str())) {
        let message = format!("the host gives a slot to `{name}`, but no {noun} has that name");
        let problem = Problem::error(ErrorCode::UnknownName, None, message);
        module.report(
            problem.did_you_mean(name, declared.iter().copied()).severity(Severity::Warning),
        );
    }
}
