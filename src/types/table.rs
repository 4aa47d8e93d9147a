//! The table of types, each interned once with its memory layout and properties.

use bitflags::bitflags;

use super::{
    Access, AddressSpace, Io, Name, Pointer, RayStructure, Scalar, SubgroupMatrix, Texture, Type,
};
use crate::base::{Arena, Finder, Id, List};

pub type StructId = Id<Struct>;

/// What a [`Type`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Scalar(Scalar),
    Vector {
        width: u32,
        scalar: Scalar,
    },
    Matrix {
        columns: u32,
        rows: u32,
        scalar: Scalar,
    },
    /// Of an integer scalar of 32 or 64 bits, `f32` or `vec2<u32>`.
    Atomic(Type),
    Array {
        element: Type,
        count: Count,
    },
    Struct(StructId),
    /// Textures, samplers, acceleration structures or buffers that share one binding. Only a module's variable has this
    /// type, and all that code can do is to index it.
    BindingArray {
        element: Type,
        count: Count,
    },
    /// Opaque bytes: `buffer` and `buffer<N>`.
    Buffer(Count),
    Pointer(Pointer),
    Texture(Texture),
    Sampler {
        comparison: bool,
    },
    /// A value, but with no parts that code can reach.
    SubgroupMatrix(SubgroupMatrix),
    /// A handle.
    AccelerationStructure {
        vertex_return: bool,
    },
    /// Only a function's variable has this type, and all that code can do is to point to it.
    RayQuery {
        vertex_return: bool,
    },
}

/// The number of elements of an array, or of bytes of a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Count {
    Fixed(u32),
    /// By its index among the module's overrides. No backend meets one.
    Override(u32),
    Runtime,
}

#[derive(Clone, Copy, Debug)]
pub struct Struct {
    pub name: Name,
    pub members: List<Member>,
    /// Which builtin returns it, if the user did not declare it.
    pub predeclared: Option<Predeclared>,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub name: Name,
    pub ty: Type,
    pub offset: u32,
    /// The type's size, or `@size`.
    pub size: u32,
    /// The type's alignment, or `@align`.
    pub align: u32,
    pub io: Io,
}

/// The result structures of builtins, each for the type of the builtin's operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Predeclared {
    Frexp(Type),
    Modf(Type),
    CompareExchange(Type),
}

bitflags! {
    /// What a type is or holds, at any depth.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Contents: u32 {
        const ABSTRACT = 1 << 0;
        const BOOL = 1 << 1;
        const F16 = 1 << 2;
        const MATRIX = 1 << 3;
        const ARRAY = 1 << 4;
        const ATOMIC = 1 << 5;
        /// An atomic of eight bytes: `i64`, `u64` or `vec2<u32>`.
        const WIDE_ATOMIC = 1 << 6;
        const RUNTIME_SIZED = 1 << 7;
        const OVERRIDE_SIZED = 1 << 8;
        const BUFFER = 1 << 9;
        /// A texture, a sampler or an acceleration structure.
        const HANDLE = 1 << 10;
        /// A pointer, or nothing at all.
        const UNSTORABLE = 1 << 11;
        /// Bytes that belong to no component.
        const PADDING = 1 << 12;
        /// `i64` or `u64`, in an atomic too.
        const INT64 = 1 << 13;
        const F64 = 1 << 14;
        const BINDING_ARRAY = 1 << 15;
        /// `i16` or `u16`.
        const INT16 = 1 << 16;
        /// `atomic<vec2<u32>>`
        const PAIR_ATOMIC = 1 << 17;
        const FLOAT_ATOMIC = 1 << 18;
        const SUBGROUP_MATRIX = 1 << 19;
        const RAY_QUERY = 1 << 20;
    }
}

/// A type's layout and contents.
#[derive(Clone, Copy, Debug)]
pub struct TypeInfo {
    /// In bytes, saturating. An array whose count is not fixed is measured with one element.
    pub size: u32,
    pub align: u32,
    pub contents: Contents,
    /// How deeply composites nest in it.
    pub depth: u16,
    /// How many scalars it holds, saturating.
    pub scalars: u32,
}

impl TypeInfo {
    const fn leaf(size: u32, align: u32, contents: Contents) -> Self {
        Self { size, align, contents, depth: 0, scalars: 1 }
    }

