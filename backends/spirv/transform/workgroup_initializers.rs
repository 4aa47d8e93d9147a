//! Has the driver zero workgroup memory, as `VK_KHR_zero_initialize_workgroup_memory` allows.
//!
//! ```wgsl
//! var<workgroup> tile: array<f32, 64>;
//! // becomes
//! var<workgroup> tile = array<f32, 64>();
//! ```

use crate::ast::{Form, Shader};
use crate::types::{AddressSpace, Value};

pub fn initialize_workgroup_variables(shader: &mut Shader) {
    shader.needs(Form::NO_BUFFER_VIEWS);
    for global in shader.globals.items_mut() {
        if global.space == AddressSpace::Workgroup {
            global.initializer = Some(Value::zero(global.ty));
        }
    }
}
