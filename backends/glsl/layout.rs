//! The padding that gives a structure WGSL's layout in a std140 or std430 block.
//!
//! GLSL has no `@size` or `@align`, and `layout(offset)` is only for a block's own members, on
//! desktop. So where alignment alone would put a member too early, filler is declared before it.

use crate::ast::{Global, Shader};
use crate::base::Arena;
use crate::types::{AddressSpace, Contents, Scalar, Type, TypeInfo, Types, round_up};

const ROW: u32 = 16;
const WORD: u32 = 4;

/// Members that only take up room.
#[derive(Clone, Copy, PartialEq)]
pub struct Filler {
    /// The index of the member that it follows.
    pub after: usize,
    pub ty: Type,
    /// Above 1, it is an array.
    pub count: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Standard {
    Std140,
    Std430,
}

/// The layout of the types that a shader's buffers had when this was made.
#[derive(Default)]
pub struct BlockLayout {
    /// By type; empty if no type has filler.
    types: Vec<Padding>,
}

#[derive(Clone, Default)]
struct Padding {
    fillers: Vec<Filler>,
    /// Whether the type, or any part of it, has filler.
    is_within: bool,
    /// Whether the type, or any part of it, needs other filler in std140 than in std430.
    is_disputed: bool,
}

impl BlockLayout {
    pub fn of(Shader { types, globals, .. }: &Shader) -> Self {
        if !types.interned().any(|ty| has_layout_attributes(types, ty)) {
            return Self::default();
        }
        let [in_uniform, in_storage] = [AddressSpace::Uniform, AddressSpace::Storage]
            .map(|space| types_in(types, globals, space));
        let mut aligns = vec![0; types.count()];
        let mut padding = vec![Padding::default(); types.count()];
        for ty in types.interned() {
            let align = types.parts(ty).map(|part| natural_align(types, &aligns, part)).max();
            aligns[ty.index()] = align.unwrap_or(types.info(ty).align);
            let under = |rules, is_used: &[bool]| {
                is_used[ty.index()].then(|| fillers(types, &aligns, ty, rules))
            };
            let (std140, std430) =
                (under(Standard::Std140, &in_uniform), under(Standard::Std430, &in_storage));
            let differs =
                std140.as_ref().zip(std430.as_ref()).is_some_and(|(one, other)| one != other);
            let fillers = std430.or(std140).unwrap_or_default();
            let inner = || types.parts(ty).map(|part| &padding[part.index()]);
            padding[ty.index()] = Padding {
                is_within: !fillers.is_empty() || inner().any(|part| part.is_within),
                is_disputed: differs || inner().any(|part| part.is_disputed),
                fillers,
            };
        }
        Self { types: padding }
    }

    pub fn fillers(&self, structure: Type) -> &[Filler] {
        self.types.get(structure.index()).map_or(&[], |padding| &padding.fillers)
    }

    /// Whether `ty`, or any part of it, has filler.
    pub fn holds_filler(&self, ty: Type) -> bool {
        self.types.get(ty.index()).is_some_and(|padding| padding.is_within)
    }

    /// Whether a part of `ty` is in both kinds of block, and no one declaration suits both.
    pub fn is_disputed(&self, ty: Type) -> bool {
        self.types.get(ty.index()).is_some_and(|padding| padding.is_disputed)
    }
}

fn has_layout_attributes(types: &Types, ty: Type) -> bool {
    types.members(ty).iter().any(|member| {
        let TypeInfo { size, align, .. } = types.info(member.ty);
        (member.size, member.align) != (size, align)
    })
}

/// By type, whether a variable in `space` holds one.
fn types_in(types: &Types, globals: &Arena<Global>, space: AddressSpace) -> Vec<bool> {
    let mut is_held = vec![false; types.count()];
    for global in globals.items().iter().filter(|global| global.space == space) {
        is_held[global.ty.index()] = true;
    }
    for whole in types.interned().rev() {
        if is_held[whole.index()] {
            types.parts(whole).for_each(|part| is_held[part.index()] = true);
        }
    }
    is_held
}

/// The alignment in std430, which is WGSL's without any `@align`.
fn natural_align(types: &Types, aligns: &[u32], ty: Type) -> u32 {
    if ty.is_numeric() { types.info(ty).align } else { aligns[ty.index()] }
}

fn fillers(types: &Types, aligns: &[u32], structure: Type, rules: Standard) -> Vec<Filler> {
    let fills_rows = |ty: Type| rules == Standard::Std140 && !ty.is_scalar() && !ty.is_vector();
    let align_of = |ty| natural_align(types, aligns, ty).max(if fills_rows(ty) { ROW } else { 1 });
    let (members, whole) = (types.members(structure), types.info(structure));
    let mut fillers = Vec::new();
    for (after, member) in members.iter().enumerate() {
        let (wanted, align) = match members.get(after + 1) {
            Some(next) => (next.offset, align_of(next.ty)),
            None if whole.has_fixed_size() => (whole.size, align_of(structure)),
            None => break,
        };
        let mut end = member.offset + types.info(member.ty).size;
        if fills_rows(member.ty) {
            end = round_up(end, ROW);
        }
        while round_up(end, align) < wanted {
            let (ty, count) = next_filler(end, wanted - end, whole, rules);
            fillers.push(Filler { after, ty, count });
            end += types.info(ty).size * count;
        }
    }
    fillers
}

/// The type and count of filler for some of the `room` at `start`, in a structure whose alignment
/// must stay that of the `whole`.
fn next_filler(start: u32, room: u32, whole: TypeInfo, rules: Standard) -> (Type, u32) {
    // Filler must need no extension that the structure does not.
    let half =
        Type::of(if whole.contents.contains(Contents::F16) { Scalar::F16 } else { Scalar::U16 });
    let fits = |size| start.is_multiple_of(size) && room >= size;
    match rules {
        // Here every element of an array takes a row.
        Standard::Std140 if fits(ROW) => (Type::vector(4, Scalar::U32), room / ROW),
        Standard::Std140 if fits(WORD) => (Type::U32, 1),
        Standard::Std430 if whole.align < WORD => (half, room / Scalar::F16.size()),
        Standard::Std430 if fits(WORD) => (Type::U32, room / WORD),
        _ => (half, 1),
    }
}