    /// The distance between elements of an array of this type.
    pub fn stride(self) -> u32 {
        round_up(self.size, self.align)
    }

    /// A scalar, an atomic, a subgroup matrix or a composite.
    pub fn is_plain(self) -> bool {
        use Contents as C;
        let opaque = C::BUFFER | C::HANDLE | C::UNSTORABLE | C::BINDING_ARRAY | C::RAY_QUERY;
        !self.contents.intersects(opaque)
    }

    /// Whether the size is known when the module is created.
    pub fn has_fixed_size(self) -> bool {
        !self.contents.intersects(Contents::RUNTIME_SIZED | Contents::OVERRIDE_SIZED)
    }

    pub fn is_constructible(self) -> bool {
        self.is_plain() && self.has_fixed_size() && !self.contents.contains(Contents::ATOMIC)
    }

    pub fn is_host_shareable(self) -> bool {
        use Contents as C;
        let opaque =
            C::HANDLE | C::UNSTORABLE | C::BINDING_ARRAY | C::SUBGROUP_MATRIX | C::RAY_QUERY;
        !self.contents.intersects(C::BOOL | C::OVERRIDE_SIZED | opaque)
    }
}

/// The next multiple of `align`, which is a power of two, saturating.
pub fn round_up(value: u32, align: u32) -> u32 {
    debug_assert!(align.is_power_of_two());
    value.checked_add(align - 1).map_or(u32::MAX, |past| past & !(align - 1))
}

/// Every type of a program.
#[derive(Clone, Debug, Default)]
pub struct Types {
    interned: Vec<(TypeKind, TypeInfo)>,
    finder: Finder,
    structs: Arena<Struct>,
    members: Arena<Member>,
    predeclared: Vec<(Predeclared, Type)>,
    /// By [`RayStructure`], once it is used.
    ray_structures: [Option<Type>; 2],
}

impl Types {
    /// With room for these structures and their members, and for a few other types.
    pub fn with_capacity(structures: usize, members: usize) -> Self {
        Self {
            interned: Vec::with_capacity(structures + 6),
            structs: Arena::with_capacity(structures),
            members: Arena::with_capacity(members),
            ..Self::default()
        }
    }

    /// A copy with room for what passes usually add.
    pub fn clone_for_lowering(&self) -> Self {
        let mut interned = Vec::with_capacity(self.interned.len() + 4);
        interned.extend_from_slice(&self.interned);
        Self {
            interned,
            finder: self.finder.clone(),
            structs: self.structs.clone_with_room(2),
            members: self.members.clone_with_room(8),
            predeclared: self.predeclared.clone(),
            ray_structures: self.ray_structures,
        }
    }

    /// One more than the highest [`Type::index`].
    pub fn count(&self) -> usize {
        Type::FIRST_INTERNED + self.interned.len()
    }

    /// How many members all structures have together.
    pub fn member_count(&self) -> usize {
        self.members.len()
    }

    /// How many entries a copy of the table has.
    pub fn weight(&self) -> usize {
        self.interned.len() + self.members.len()
    }

    /// Every type that is not numeric or a sampler, each after its parts.
    pub fn interned(&self) -> impl DoubleEndedIterator<Item = Type> + use<> {
        (Type::FIRST_INTERNED..self.count()).map(Type::from_index)
    }

    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind {
        self.row(ty).0
    }

    #[inline]
    pub fn info(&self, ty: Type) -> TypeInfo {
        self.row(ty).1
    }

    #[inline]
    fn row(&self, ty: Type) -> &(TypeKind, TypeInfo) {
        match SPELLED_OUT.get(ty.index()) {
            Some(row) => row,
            None => &self.interned[ty.index() - Type::FIRST_INTERNED],
        }
    }

    /// Whether `ty` is or holds any of `contents`.
    #[inline]
    pub fn holds(&self, ty: Type, contents: Contents) -> bool {
        self.info(ty).contents.intersects(contents)
    }

