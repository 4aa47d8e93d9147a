//! Lets the host bind an RGBA view of a `bgra8unorm` storage texture, for the devices and APIs
//! that cannot store BGRA. The shader swaps red and blue instead.
//!
//! ```wgsl
//! var image: texture_storage_2d<bgra8unorm, write>;
//! textureStore(image, at, color);
//! // becomes
//! var image: texture_storage_2d<rgba8unorm, write>;
//! textureStore(image, at, color.zyxw);
//! ```

use super::toolkit::{Term, rewrite_exprs};
use crate::ast::{Constructs, ExprKind, Form, Function, Shader};
use crate::builtins::Builtin;
use crate::types::{TexelFormat, Texture, TextureClass, Type, TypeKind, Types};

const SWAP_RED_AND_BLUE: [u8; 4] = [2, 1, 0, 3];

pub fn bind_bgra_as_rgba(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED | Form::PLAIN_LETS).precedes(Form::TARGET_BUILTINS);
    let Shader { types, globals, .. } = &*shader;
    if !globals.items().iter().any(|global| as_rgba(types, types.bound(global.ty).0).is_some()) {
        return;
    }
    rewrite_exprs(shader, Constructs::BUILTIN, swap_channels);

    let Shader { types, globals, functions, .. } = shader;
    let mut retype = |ty: &mut Type| *ty = retyped(types, *ty).unwrap_or(*ty);
    globals.items_mut().iter_mut().for_each(|global| retype(&mut global.ty));
    for Function { locals, exprs, .. } in functions.items_mut() {
        locals.items_mut().iter_mut().for_each(|local| retype(&mut local.ty));
        exprs.nodes.items_mut().iter_mut().for_each(|expr| retype(&mut expr.ty));
    }
}

fn swap_channels(term: Term) -> Option<Term> {
    let b = term.b;
    let ExprKind::Builtin(builtin @ (Builtin::TextureLoad | Builtin::TextureStore), arguments) =
        term.kind()
    else {
        return None;
    };
    let mut arguments: Vec<_> = b.terms(arguments).collect();
    as_rgba(&b.types(), arguments[0].ty)?;
    if builtin == Builtin::TextureLoad {
        return Some(term.swizzle(&SWAP_RED_AND_BLUE));
    }
    let texel = arguments.last_mut()?;
    *texel = texel.swizzle(&SWAP_RED_AND_BLUE);
    Some(b.builtin(builtin, &arguments, term.ty))
}

/// What a `bgra8unorm` storage texture becomes.
fn as_rgba(types: &Types, ty: Type) -> Option<Texture> {
    let texture = types.as_texture(ty)?;
    let TextureClass::Storage(TexelFormat::Bgra8Unorm, access) = texture.class else { return None };
    Some(Texture { class: TextureClass::Storage(TexelFormat::Rgba8Unorm, access), ..texture })
}

fn retyped(types: &mut Types, ty: Type) -> Option<Type> {
    let kind = match types.kind(ty) {
        TypeKind::BindingArray { element, count } => {
            TypeKind::BindingArray { element: retyped(types, element)?, count }
        }
        _ => TypeKind::Texture(as_rgba(types, ty)?),
    };
    Some(types.intern(kind))
}
