//! Reads by offset the uniform buffers that std140 cannot describe.
//!
//! ```wgsl
//! var<uniform> turn: mat2x2f;
//! let column = turn[1];
//! // becomes
//! var<uniform> turn: array<vec4u, 1>;
//! let column = bitcast<vec2f>(turn[0].zw);
//! ```
//!
//! Vulkan 1.1 and GLSL round the alignment of arrays, structures and matrix columns in a uniform
//! block up to 16. WGSL does not for the columns of two-row and `f16` matrices, nor, since
//! `uniform_buffer_standard_layout`, for anything else. Such a buffer is declared as rows of four
//! words, on which all layouts agree. Any other keeps its type.

use super::byte_offsets::{Medium, Words, access_by_offset};
use crate::ast::{Form, Shader};
use crate::diagnostics::Problem;
use crate::types::{AddressSpace, Member, Type, Types, round_up};

const ROW: u32 = 16;

/// Leaves only uniform buffers that std140 lays out as WGSL does, given explicit offsets.
pub fn lower_uniform_layouts(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS);
    let mut std140 = Std140 { types: &shader.types, known: Vec::new() };
    let rows = Words::default();
    let misfits: Vec<_> = (shader.globals.iter())
        .filter(|(_, global)| global.space == AddressSpace::Uniform)
        .filter(|(_, global)| !std140.fits(shader.types.bound(global.ty).0))
        .map(|(id, _)| (id, &rows as &dyn Medium))
        .collect();
    access_by_offset(shader, &misfits)
}

struct Std140<'a> {
    types: &'a Types,
    /// The answers for structures inside others, by type, since they can nest as diamonds.
    known: Vec<Option<bool>>,
}

impl Std140<'_> {
    fn fits(&mut self, ty: Type) -> bool {
        let types = self.types;
        match types.elements(ty) {
            _ if ty.is_scalar() || ty.is_vector() => true,
            Some((element, _)) => {
                types.info(element).stride().is_multiple_of(ROW) && self.fits_inside(element)
            }
            None => {
                let mut first_free = 0;
                types.members(ty).iter().all(|&Member { ty, offset, .. }| {
                    let is_clear = offset >= first_free;
                    if ty.is_scalar() || ty.is_vector() {
                        return is_clear;
                    }
                    // An aggregate owns every row that it touches.
                    first_free = round_up(offset.saturating_add(types.info(ty).size), ROW);
                    is_clear && offset.is_multiple_of(ROW) && self.fits_inside(ty)
                })
            }
        }
    }

    fn fits_inside(&mut self, ty: Type) -> bool {
        if self.types.members(ty).is_empty() {
            return self.fits(ty);
        }
        self.known.resize(self.types.count(), None);
        let fits = self.known[ty.index()].unwrap_or_else(|| self.fits(ty));
        self.known[ty.index()] = Some(fits);
        fits
    }
}

#[cfg(test)]
mod tests {
    use crate::transform::testing::{check, shader};

    #[test]
    fn a_two_row_matrix_is_read_from_rows() {
        check!(
            "struct Sprite { tint: vec3f, transform: mat3x2f }
             @group(0) @binding(0) var<storage, read_write> out: vec2f;
             @group(0) @binding(1) var<uniform> sprites: array<Sprite, 4>;
             @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) {
                 out = sprites[i].transform * sprites[1].tint + sprites[0].transform[i];
             }",
            super::lower_uniform_layouts,
        );
    }

    #[test]
    fn only_what_std140_would_move_loses_its_type() {
        let keeps_type = |members: &str| {
            let mut shader = shader(&format!(
                "enable f16;
                 struct Pair {{ a: f32, b: f32 }}
                 struct Block {{ {members} }}
                 @group(0) @binding(0) var<uniform> block: Block;
                 @compute @workgroup_size(1) fn main() {{ _ = block; }}"
            ));
            let declared = shader.globals.items()[0].ty;
            super::lower_uniform_layouts(&mut shader).unwrap();
            shader.globals.items()[0].ty == declared
        };
        assert!(keeps_type("a: vec3f, b: f32, c: mat2x3f, d: array<vec3i, 2>"));
        assert!(keeps_type("a: f16, b: vec3h, c: Pair, @align(16) d: f32"));
        assert!(!keeps_type("a: mat2x2f"));
        assert!(!keeps_type("a: mat4x4h"));
        assert!(!keeps_type("a: array<vec2f, 2>"));
        assert!(!keeps_type("a: array<mat2x2f, 2>"));
        assert!(!keeps_type("a: f32, b: Pair"));
        assert!(!keeps_type("a: Pair, b: f32"));
    }
}
