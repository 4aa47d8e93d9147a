//! From naga's module to WGSL that means the same to our resolver.

mod layout;

use std::sync::Arc;

use naga::back::wgsl::{WriterFlags, write_string};
use naga::compact::{KeepUnused, compact};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Barrier, Block, EarlyDepthTest, MemoryDecorations, Module, Statement};

use self::layout::Layout;
use crate::diagnostics::{Diagnostics, ErrorCode, Problem};

/// naga does not enforce these rules, so its modules were not written to satisfy them.
const FILTERS: &str = "diagnostic(off, derivative_uniformity);\n";
const SUBGROUP_DIRECTIVES: &str = "enable subgroups;\ndiagnostic(off, subgroup_uniformity);\n";
/// The host turns `f64` on, not the shader.
const F64_DIRECTIVE: &str = "enable wgpu_f64;\n";

/// Translates a module of naga 31, through naga's own writer. Diagnostics call it `name`.
///
/// ```
/// let error = wgslc::import::naga("empty", &naga::Module::default()).unwrap_err();
/// assert_eq!(error[0].message, "cannot import `empty`: it has no entry point");
/// ```
pub fn naga(name: &str, module: &Module) -> Result<String, Diagnostics> {
    to_wgsl(module.clone()).map_err(|mut problem| {
        problem.0.message = format!("cannot import `{name}`: {}", problem.0.message);
        Diagnostics::new([problem], &Arc::default())
    })
}

fn to_wgsl(mut module: Module) -> Result<String, Problem> {
    if module.entry_points.is_empty() {
        return Err(refusal("it has no entry point"));
    }
    if module.entry_points.iter().any(|entry| entry.early_depth_test == Some(EarlyDepthTest::Force))
    {
        return Err(refusal("WGSL cannot force early fragment tests"));
    }
    if module
        .global_variables
        .iter()
        .any(|(_, it)| it.memory_decorations != MemoryDecorations::empty())
    {
        return Err(refusal("WGSL has no coherent or volatile memory"));
    }
    let entry_functions = module.entry_points.iter_mut().map(|entry| &mut entry.function);
    for function in module.functions.iter_mut().map(|(_, it)| it).chain(entry_functions) {
        drop_subgroup_barriers(&mut function.body);
    }
    // naga writes no directive for subgroups, but can tell whether a module needs them.
    let uses_subgroups = validate(&module, Capabilities::all() - Capabilities::SUBGROUP).is_err();
    if uses_subgroups {
        validate(&module, Capabilities::all())?;
    }
    // Types that nothing uses, such as the rest of `gl_PerVertex`, may have no spelling in WGSL.
    compact(&mut module, KeepUnused::Yes);

    let layout = Layout::of(&module)?;
    let text =
        write_string(&module, &validate(&module, Capabilities::all())?, WriterFlags::empty())
            .map_err(|error| refusal_of(&error))?;
    let directives = if uses_subgroups { SUBGROUP_DIRECTIVES } else { "" };
    Ok([directives, FILTERS, &layout.annotate(&text.replacen(F64_DIRECTIVE, "", 1))].concat())
}

/// GLSL's `barrier` asks for every kind. WGSL has none for subgroups, but a workgroup's implies it.
fn drop_subgroup_barriers(block: &mut Block) {
    for statement in block.iter_mut() {
        match statement {
            Statement::ControlBarrier(kinds) | Statement::MemoryBarrier(kinds)
                if kinds.contains(Barrier::WORK_GROUP) =>
            {
                kinds.remove(Barrier::SUB_GROUP)
            }
            Statement::Block(inner) => drop_subgroup_barriers(inner),
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                [first, second].into_iter().for_each(drop_subgroup_barriers);
            }
            Statement::Switch { cases, .. } => {
                cases.iter_mut().for_each(|case| drop_subgroup_barriers(&mut case.body));
            }
            _ => {}
        }
    }
}

/// Layouts and uniformity are left to [`Layout`] and the resolver, whose rules are WGSL's.
fn validate(module: &Module, capabilities: Capabilities) -> Result<ModuleInfo, Problem> {
    let skipped = ValidationFlags::STRUCT_LAYOUTS | ValidationFlags::CONTROL_FLOW_UNIFORMITY;
    Validator::new(ValidationFlags::all() - skipped, capabilities)
        .validate(module)
        .map_err(|error| refusal_of(error.as_inner()))
}

fn refusal(message: impl Into<String>) -> Problem {
    Problem::error(ErrorCode::ForeignInput, None, message)
}

/// One of naga's errors and its causes, as one sentence.
fn refusal_of(error: &dyn std::error::Error) -> Problem {
    let causes = std::iter::successors(Some(error), |error| error.source());
    refusal(
        causes
            .map(|error| error.to_string().replace(char::is_control, " "))
            .collect::<Vec<_>>()
            .join(": "),
    )
}
