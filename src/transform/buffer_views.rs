//! Declares each `buffer` as an array of words, and reaches its views by offset.
//!
//! ```wgsl
//! var<storage> data: buffer<64>;
//! let x = *bufferView<f32>(&data, 8);
//! // becomes
//! var<storage> data: array<u32, 16>;
//! let x = bitcast<f32>(data[2]);
//! ```
//!
//! SPIR-V's logical addressing, HLSL and GLSL cannot reinterpret a pointer, and doing so in MSL
//! would break C++'s aliasing rules. Words that are loaded and then bitcast have neither problem.

use super::byte_offsets::{Medium, Words, access_by_offset, least_size};
use super::pointer_parameters::specialize_on_globals;
use crate::ast::{Expr, ExprKind, Form, Global, GlobalId, Shader};
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::types::{Contents, Type};

/// Leaves no `buffer` variable and no buffer view builtin.
pub fn lower_buffer_views(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED).establishes(Form::NO_BUFFER_VIEWS);
    let is_buffer = |global: &Global| shader.types.holds(global.ty, Contents::BUFFER);
    if !shader.globals.items().iter().any(is_buffer) {
        return Ok(());
    }
    let mut media: Vec<Option<Words>> = shader
        .globals
        .items()
        .iter()
        .map(|global| is_buffer(global).then(Words::default))
        .collect();
    specialize_on_globals(shader, |global| media[global.index()].is_some())?;

    for_each_view(shader, |id, viewed| {
        let Some(words) = &mut media[id.index()] else { return };
        let (types, global) = (&shader.types, &shader.globals[id]);
        let buffer = types.info(global.ty);
        words.stores_halves |=
            global.access.writes() && types.holds(viewed, Contents::F16 | Contents::INT16);
        words.may_be_short |= !buffer.has_fixed_size() || buffer.size < least_size(types, viewed);
    });
    let chosen: Vec<_> = (shader.globals.ids().zip(&media))
        .filter_map(|(id, words)| Some((id, words.as_ref()? as &dyn Medium)))
        .collect();
    access_by_offset(shader, &chosen)
}

/// Visits the variable and the type of each view.
fn for_each_view(shader: &Shader, mut visit: impl FnMut(GlobalId, Type)) {
    for function in shader.functions.items() {
        function.walk_exprs(|id| {
            let Expr { kind, ty, .. } = function.exprs[id];
            if let ExprKind::Builtin(Builtin::BufferView | Builtin::BufferArrayView, _) = kind
                && let Some(global) = function.exprs.originating_global(id)
                && let Some(pointer) = shader.types.as_pointer(ty)
            {
                visit(global, pointer.store);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::transform::opaque_lets::inline_opaque_lets;
    use crate::transform::testing::check;

    fn lower(shader: &mut super::Shader) {
        inline_opaque_lets(shader);
        super::lower_buffer_views(shader).unwrap();
    }

    #[test]
    fn offsets_are_aligned_and_kept_in_the_buffer() {
        check!(
            "struct Record { tag: i32, pair: vec2f }
             @group(0) @binding(0) var<storage, read_write> bytes: buffer<64>;
             @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) {
                 let record = bufferView<Record>(&bytes, i);
                 record.tag += 1;
                 *bufferView<Record>(&bytes, 16) = *record;
             }",
            lower,
        );
    }

    #[test]
    fn lengths_are_the_least_on_the_way_down() {
        check!(
            "@group(0) @binding(0) var<storage, read_write> out: vec3u;
             @group(0) @binding(1) var<storage> fixed: buffer<256>;
             @group(0) @binding(2) var<storage> open: buffer;
             fn pairs(bytes: ptr<storage, buffer>) -> u32 {
                 return arrayLength(bufferView<array<vec2u>>(bytes, 0));
             }
             fn few(bytes: ptr<storage, buffer<32>>) -> u32 { return pairs(bytes); }
             @compute @workgroup_size(1) fn main() {
                 out = vec3(few(&fixed), pairs(&open), bufferLength(&fixed));
             }",
            lower,
        );
    }

    #[test]
    fn half_a_word_is_stored_atomically() {
        check!(
            "enable f16;
             var<workgroup> bytes: buffer<14>;
             @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
                 bufferView<array<f16, 4>>(&bytes, 0)[i] = *bufferView<f16>(&bytes, 10);
             }",
            lower,
        );
    }
}
