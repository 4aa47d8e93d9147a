//! Packs the workgroup variables of each kernel into one structure.
//!
//! ```wgsl
//! var<workgroup> count: u32; var<workgroup> tile: array<f32, 4>;
//! tile[count] = 1;
//! // becomes
//! struct main_workgroup { count: u32, tile: array<f32, 4> }
//! var<workgroup> workgroup: main_workgroup;
//! workgroup.tile[workgroup.count] = 1;
//! ```
//!
//! Metal gives a kernel only 31 threadgroup arguments, and the host must set the length of each.
//! One structure takes one argument, however many variables there are.

use super::gather_variables::gather_variables;
use super::globals_as_parameters::{EntryArguments, pass_to_callees};
use crate::ast::{EntryPoint, Form, GlobalId, Shader};
use crate::backends::msl::layout::MetalLayout;
use crate::types::{AddressSpace, round_up};

/// `setThreadgroupMemoryLength` takes only multiples of this.
const LENGTH_UNIT: u32 = 16;

/// Leaves each entry point using at most one workgroup variable.
pub fn pack_threadgroup_struct(shader: &mut Shader) {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS | Form::TARGET_STAGE_IO);
    let has_memory = |entry: &&EntryPoint| workgroup_variables(shader, entry).next().is_some();
    let has_several = shader.entry_points.iter().filter(has_memory).count() > 1;
    if has_several {
        // Each kernel has its own structure, so a function that they share can take only members.
        pass_to_callees(shader, AddressSpace::Workgroup);
    }
    for index in 0..shader.entry_points.len() {
        let entry = &shader.entry_points[index];
        let variables: Vec<_> = workgroup_variables(shader, entry).collect();
        if !variables.is_empty() && !shader.budget.is_exhausted() {
            let users =
                if has_several { vec![entry.function] } else { shader.functions.ids().collect() };
            let names = ("workgroup".into(), shader.names.derive(entry.name, "workgroup"));
            gather_variables(shader, &variables, &users, names);
        }
    }
}

/// The bytes that the host must allocate for a kernel's structure, if it has one.
pub fn threadgroup_length(layout: &MetalLayout, arguments: &EntryArguments) -> Option<u32> {
    arguments.workgroup_type.map(|whole| round_up(layout.size(whole), LENGTH_UNIT))
}

fn workgroup_variables(shader: &Shader, entry: &EntryPoint) -> impl Iterator<Item = GlobalId> {
    entry.globals.iter().copied().filter(|&id| shader.globals[id].space == AddressSpace::Workgroup)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn callees_reach_the_members() {
        check!(
            "var<workgroup> count: u32;
            var<workgroup> tile: array<f32, 4>;
            fn fill() { tile[count] = 1; }
            @compute @workgroup_size(1) fn main() { count = 2; fill(); }",
            pack_threadgroup_struct,
        );
    }

    #[test]
    fn kernels_that_share_a_function_hold_only_what_they_use() {
        check!(
            "var<workgroup> left: u32;
            var<workgroup> right: f32;
            var<workgroup> common_count: u32;
            fn count() { common_count++; }
            @compute @workgroup_size(1) fn first() { left = 1; count(); }
            @compute @workgroup_size(1) fn second() { right = 2; count(); }",
            pack_threadgroup_struct,
        );
    }
}
