//! Leaves only buffers that a std140 or std430 block can declare with WGSL's layout.
//!
//! ```wgsl
//! var<immediate> scale: f32; var<uniform> given: Disputed;
//! let b = given.b;
//! // becomes
//! var<uniform> scale: f32; var<uniform> given: array<vec4u, 3>;
//! let b = bitcast<f32>(given[2].x);
//! ```
//!
//! OpenGL has no push constants, so immediate data is one more uniform. A structure has one
//! declaration; if it needs different filler in the two layouts, storage buffers get theirs and
//! uniform buffers are read by offset.

use crate::ast::{Form, GlobalId, Shader};
use crate::backends::glsl::layout::BlockLayout;
use crate::base::Resource;
use crate::diagnostics::Problem;
use crate::transform::{Medium, Words, access_by_offset, lower_uniform_layouts};
use crate::types::AddressSpace;

/// Puts immediate data in a block, or else in a plain uniform, which it then returns. That has no
/// layout but that of its type, so it is an array of rows.
pub fn declare_immediates(
    shader: &mut Shader,
    is_plain: bool,
) -> Result<Option<GlobalId>, Problem> {
    shader.needs(Form::PASSABLE_POINTERS).precedes(Form::SLOTS_ASSIGNED);
    let is_immediate = |&id: &GlobalId| shader.globals[id].space == AddressSpace::Immediate;
    let Some(id) = shader.globals.ids().find(is_immediate) else { return Ok(None) };
    shader.globals[id].space = AddressSpace::Uniform;
    if !is_plain {
        shader.globals[id].added = Some(Resource::Immediates);
        return Ok(None);
    }
    access_by_offset(shader, &[(id, &Words::default())])?;
    Ok(Some(id))
}

pub fn lay_out_blocks(shader: &mut Shader) -> Result<BlockLayout, Problem> {
    shader.needs(Form::PASSABLE_POINTERS);
    lower_uniform_layouts(shader)?;

    let (layout, rows) = (BlockLayout::of(shader), Words::default());
    let disputed: Vec<_> = (shader.globals.iter())
        .filter(|(_, global)| {
            global.space == AddressSpace::Uniform && layout.is_disputed(global.ty)
        })
        .map(|(id, _)| (id, &rows as &dyn Medium))
        .collect();
    access_by_offset(shader, &disputed)?;
    Ok(layout)
}
