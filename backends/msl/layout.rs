//! How Metal lays out each type, and what makes a buffer's layout the one that WGSL defines.
//!
//! The two agree but for three things: Metal's `float3` is as large as a `float4`, its `bool` is
//! one byte, and it has no `@size` or `@align`. So a structure that the host sees declares packed
//! vectors and padding where it must. Any other is declared plainly, and Metal places its members.

use crate::ast::{Global, Shader};
use crate::backends::text::ByType;
use crate::types::{
    AddressSpace, Contents, Member, Scalar, Type, TypeInfo, TypeKind, Types, round_up,
};

/// The layout of the types that a shader had when this was made.
pub struct MetalLayout {
    sharing: ByType<Sharing>,
    shares_packable_vectors: bool,
    extents: ByType<Extent>,
}

/// What the shader does with a type in memory that the host sees.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Sharing {
    #[default]
    Nothing,
    Reads,
    Writes,
}

/// `sizeof` and `alignof`.
#[derive(Clone, Copy, Default)]
struct Extent {
    size: u32,
    align: u32,
}

/// Whether Metal has a packed form of `ty` that is smaller than the plain one.
pub fn is_packable(ty: Type) -> bool {
    ty.is_vector() && ty.width() == 3 && !ty.has(Scalar::Bool)
}

impl MetalLayout {
    pub fn of(Shader { types, globals, .. }: &Shader) -> Self {
        let (sharing, extents) = (ByType::new(types), ByType::new(types));
        let mut layout = Self { sharing, shares_packable_vectors: false, extents };
        // Stages that are translated apart must agree on a payload, whatever else has its type.
        let is_shared =
            |it: &&Global| it.space.is_host_shared() || it.space == AddressSpace::TaskPayload;
        for global in globals.items().iter().filter(is_shared) {
            let used = if global.access.writes() { Sharing::Writes } else { Sharing::Reads };
            layout.share(global.ty, used);
        }
        for whole in types.interned().rev() {
            match layout.sharing.get(whole) {
                Sharing::Nothing => {}
                used => types.parts(whole).for_each(|part| layout.share(part, used)),
            }
        }
        for ty in types.interned() {
            layout.extents.set(ty, layout.measure(types, ty));
        }
        layout
    }

    fn share(&mut self, ty: Type, used: Sharing) {
        match ty.is_numeric() {
            true => self.shares_packable_vectors |= ty.width() == 3,
            false => self.sharing.set(ty, used.max(self.sharing.get(ty))),
        }
    }

    /// Whether the host sees any vector of three components, alone or as a column.
    pub fn shares_packable_vectors(&self) -> bool {
        self.shares_packable_vectors
    }

    /// The size of `ty` in Metal.
    pub fn size(&self, ty: Type) -> u32 {
        self.extent(ty).size
    }

    /// Whether a member is a packed vector: because what follows it is in its fourth component's
    /// place, or because a store must leave that place alone.
    pub fn is_packed(&self, types: &Types, structure: Type, index: u32) -> bool {
        let (members, index) = (types.members(structure), index as usize);
        let Member { ty, offset, .. } = members[index];
        let is_overlapped = |next: &Member| next.offset - offset < self.size(ty);
        is_packable(ty)
            && match self.sharing.get(structure) {
                Sharing::Nothing => false,
                Sharing::Reads => members.get(index + 1).is_some_and(is_overlapped),
                Sharing::Writes => true,
            }
    }

    pub fn may_need_padding(&self, types: &Types, structure: Type) -> bool {
        self.sharing.get(structure) != Sharing::Nothing
            && types.holds(structure, Contents::PADDING | Contents::BOOL)
    }

    /// The bytes to declare after a member, where alignment alone would leave too few.
    pub fn padding_after(&self, types: &Types, structure: Type, index: u32) -> Option<u32> {
        if !self.may_need_padding(types, structure) {
            return None;
        }
        let (members, whole) = (types.members(structure), types.info(structure));
        let Member { ty, offset, .. } = *members.get(index as usize)?;
        let is_packed = self.is_packed(types, structure, index);
        let end = offset + if is_packed { types.info(ty).size } else { self.size(ty) };
        let (wanted, align) = match members.get(index as usize + 1) {
            Some(next) => (next.offset, self.extent(next.ty).align),
            None if whole.has_fixed_size() => (whole.size, self.extent(structure).align),
            None => return None,
        };
        (round_up(end, align) < wanted).then(|| wanted - end)
    }

    fn extent(&self, ty: Type) -> Extent {
        let Some(scalar) = ty.scalar() else { return self.extents.get(ty) };
        let component = if scalar == Scalar::Bool { 1 } else { scalar.size() };
        let align = component * ty.width().next_power_of_two();
        Extent { size: align * ty.columns(), align }
    }

    /// The parts of `ty` have been measured.
    fn measure(&self, types: &Types, ty: Type) -> Extent {
        let TypeInfo { size, align, .. } = types.info(ty);
        match types.kind(ty) {
            TypeKind::Array { element, .. } => {
                let Extent { size, align } = self.extent(element);
                Extent { size: size.saturating_mul(types.part_count(ty).max(1)), align }
            }
            TypeKind::Struct(_) => {
                let place = |whole: Extent, member: &Member| {
                    let Extent { size, align } = self.extent(member.ty);
                    let end = round_up(whole.size, align).saturating_add(size);
                    Extent { size: end, align: whole.align.max(align) }
                };
                let plain = types.members(ty).iter().fold(Extent::default(), place);
                let is_exact = self.sharing.get(ty) != Sharing::Nothing;
                let size = if is_exact { size } else { round_up(plain.size, plain.align) };
                Extent { size, align: plain.align }
            }
            _ => Extent { size, align },
        }
    }
}