    fn entry(&self, ty: Type) -> Option<&(TypeKind, TypeInfo)> {
        self.interned.get(ty.index().wrapping_sub(Type::FIRST_INTERNED))
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        match kind {
            TypeKind::Void => Type::VOID,
            TypeKind::Scalar(scalar) => Type::of(scalar),
            TypeKind::Vector { width, scalar } => Type::vector(width, scalar),
            TypeKind::Matrix { columns, rows, scalar } => Type::matrix(columns, rows, scalar),
            TypeKind::Sampler { comparison: false } => Type::SAMPLER,
            TypeKind::Sampler { comparison: true } => Type::COMPARISON_SAMPLER,
            _ => match self.finder.find(&kind, self.interned.len(), |at| &self.interned[at].0) {
                Some(position) => Type::from_index(Type::FIRST_INTERNED + position),
                None => self.add(kind),
            },
        }
    }

    fn add(&mut self, kind: TypeKind) -> Type {
        let info = match kind {
            TypeKind::Void
            | TypeKind::Scalar(_)
            | TypeKind::Vector { .. }
            | TypeKind::Matrix { .. }
            | TypeKind::Sampler { .. } => unreachable!("the handle of {kind:?} spells it out"),
            TypeKind::Atomic(inner) => {
                let TypeInfo { size, mut contents, .. } = self.info(inner);
                contents.set(Contents::WIDE_ATOMIC, size == 8);
                contents.set(Contents::PAIR_ATOMIC, inner.is_vector());
                contents.set(Contents::FLOAT_ATOMIC, inner.is_float());
                TypeInfo::leaf(size, size, contents | Contents::ATOMIC)
            }
            TypeKind::Array { element, count } => array_info(self.info(element), count),
            TypeKind::BindingArray { element, .. } => {
                let each = self.info(element);
                TypeInfo { contents: each.contents | Contents::BINDING_ARRAY, ..each }
            }
            TypeKind::Struct(id) => self.struct_info(self.members_of(id)),
            TypeKind::Buffer(count) => {
                let bytes = array_info(TypeInfo::leaf(1, 1, Contents::BUFFER), count);
                TypeInfo::leaf(bytes.size, 16, bytes.contents - Contents::ARRAY)
            }
            TypeKind::Pointer(_) => TypeInfo::leaf(0, 1, Contents::UNSTORABLE),
            TypeKind::Texture(_) | TypeKind::AccelerationStructure { .. } => {
                TypeInfo::leaf(0, 1, Contents::HANDLE)
            }
            // It is never in memory that has a layout, but arrays of it need a stride.
            TypeKind::SubgroupMatrix(matrix) => {
                let scalar = self.info(Type::of(matrix.component.scalar()));
                TypeInfo { contents: scalar.contents | Contents::SUBGROUP_MATRIX, ..scalar }
            }
            TypeKind::RayQuery { .. } => TypeInfo::leaf(0, 1, Contents::RAY_QUERY),
        };
        self.interned.push((kind, info));
        Type::from_index(self.count() - 1)
    }

    pub fn array(&mut self, element: Type, count: Count) -> Type {
        self.intern(TypeKind::Array { element, count })
    }

    /// The type of each resource that a variable of type `ty` binds, and their count if it is a
    /// binding array.
    pub fn bound(&self, ty: Type) -> (Type, Option<Count>) {
        match self.kind(ty) {
            TypeKind::BindingArray { element, count } => (element, Some(count)),
            _ => (ty, None),
        }
    }

    /// Whether `ty` is a handle, or a binding array of them with a count. These are values too.
    pub fn is_handle_value(&self, ty: Type) -> bool {
        self.holds(ty, Contents::HANDLE) && self.bound(ty).1 != Some(Count::Runtime)
    }

    pub fn pointer(&mut self, space: AddressSpace, access: Access, store: Type) -> Type {
        self.intern(TypeKind::Pointer(Pointer { space, access, store }))
    }

    /// A member with its type's own size and alignment, for [`Self::add_struct`] to place.
    #[inline]
    pub fn member(&self, name: impl Into<Name>, ty: Type) -> Member {
        let TypeInfo { size, align, .. } = self.info(ty);
        Member { name: name.into(), ty, offset: 0, size, align, io: Io::default() }
    }

    /// A new structure, whose members get their offsets from their sizes and alignments.
    pub fn add_struct(&mut self, name: Name, members: impl IntoIterator<Item = Member>) -> Type {
        let mut end = 0;
        let members = self.members.push_list(members.into_iter().map(|member| {
            let offset = round_up(end, member.align);
            end = offset.saturating_add(member.size);
            Member { offset, ..member }
        }));
        let id = self.structs.push(Struct { name, members, predeclared: None });
        self.add(TypeKind::Struct(id))
    }

