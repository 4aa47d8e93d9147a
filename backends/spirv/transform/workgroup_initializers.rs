//! Has the driver zero workgroup memory, as `VK_KHR_zero_initialize_workgroup_memory` allows.

use crate::ast::*;

pub fn initialize_workgroup_variables(shader: &mut Shader) {
    for global in shader.globals.items_mut() {
        if global.space == AddressSpace::Workgroup {
            global.initializer = Some(Value::zero(global.ty));
        }
    }
}
