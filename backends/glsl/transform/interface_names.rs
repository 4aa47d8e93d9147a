//! Names the variables that the linker sees, so that stages compiled apart link.
//!
//! ```wgsl
//! var<uniform> shift: vec4f;
//! // becomes, in a vertex shader,
//! var<uniform> shift_vs: vec4f;
//! ```
//!
//! ES 3.00 matches varyings by name, where WGSL goes by location; so the printer names them after
//! their location. And a program's stages share their blocks and uniforms by name, where WGSL goes
//! by binding; so those of a vertex shader take a suffix, and never meet a fragment shader's.

use crate::ast::{Form, Global, Shader};
use crate::backends::glsl::features;
use crate::options::GlslVersion;
use crate::types::{AddressSpace, Stage};

/// Whether a variable passes from the vertex stage to the fragment stage.
pub fn is_between_stages(global: &Global, stage: Stage) -> bool {
    let inner = match stage {
        Stage::Vertex => AddressSpace::Output,
        Stage::Fragment => AddressSpace::Input,
        Stage::Compute | Stage::Task | Stage::Mesh => return false,
    };
    global.space == inner && global.io.location.is_some()
}

/// Whether an input or output is declared with its location, rather than matched by name.
pub fn has_location(version: GlslVersion, global: &Global, stage: Stage) -> bool {
    !is_between_stages(global, stage) || version.has(&features::VARYING_LOCATIONS)
}

pub fn name_interface(shader: &mut Shader) {
    let Shader { names, globals, entry_points, .. } =
        shader.needs(Form::TARGET_STAGE_IO | Form::SLOTS_ASSIGNED);
    let stage = entry_points[0].stage;
    for global in globals.items_mut() {
        // The printer has a fixed name for the first kind. The user's is left to the local that
        // holds an input.
        global.name = match global.space {
            _ if global.io.builtin.is_some() || is_between_stages(global, stage) => "v_gl_".into(),
            AddressSpace::Input => names.derive(global.name, "in"),
            AddressSpace::Output => names.derive(global.name, "out"),
            space if space.is_resource() && stage == Stage::Vertex => {
                names.derive(global.name, "vs")
            }
            // A fragment shader's `light_vs` is not a vertex shader's `light`.
            space
                if space.is_resource()
                    && stage == Stage::Fragment
                    && names.text(global.name).contains("_vs") =>
            {
                names.derive(global.name, "fs")
            }
            _ => global.name,
        };
    }
}