    pub fn predeclared(&mut self, which: Predeclared) -> Type {
        if let Some(&(_, ty)) = self.predeclared.iter().find(|(known, _)| *known == which) {
            return ty;
        }
        let (name, members) = match which {
            Predeclared::Frexp(ty) => {
                let is_abstract = ty.has(Scalar::AbstractFloat);
                let exp = if is_abstract { Scalar::AbstractInt } else { Scalar::I32 };
                ("frexp_result", [("fract", ty), ("exp", ty.with_scalar(exp))])
            }
            Predeclared::Modf(ty) => ("modf_result", [("fract", ty), ("whole", ty)]),
            Predeclared::CompareExchange(ty) => {
                ("compare_exchange_result", [("old_value", ty), ("exchanged", Type::BOOL)])
            }
        };
        let id = Id::from_index(self.structs.len());
        let ty = self.add_struct(name.into(), members.map(|(name, ty)| self.member(name, ty)));
        self.structs[id].predeclared = Some(which);
        self.predeclared.push((which, ty));
        ty
    }

    pub fn ray_structure(&mut self, which: RayStructure) -> Type {
        if let Some(known) = self.ray_structures[which as usize] {
            return known;
        }
        let members = which.members().iter().map(|&(name, ty)| self.member(name, ty));
        let ty = self.add_struct(which.name().into(), members.collect::<Vec<_>>());
        *self.ray_structures[which as usize].insert(ty)
    }

    pub fn is_ray_structure(&self, ty: Type, which: RayStructure) -> bool {
        self.ray_structures[which as usize] == Some(ty)
    }

    /// What the builtins that give a triangle's vertices return.
    pub fn hit_vertices(&mut self) -> Type {
        self.array(Type::vector(3, Scalar::F32), Count::Fixed(3))
    }

    pub fn structure(&self, id: StructId) -> &Struct {
        &self.structs[id]
    }

    pub fn rename_structures(&mut self, rename: impl Fn(Name) -> Name) {
        self.structs.items_mut().iter_mut().for_each(|each| each.name = rename(each.name));
    }

    #[inline]
    pub fn members_of(&self, id: StructId) -> &[Member] {
        &self.members[self.structs[id].members]
    }

    pub fn member_io_mut(&mut self, id: StructId, position: usize) -> &mut Io {
        &mut self.members[self.structs[id].members.at(position)].io
    }

    /// The members of a structure; none for any other type.
    #[inline]
    pub fn members(&self, ty: Type) -> &[Member] {
        self.as_struct(ty).map_or(&[], |id| self.members_of(id))
    }

    #[inline]
    pub fn as_struct(&self, ty: Type) -> Option<StructId> {
        match self.entry(ty)? {
            &(TypeKind::Struct(id), _) => Some(id),
            _ => None,
        }
    }

    #[inline]
    pub fn as_pointer(&self, ty: Type) -> Option<Pointer> {
        match self.entry(ty)? {
            &(TypeKind::Pointer(pointer), _) => Some(pointer),
            _ => None,
        }
    }

    pub fn as_texture(&self, ty: Type) -> Option<Texture> {
        match self.entry(ty)? {
            &(TypeKind::Texture(texture), _) => Some(texture),
            _ => None,
        }
    }

    pub fn as_subgroup_matrix(&self, ty: Type) -> Option<SubgroupMatrix> {
        match self.entry(ty)? {
            &(TypeKind::SubgroupMatrix(matrix), _) => Some(matrix),
            _ => None,
        }
    }

    /// What indexing a vector, matrix, array or binding array gives, and how many there are.
    #[inline]
    pub fn elements(&self, ty: Type) -> Option<(Type, Count)> {
        match self.kind(ty) {
            TypeKind::Vector { width, .. } => Some((ty.component(), Count::Fixed(width))),
            TypeKind::Matrix { columns, .. } => Some((ty.column(), Count::Fixed(columns))),
            TypeKind::Array { element, count } | TypeKind::BindingArray { element, count } => {
                Some((element, count))
            }
            _ => None,
        }
    }

