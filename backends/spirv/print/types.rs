//! Type declarations.

use spirv::{Capability, Decoration, Dim, ImageFormat, Op, StorageClass, Word};

use super::module::UniversalLimit;
use super::{Declarations, UNDECLARED, WordList};
use crate::backends::spirv::layout::{TypeLayout, is_own_block};
use crate::types::{
    AddressSpace, Count, Dimension, Member, Pointer, Scalar, ScalarKind, StructId, TexelFormat,
    Texture, TextureClass, Type, TypeKind,
};

impl Declarations<'_> {
    /// The type of a value.
    #[inline]
    pub(super) fn ty(&mut self, ty: Type) -> Word {
        self.type_with(ty, self.layouts.of_values)
    }

    /// The type of what memory in `space` holds.
    pub(super) fn stored_type(&mut self, ty: Type, space: AddressSpace) -> Word {
        self.type_with(ty, self.layouts.in_space(space))
    }

    /// The layout of `ty` that values do not have.
    pub(super) fn other_layout(&mut self, ty: Type) -> Word {
        self.type_with(ty, self.layouts.other())
    }

    #[inline]
    fn type_with(&mut self, ty: Type, layout: TypeLayout) -> Word {
        match self.numeric_types.get(ty.index()) {
            Some(&id) if id != UNDECLARED => id,
            _ => self.other_type(ty, layout),
        }
    }

    /// A type that is not numeric, or is not declared yet.
    #[inline(never)]
    fn other_type(&mut self, ty: Type, layout: TypeLayout) -> Word {
        let Some(index) = ty.index().checked_sub(self.numeric_types.len()) else {
            self.numeric_types[ty.index()] = self.declare_type(ty, layout);
            return self.numeric_types[ty.index()];
        };
        if self.other_types[index][layout as usize] == UNDECLARED {
            let id = self.declare_type(ty, layout);
            match self.layouts.has_two_layouts(ty) {
                true => self.other_types[index][layout as usize] = id,
                false => self.other_types[index] = [id; 2],
            }
        }
        self.other_types[index][layout as usize]
    }

    pub(super) fn pointer_type(&mut self, store: Type, space: AddressSpace) -> Word {
        let pointee = self.stored_type(store, space);
        self.pointer_to(pointee, space)
    }

    pub(super) fn pointer_to(&mut self, pointee: Word, space: AddressSpace) -> Word {
        self.pointer_in(self.storage_class(space), pointee)
    }

    pub(super) fn storage_class(&self, space: AddressSpace) -> StorageClass {
        match space {
            AddressSpace::Function => StorageClass::Function,
            AddressSpace::Private => StorageClass::Private,
            AddressSpace::Workgroup => StorageClass::Workgroup,
            AddressSpace::Uniform => StorageClass::Uniform,
            AddressSpace::Storage if self.environment.has_buffer_blocks() => StorageClass::Uniform,
            AddressSpace::Storage => StorageClass::StorageBuffer,
            AddressSpace::Immediate => StorageClass::PushConstant,
            AddressSpace::Handle => StorageClass::UniformConstant,
            AddressSpace::Input => StorageClass::Input,
            AddressSpace::Output => StorageClass::Output,
            AddressSpace::TaskPayload => StorageClass::TaskPayloadWorkgroupEXT,
        }
    }

    fn pointer_in(&mut self, class: StorageClass, pointee: Word) -> Word {
        let class = class as Word;
        self.once((Op::TypePointer, class, pointee.into()), |module, id| {
            module.declarations.emit(Op::TypePointer, [id, class, pointee]);
        })
    }

    /// A block whose only member is the contents of a buffer.
    pub(super) fn block_around(&mut self, contents: Type, space: AddressSpace) -> Word {
        let (member, last_id) =
            (self.type_with(contents, TypeLayout::Explicit), self.module.last_id());
        let block = self.block_decoration(space);
        let id = self.once((Op::TypeStruct, member, block as u64), |module, id| {
            module.declarations.emit(Op::TypeStruct, [id, member]);
            module.decorate(id, block, &[]);
        });
        if id > last_id {
            self.lay_out([id, 0], &self.shader.types.member("contents", contents));
        }
        id
    }

    fn block_decoration(&self, space: AddressSpace) -> Decoration {
        match space {
            AddressSpace::Storage if self.environment.has_buffer_blocks() => {
                Decoration::BufferBlock
            }
            _ => Decoration::Block,
        }
    }

    /// The type of a pointer to one texel, which only an atomic instruction can use.
    pub(super) fn texel_pointer_type(&mut self, pointer: Type) -> Word {
        let texel = self.shader.types.as_pointer(pointer).expect("a pointer to a texel").store;
        if texel.is_wide() {
            self.module.require(Capability::Int64Atomics);
        }
        let pointee = self.ty(texel);
        self.pointer_in(StorageClass::Image, pointee)
    }

    pub(super) fn sampled_image_type(&mut self, texture: Type) -> Word {
        let image = self.ty(texture);
        self.once((Op::TypeSampledImage, image, 0), |module, id| {
            module.declarations.emit(Op::TypeSampledImage, [id, image]);
        })
    }

    /// The type of a function, from the types of its result and its parameters.
    pub(super) fn function_type(&mut self, signature: &[Word]) -> Word {
        if let &[result] = signature {
            return self.once((Op::TypeFunction, result, 0), |module, id| {
                module.declarations.emit(Op::TypeFunction, [id, result]);
            });
        }
        if let Some(&id) = self.signatures.get(signature) {
            return id;
        }
        self.module.allows(UniversalLimit::PARAMETERS, signature.len() - 1);
        let id = self.new_type(Op::TypeFunction, signature);
        self.signatures.insert(signature.to_vec(), id);
        id
    }

    pub(super) fn new_type(&mut self, op: Op, operands: &[Word]) -> Word {
        let id = self.module.new_id();
        self.module.declarations.emit_list(op, [id], operands);
        id
    }

    #[inline(never)]
    fn declare_type(&mut self, ty: Type, layout: TypeLayout) -> Word {
        match self.shader.types.kind(ty) {
            TypeKind::Void => self.new_type(Op::TypeVoid, &[]),
            TypeKind::Scalar(scalar) => self.declare_scalar(scalar),
            TypeKind::Vector { width, .. } => {
                let component = self.ty(ty.component());
                self.new_type(Op::TypeVector, &[component, width])
            }
            TypeKind::Matrix { columns, .. } => {
                let column = self.ty(ty.column());
                self.new_type(Op::TypeMatrix, &[column, columns])
            }
            TypeKind::Atomic(inner) if inner.is_vector() || inner.is_wide() => {
                self.module.require(Capability::Int64Atomics);
                self.ty(if inner.is_vector() { Type::of(Scalar::U64) } else { inner })
            }
            TypeKind::Atomic(inner) => self.ty(inner),
            TypeKind::Array { element, count } => self.declare_array(ty, element, count, layout),
            TypeKind::BindingArray { .. } => unreachable!("only a variable is a binding array"),
            TypeKind::Struct(id) => self.declare_struct(ty, id, layout),
            TypeKind::Pointer(Pointer { space, store, .. }) => self.pointer_type(store, space),
            TypeKind::Texture(texture) => self.declare_image(texture),
            TypeKind::Sampler { comparison: true } => self.ty(Type::SAMPLER),
            TypeKind::Sampler { comparison: false } => self.new_type(Op::TypeSampler, &[]),
            TypeKind::Buffer(_) => unreachable!("buffer views are lowered to arrays"),
            TypeKind::SubgroupMatrix(matrix) => self.declare_subgroup_matrix(matrix),
            TypeKind::AccelerationStructure { .. } => {
                self.ray_type(Op::TypeAccelerationStructureKHR)
            }
            TypeKind::RayQuery { .. } => self.ray_type(Op::TypeRayQueryKHR),
        }
    }

    fn declare_scalar(&mut self, scalar: Scalar) -> Word {
        match scalar {
            Scalar::F16 => self.module.require(Capability::Float16),
            Scalar::F64 => self.module.require(Capability::Float64),
            Scalar::I64 | Scalar::U64 => self.module.require(Capability::Int64),
            Scalar::Bool | Scalar::I32 | Scalar::U32 | Scalar::F32 => {}
            Scalar::AbstractInt | Scalar::AbstractFloat => unreachable!("types are concrete"),
            Scalar::I16 | Scalar::U16 => self.module.require(Capability::Int16),
        }
        let bits = scalar.size() * 8;
        match scalar.kind() {
            ScalarKind::Bool => self.new_type(Op::TypeBool, &[]),
            ScalarKind::Float => self.new_type(Op::TypeFloat, &[bits]),
            ScalarKind::Signed => self.new_type(Op::TypeInt, &[bits, 1]),
            ScalarKind::Unsigned => self.new_type(Op::TypeInt, &[bits, 0]),
        }
    }

    fn declare_array(&mut self, ty: Type, element: Type, count: Count, layout: TypeLayout) -> Word {
        let element_id = self.type_with(element, layout);
        let id = if let Count::Fixed(count) = count {
            let count = self.number(count);
            self.new_type(Op::TypeArray, &[element_id, count])
        } else {
            self.new_type(Op::TypeRuntimeArray, &[element_id])
        };
        if layout == TypeLayout::Explicit && self.layouts.is_in_buffer(ty) {
            let stride = self.shader.types.info(element).stride();
            self.module.decorate(id, Decoration::ArrayStride, &[stride]);
        }
        id
    }

    fn declare_struct(&mut self, ty: Type, structure: StructId, layout: TypeLayout) -> Word {
        let types = &self.shader.types;
        let members = types.members(ty);
        self.module.allows(UniversalLimit::MEMBERS, members.len());
        let mut member_types = WordList::new();
        members.iter().for_each(|member| member_types.push(self.type_with(member.ty, layout)));
        let id = self.new_type(Op::TypeStruct, &member_types);

        self.name(id, types.structure(structure).name);
        for (index, member) in (0..).zip(members) {
            self.name_with(Op::MemberName, &[id, index], member.name);
        }
        if layout == TypeLayout::Explicit && self.layouts.is_in_buffer(ty) {
            if is_own_block(types, ty) {
                self.module.decorate(id, self.block_decoration(AddressSpace::Storage), &[]);
            }
            (0..).zip(members).for_each(|(index, member)| self.lay_out([id, index], member));
        }
        id
    }

    fn lay_out(&mut self, target: [Word; 2], member: &Member) {
        let types = &self.shader.types;
        self.module.decorate_member(target, Decoration::Offset, &[member.offset]);
        let mut innermost = member.ty;
        while !innermost.is_numeric()
            && let Some((element, _)) = types.elements(innermost)
        {
            innermost = element;
        }
        if innermost.is_matrix() {
            let stride = types.info(innermost.column()).stride();
            self.module.decorate_member(target, Decoration::ColMajor, &[]);
            self.module.decorate_member(target, Decoration::MatrixStride, &[stride]);
        }
    }

    /// Vulkan ignores the depth operand, so it is always zero. WGSL types that differ only in
    /// that, or in their access mode, are one image type.
    fn declare_image(&mut self, texture: Texture) -> Word {
        let (sampled, format) = match texture.class {
            TextureClass::Storage(format, _) => (2, image_format(format)),
            TextureClass::Sampled(_) | TextureClass::Depth | TextureClass::External => {
                (1, ImageFormat::Unknown)
            }
        };
        let dimension = match texture.dimension {
            Dimension::D1 => Dim::Dim1D,
            Dimension::D2 => Dim::Dim2D,
            Dimension::D3 => Dim::Dim3D,
            Dimension::Cube => Dim::DimCube,
            Dimension::Buffer => Dim::DimBuffer,
        };
        image_capabilities(texture, format).for_each(|capability| self.module.require(capability));
        self.image_type(texture, dimension, sampled, format)
    }

    /// The type of a colour target that a fragment shader reads, which the AST has as a texture.
    pub(super) fn input_attachment_type(&mut self, ty: Type) -> Word {
        let texture = self.shader.types.as_texture(ty).expect("a texture stands for it");
        self.module.require(Capability::InputAttachment);
        self.image_type(texture, Dim::DimSubpassData, 2, ImageFormat::Unknown)
    }

    fn image_type(
        &mut self,
        texture: Texture,
        dimension: Dim,
        sampled: Word,
        format: ImageFormat,
    ) -> Word {
        let scalar = self.ty(Type::of(texture.scalar()));
        let (arrayed, multisampled) = (texture.arrayed.into(), texture.multisampled.into());
        let operands = [dimension as Word, 0, arrayed, multisampled, sampled, format as Word];
        let shape = operands.iter().rfold(0, |packed, operand| packed << 2 | operand);
        self.once((Op::TypeImage, scalar, shape.into()), |module, id| {
            module.declarations.emit_list(Op::TypeImage, [id, scalar], &operands);
        })
    }
}

