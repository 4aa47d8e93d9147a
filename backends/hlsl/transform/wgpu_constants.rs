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

use crate::ast::*;
use crate::base::Resource;
use crate::transform::toolkit::{Rewrite, Term, rewrite};

pub fn overlay_helper_block(shader: &mut Shader) {
    let Shader { types, globals, .. } = shader;
    let Some(block) = globals.ids().find(|&id| globals[id].added == Some(Resource::HelperBlock))
    else {
        return;
    };
    let words = types.member("words", Type::vector(3, Scalar::U32));
    globals[block].ty = types.add_struct("DrawOrDispatch".into(), [words]);
    rewrite(shader, &mut Overlay { block });
}

struct Overlay {
    block: GlobalId,
}

impl Rewrite for Overlay {
    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let (b, ExprKind::Member(base, member)) = (term.b, term.kind()) else { return None };
        matches!(b.term(base).kind(), ExprKind::Global(id) if id == self.block).then(|| {
            let words = b.global(self.block).part(0);
            // The number of workgroups is the first member, and a draw's values are the next two.
            member.checked_sub(1).map_or(words, |lane| words.part(lane))
        })
    }
}