    /// The type of each member of a structure, or the one type of another composite's elements.
    pub fn parts(&self, ty: Type) -> impl Iterator<Item = Type> {
        let element = self.elements(ty).map(|(element, _)| element);
        self.members(ty).iter().map(|member| member.ty).chain(element)
    }

    /// How many members or elements a composite of fixed size has; 0 for any other type.
    pub fn part_count(&self, ty: Type) -> u32 {
        match self.elements(ty) {
            Some((_, Count::Fixed(count))) => count,
            _ => self.members(ty).len() as u32,
        }
    }

    /// The type of a composite's member or element.
    pub fn part(&self, ty: Type, index: u32) -> Type {
        match self.elements(ty) {
            Some((element, _)) => element,
            None => self.members(ty)[index as usize].ty,
        }
    }

    fn struct_info(&self, members: &[Member]) -> TypeInfo {
        let mut info = TypeInfo { scalars: 0, ..TypeInfo::leaf(0, 1, Contents::empty()) };
        let mut used = 0u32;
        for member in members {
            let inner = self.info(member.ty);
            info.size = member.offset.saturating_add(member.size);
            info.align = info.align.max(member.align);
            info.contents |= inner.contents;
            info.depth = info.depth.max(inner.depth.saturating_add(1));
            info.scalars = info.scalars.saturating_add(inner.scalars);
            used = used.saturating_add(inner.size);
        }
        info.size = info.stride();
        if used != info.size {
            info.contents |= Contents::PADDING;
        }
        info
    }
}

/// By handle, the types that need no entry in a table.
static SPELLED_OUT: [(TypeKind, TypeInfo); Type::FIRST_INTERNED] = {
    let handle = TypeInfo::leaf(0, 1, Contents::HANDLE);
    let mut rows = [(TypeKind::Void, TypeInfo::leaf(0, 1, Contents::UNSTORABLE)); _];
    rows[Type::SAMPLER.index()] = (TypeKind::Sampler { comparison: false }, handle);
    rows[Type::COMPARISON_SAMPLER.index()] = (TypeKind::Sampler { comparison: true }, handle);
    let mut ty = Type::from_index(0);
    while let Some(scalar) = ty.scalar() {
        let kind = match (ty.columns(), ty.width()) {
            (1, 1) => TypeKind::Scalar(scalar),
            (1, width) => TypeKind::Vector { width, scalar },
            (columns, rows) => TypeKind::Matrix { columns, rows, scalar },
        };
        rows[ty.index()] = (kind, numeric_info(ty.columns(), ty.width(), scalar));
        ty = Type::from_index(ty.index() + 1);
    }
    rows
};

const fn numeric_info(columns: u32, rows: u32, scalar: Scalar) -> TypeInfo {
    let of_scalar = match scalar {
        Scalar::Bool => Contents::BOOL,
        Scalar::F16 => Contents::F16,
        Scalar::I64 | Scalar::U64 => Contents::INT64,
        Scalar::F64 => Contents::F64,
        Scalar::I16 | Scalar::U16 => Contents::INT16,
        Scalar::AbstractInt | Scalar::AbstractFloat => Contents::ABSTRACT,
        _ => Contents::empty(),
    };
    let contents = of_scalar.union(match (columns, rows) {
        (1, _) => Contents::empty(),
        (_, 3) => Contents::MATRIX.union(Contents::PADDING),
        _ => Contents::MATRIX,
    });
    let align = scalar.size() * rows.next_power_of_two();
    let size = if columns > 1 { align * columns } else { scalar.size() * rows };
    let depth = (rows > 1) as u16 + (columns > 1) as u16;
    TypeInfo { size, align, contents, depth, scalars: columns * rows }
}

fn array_info(element: TypeInfo, count: Count) -> TypeInfo {
    let (count, sizing) = match count {
        Count::Fixed(count) => (count, Contents::empty()),
        Count::Override(_) => (1, Contents::OVERRIDE_SIZED),
        Count::Runtime => (1, Contents::RUNTIME_SIZED),
    };
    let mut contents = element.contents | sizing | Contents::ARRAY;
    if element.stride() != element.size {
        contents |= Contents::PADDING;
    }
    let size = element.stride().saturating_mul(count);
    let (depth, scalars) = (element.depth.saturating_add(1), element.scalars.saturating_mul(count));
    TypeInfo { size, align: element.align, contents, depth, scalars }
}