fn image_capabilities(texture: Texture, format: ImageFormat) -> impl Iterator<Item = Capability> {
    use ImageFormat::*;

    let is_storage = matches!(texture.class, TextureClass::Storage(..));
    let is_basic_format = matches!(format, Unknown | Rgba32f | Rgba16f | R32f | Rgba8 | Rgba8Snorm)
        || matches!(format, Rgba32i | Rgba16i | Rgba8i | R32i)
        || matches!(format, Rgba32ui | Rgba16ui | Rgba8ui | R32ui);
    let for_shape = match texture.dimension {
        Dimension::D1 if is_storage => Some(Capability::Image1D),
        Dimension::D1 => Some(Capability::Sampled1D),
        Dimension::Cube if texture.arrayed => Some(Capability::SampledCubeArray),
        Dimension::D2 | Dimension::D3 | Dimension::Cube => None,
        Dimension::Buffer => Some(Capability::ImageBuffer),
    };
    let for_format = match format {
        R64ui => Some(Capability::Int64ImageEXT),
        _ => (!is_basic_format).then_some(Capability::StorageImageExtendedFormats),
    };
    for_shape.into_iter().chain(for_format)
}

pub fn image_format(format: TexelFormat) -> ImageFormat {
    use TexelFormat::*;

    match format {
        Rgba8Unorm => ImageFormat::Rgba8,
        Rgba8Snorm => ImageFormat::Rgba8Snorm,
        Rgba8Uint => ImageFormat::Rgba8ui,
        Rgba8Sint => ImageFormat::Rgba8i,
        Rgba16Unorm => ImageFormat::Rgba16,
        Rgba16Snorm => ImageFormat::Rgba16Snorm,
        Rgba16Uint => ImageFormat::Rgba16ui,
        Rgba16Sint => ImageFormat::Rgba16i,
        Rgba16Float => ImageFormat::Rgba16f,
        Rg8Unorm => ImageFormat::Rg8,
        Rg8Snorm => ImageFormat::Rg8Snorm,
        Rg8Uint => ImageFormat::Rg8ui,
        Rg8Sint => ImageFormat::Rg8i,
        Rg16Unorm => ImageFormat::Rg16,
        Rg16Snorm => ImageFormat::Rg16Snorm,
        Rg16Uint => ImageFormat::Rg16ui,
        Rg16Sint => ImageFormat::Rg16i,
        Rg16Float => ImageFormat::Rg16f,
        R32Uint => ImageFormat::R32ui,
        R32Sint => ImageFormat::R32i,
        R32Float => ImageFormat::R32f,
        Rg32Uint => ImageFormat::Rg32ui,
        Rg32Sint => ImageFormat::Rg32i,
        Rg32Float => ImageFormat::Rg32f,
        Rgba32Uint => ImageFormat::Rgba32ui,
        Rgba32Sint => ImageFormat::Rgba32i,
        Rgba32Float => ImageFormat::Rgba32f,
        // SPIR-V has no name for this order of channels; the image view supplies it.
        Bgra8Unorm => ImageFormat::Unknown,
        R8Unorm => ImageFormat::R8,
        R8Snorm => ImageFormat::R8Snorm,
        R8Uint => ImageFormat::R8ui,
        R8Sint => ImageFormat::R8i,
        R16Unorm => ImageFormat::R16,
        R16Snorm => ImageFormat::R16Snorm,
        R16Uint => ImageFormat::R16ui,
        R16Sint => ImageFormat::R16i,
        R16Float => ImageFormat::R16f,
        Rgb10a2Unorm => ImageFormat::Rgb10A2,
        Rgb10a2Uint => ImageFormat::Rgb10a2ui,
        Rg11b10Ufloat => ImageFormat::R11fG11fB10f,
        R64Uint => ImageFormat::R64ui,
    }
}
