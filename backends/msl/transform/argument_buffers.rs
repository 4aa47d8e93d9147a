//! Makes each binding array an argument buffer, with a handle or an address for each element.
//!
//! ```wgsl
//! var images: binding_array<texture_2d<f32>>;
//! let size = textureDimensions(images[i]);
//! // becomes
//! struct images_entry { resource: texture_2d<f32> }
//! var<uniform> images: array<images_entry>;
//! let size = textureDimensions(images[i].resource);
//! ```
//!
//! As a plain argument, an array would take a slot for each element, and Metal has only 128 for
//! textures and 16 for samplers. An argument cannot point to a texture or to a pointer, so each
//! element is a structure of one member.

use crate::ast::{Constructs, ExprKind, Form, Shader};
use crate::backends::msl::intrinsics::MetalOp;
use crate::transform::toolkit::{Term, rewrite_exprs};
use crate::types::{Access, AddressSpace, Count, TextureClass};

/// Leaves no binding array.
pub fn use_argument_buffers(shader: &mut Shader) {
    shader.needs(Form::PLAIN_LETS | Form::TARGET_BUILTINS).precedes(Form::SLOTS_ASSIGNED);
    let Shader { names, types, globals, .. } = shader;
    let mut has_any = false;
    for global in globals.items_mut() {
        let (element, Some(_)) = types.bound(global.ty) else { continue };
        let held = match global.space {
            AddressSpace::Handle => element,
            space => types.pointer(space, global.access, element),
        };
        let member = types.member("resource", held);
        let entry = types.add_struct(names.derive(global.name, "entry"), [member]);
        global.ty = types.array(entry, Count::Runtime);
        (global.space, global.access) = (AddressSpace::Uniform, Access::Read);
        has_any = true;
    }
    if has_any {
        rewrite_exprs(shader, Constructs::INDEX, |term| element(term).or_else(|| writable(term)));
    }
}

/// The place of an element, in place of `array[index]`.
fn element(term: Term) -> Option<Term> {
    let b = term.b;
    let ExprKind::Index(array, index) = term.kind() else { return None };
    let ExprKind::Global(id) = b.term(array).kind() else { return None };
    b.types().bound(b.term(array).ty).1?;
    let held = b.global(id).index(b.term(index)).part(0);
    // Other pointers are references, which are not written with a `*`.
    let is_handle = held.ty == term.ty;
    Some(if is_handle {
        held
    } else {
        b.intrinsic(MetalOp::MemberToReference, &[held.load()], held.ty).deref()
    })
}

/// A copy of a storage texture's handle, since `fence` cannot be called on a constant one.
fn writable(term: Term) -> Option<Term> {
    let b = term.b;
    let ExprKind::Load(place) = term.kind() else { return None };
    let class = b.types().as_texture(term.ty)?.class;
    let is_element = matches!(b.term(place).kind(), ExprKind::Member(..));
    (is_element && matches!(class, TextureClass::Storage(_, access) if access.writes()))
        .then(|| b.intrinsic(MetalOp::CopyHandle, &[term], term.ty))
}
