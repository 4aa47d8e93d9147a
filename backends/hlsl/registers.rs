//! Gives each resource its register.
//!
//! In model 5.0 a pixel shader's render targets are its first `u` registers, so unordered access
//! views must come after them (error X4509).

use super::Conventions;
use super::limits::target_count;
use super::slots::{RegisterClass, SLOT_RULES, SLOT_RULES_5_0};
use crate::ast::{EntryDeclaration, EntryPoint, Global, Program, Shader};
use crate::base::Slots;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{Options, Preset, ShaderModel};
use crate::transform::{SlotKind, assign_slots};
use crate::types::{Stage, Types};

/// Returns the slots of each entry point in turn.
pub fn assign_registers(
    shader: &mut Shader,
    program: &Program,
    options: &Options,
) -> Result<Vec<Slots>, Problem> {
    let shares_with_targets = options.hlsl.shader_model == ShaderModel::V5_0;
    if shares_with_targets && options.preset == Some(Preset::Wgpu) {
        let message = "the `wgpu` preset needs register spaces";
        return Err(Problem::error(ErrorCode::UnsupportedByTarget, None, message)
            .help("choose shader model 5.1 or later"));
    }
    let mut rules = if shares_with_targets { SLOT_RULES_5_0 } else { SLOT_RULES };
    rules.sampler_heap = options.hlsl.sampler_heap;
    rules.has_only_writable_storage_textures = Conventions::of(options).has_only_unordered_storage;
    if shares_with_targets {
        rules.render_targets = most_targets_beside_views(program);
    }
    let slots = assign_slots(shader, program, options, &rules)?;
    if shares_with_targets {
        shader.entry_points.iter().try_for_each(|entry| check_clear_of_targets(shader, entry))?;
    }
    Ok(slots)
}

/// This looks at the whole module, so that a register does not depend on the chosen entry point.
fn most_targets_beside_views(program: &Program) -> u32 {
    let Program { types, globals, functions, entry_points, .. } = program;
    let has_views = |entry: &&EntryDeclaration| {
        entry.stage == Stage::Fragment
            && entry.uses.globals.iter().any(|&id| is_unordered_view(types, &globals[id]))
    };
    let targets = |entry: &EntryDeclaration| target_count(types, &functions[entry.function]);
    entry_points.iter().filter(has_views).map(targets).max().unwrap_or(0)
}

/// Only a register that the host has chosen can be in the way.
fn check_clear_of_targets(shader: &Shader, entry: &EntryPoint) -> Result<(), Problem> {
    let Shader { names, types, globals, functions, .. } = shader;
    if entry.stage != Stage::Fragment {
        return Ok(());
    }
    let targets = target_count(types, &functions[entry.function]);
    for global in entry.globals.iter().map(|&id| &globals[id]) {
        if let Some(slot) = global.slot.filter(|slot| slot.index < targets)
            && is_unordered_view(types, global)
        {
            let (name, index) = (names.text(global.name), slot.index);
            let message =
                format!("`{name}` is given `u` register {index}, which a render target has");
            return Err(Problem::error(ErrorCode::BindingConflict, global.name.span(), message)
                .help(format!("in shader model 5.0, choose register {targets} or later")));
        }
    }
    Ok(())
}

fn is_unordered_view(types: &Types, global: &Global) -> bool {
    global.space.is_resource()
        && RegisterClass::of(SlotKind::of(types, global)) == RegisterClass::UnorderedAccess
}
