//! Declares workgroup variables as flat arrays of scalars, so that a driver has no layout to choose.
//!
//! ```wgsl
//! var<workgroup> corners: array<vec3f, 8>;
//! corners[i].y = 1;
//! // becomes
//! var<workgroup> corners: array<f32, 32>;
//! corners[i * 4 + 1] = 1;
//! ```
//!
//! Structures and 64-bit types become words. A variable keeps its type if a builtin needs to point
//! into it, as those of atomics do.

use crate::ast::{ExprKind, Form, Global, Shader};
use crate::diagnostics::Problem;
use crate::transform::byte_offsets::{Medium, Offset, Words, access_by_offset};
use crate::transform::pointer_parameters::specialize_on_globals;
use crate::transform::toolkit::Term;
use crate::types::{AddressSpace, Contents, Count, Scalar, Stage, Type, Types};

pub fn flatten_workgroup_memory(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS);
    let types = &shader.types;
    let mut media: Vec<_> =
        shader.globals.items().iter().map(|it| FlatMemory::of(types, it)).collect();
    specialize_on_globals(shader, |global| media[global.index()].is_some())?;

    // Other stages may give their outputs through a workgroup variable.
    let others = shader.entry_points.iter().filter(|entry| entry.stage != Stage::Compute);
    others.flat_map(|entry| &entry.globals).for_each(|global| media[global.index()] = None);
    for function in shader.functions.items() {
        function.walk_exprs(|id| {
            let ExprKind::Builtin(_, args) = function.exprs[id].kind else { return };
            for &arg in &function.exprs[args] {
                if shader.types.as_pointer(function.exprs[arg].ty).is_some()
                    && let Some(global) = function.exprs.originating_global(arg)
                {
                    media[global.index()] = None;
                }
            }
        });
    }
    let chosen: Vec<_> = (shader.globals.ids().zip(&media))
        .filter_map(|(id, flat)| Some((id, flat.as_ref()? as &dyn Medium)))
        .collect();
    access_by_offset(shader, &chosen)
}

enum FlatMemory {
    /// Of the one type of scalar that the variable holds.
    Scalars(Type),
    Words(Words),
}

impl FlatMemory {
    /// `None` for a variable that is flat already, or that cannot be made so.
    fn of(types: &Types, global: &Global) -> Option<Self> {
        if global.space != AddressSpace::Workgroup
            || types.holds(global.ty, Contents::ATOMIC | Contents::BUFFER)
        {
            return None;
        }
        let (mut innermost, mut depth) = (global.ty, 0);
        while let Some((element, _)) = types.elements(innermost) {
            (innermost, depth) = (element, depth + 1);
        }
        match innermost.is_scalar() {
            true if depth <= u32::from(!global.ty.is_numeric()) => None,
            true if !innermost.is_wide() => Some(Self::Scalars(innermost)),
            _ => {
                let stores_halves = types.holds(global.ty, Contents::F16);
                Some(Self::Words(Words { stores_halves, may_be_short: false }))
            }
        }
    }
}

/// The place of each component of a `ty` at `offset`.
fn components<'b>(array: Term<'b>, offset: Offset<'b>, ty: Type) -> Vec<Term<'b>> {
    let (offset, size) = (if ty.is_scalar() { offset } else { offset.pin() }, ty.bit_width() / 8);
    (0..ty.width()).map(|lane| array.index(offset.plus(lane * size).in_units(size))).collect()
}

impl Medium for FlatMemory {
    fn declare(&self, types: &mut Types, global: &Global) -> Type {
        match *self {
            Self::Scalars(scalar) => {
                let count = types.info(global.ty).size / types.info(scalar).size;
                types.array(scalar, Count::Fixed(count))
            }
            Self::Words(words) => words.declare(types, global),
        }
    }

    fn length<'b>(&self, _: Term<'b>) -> Term<'b> {
        unreachable!("workgroup memory has a fixed size")
    }

    fn load<'b>(&self, array: Term<'b>, offset: Offset<'b>, ty: Type) -> Term<'b> {
        match self {
            Self::Scalars(_) => {
                let parts: Vec<_> =
                    components(array, offset, ty).into_iter().map(Term::load).collect();
                if ty.is_scalar() { parts[0] } else { array.b.construct(ty, &parts) }
            }
            Self::Words(words) if ty.has(Scalar::Bool) => {
                words.load(array, offset, ty.with_scalar(Scalar::U32)).ne(0)
            }
            Self::Words(words) => words.load(array, offset, ty),
        }
    }

    fn store<'b>(&self, array: Term<'b>, offset: Offset<'b>, value: Term<'b>) {
        match self {
            Self::Scalars(_) => {
                let places = components(array, offset, value.ty);
                let value = if value.ty.is_scalar() { value } else { value.pin("value") };
                for (lane, place) in (0..).zip(places) {
                    array.b.assign(place, value.component(lane));
                }
            }
            Self::Words(words) if value.ty.has(Scalar::Bool) => {
                words.store(array, offset, value.convert(Scalar::U32))
            }
            Self::Words(words) => words.store(array, offset, value),
        }
    }
}
