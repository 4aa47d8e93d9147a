//! Lays the helper block out as wgpu fills it.
//!
//! It has three root constants, which hold either the number of workgroups, or the first vertex
//! and the first instance.
//!
//! ```wgsl
//! (values.num_workgroups, values.first_vertex, values.first_instance)
//! // becomes
//! (values.words, values.words.x, values.words.y)
//! ```

use crate::ast::{ExprKind, Form, GlobalId, Shader};
use crate::base::Resource;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, apply_rules};
use crate::types::{Scalar, Type};

pub fn overlay_helper_block(shader: &mut Shader) {
    shader.needs(Form::TARGET_STAGE_IO).precedes(Form::SLOTS_ASSIGNED);
    let Shader { types, globals, .. } = shader;
    let Some(block) = globals.ids().find(|&id| globals[id].added == Some(Resource::HelperBlock))
    else {
        return;
    };
    let words = types.member("words", Type::vector(3, Scalar::U32));
    globals[block].ty = types.add_struct("DrawOrDispatch".into(), [words]);
    apply_rules(shader, &mut Overlay { block });
}

struct Overlay {
    block: GlobalId,
}

impl ExprRules for Overlay {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Member(base, member) = node.kind else { return None };
        // The number of workgroups is the first member, and a draw's values are the next two.
        Some(match member {
            _ if !matches!(node.at(base).kind, ExprKind::Global(id) if id == self.block) => {
                return None;
            }
            0 => |this, term| Some(term.b.global(this.block).part(0)),
            1 => |this, term| Some(term.b.global(this.block).part(0).part(0)),
            2 => |this, term| Some(term.b.global(this.block).part(0).part(1)),
            _ => unreachable!("wgpu supplies no other value"),
        })
    }
}
