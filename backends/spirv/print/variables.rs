//! Module-scope variables, and the decorations that bind them to the pipeline.

use spirv::{BuiltIn, Capability, Decoration, ImageFormat, MemorySemantics, Op, Word};

use super::module::UniversalLimit;
use super::types::image_format;
use super::{Declarations, UNDECLARED};
use crate::ast::{Global, GlobalId};
use crate::backends::spirv::layout::is_own_block;
use crate::base::Resource;
use crate::options::Workaround;
use crate::types::{
    Access, AddressSpace, BuiltinValue, Contents, Interpolation, Sampling, Texture, TextureClass,
    Type, Value,
};

impl Declarations<'_> {
    #[inline]
    pub(super) fn global(&mut self, id: GlobalId) -> Word {
        match self.globals[id.index()] {
            UNDECLARED => self.first_use_of_global(id),
            declared => declared,
        }
    }

    #[inline(never)]
    fn first_use_of_global(&mut self, id: GlobalId) -> Word {
        let (global, used_at) = (&self.shader.globals[id], self.module.requirements.span);
        self.module.allows(UniversalLimit::GLOBALS, id.index() + 1);
        self.module.requirements.span = global.name.span().unwrap_or(used_at);
        let declared = self.declare_global(global);
        (self.globals[id.index()], self.module.requirements.span) = (declared, used_at);
        declared
    }

    /// Whether a variable, or an element of a binding array, is the only member of a block.
    #[inline]
    pub(super) fn is_wrapped(&self, ty: Type, space: AddressSpace) -> bool {
        space.is_host_shared() && !is_own_block(&self.shader.types, ty)
    }

    fn declare_global(&mut self, global: &Global) -> Word {
        let (bound, count) = self.shader.types.bound(global.ty);
        let element = match global.added {
            Some(Resource::ColorInput { .. }) => self.input_attachment_type(bound),
            _ if self.is_wrapped(bound, global.space) => self.block_around(bound, global.space),
            _ => self.stored_type(bound, global.space),
        };
        let pointee = count.map_or(element, |count| self.descriptor_array(element, count));
        let ty = self.pointer_to(pointee, global.space);
        let initializer = match (global.space, global.initializer) {
            (AddressSpace::Private, value) => {
                Some(self.constant(value.unwrap_or(Value::zero(global.ty))))
            }
            (AddressSpace::Workgroup, Some(_)) => Some(self.null(pointee)),
            _ => None,
        };
        let id = self.module.new_id();
        let class = self.storage_class(global.space) as Word;
        self.module.declarations.emit_list(Op::Variable, [ty, id, class], initializer.as_slice());
        // A builtin's decoration names it better than its user did.
        if global.io.builtin.is_none() {
            let is_varying = matches!(global.space, AddressSpace::Input | AddressSpace::Output);
            if !(is_varying && self.shader.works_around(Workaround::VaryingNames)) {
                self.name(id, global.name);
            }
        }
        match global.space {
            AddressSpace::Input | AddressSpace::Output => self.decorate_varying(id, global),
            AddressSpace::Function
            | AddressSpace::Private
            | AddressSpace::Workgroup
            | AddressSpace::TaskPayload => {}
            AddressSpace::Uniform
            | AddressSpace::Storage
            | AddressSpace::Immediate
            | AddressSpace::Handle => self.decorate_resource(id, global),
        }
        id
    }

    fn decorate_resource(&mut self, id: Word, global: &Global) {
        if let Some(slot) = global.slot.filter(|_| global.space.is_resource()) {
            self.module.decorate(id, Decoration::DescriptorSet, &[slot.set.unwrap_or(0)]);
            self.module.decorate(id, Decoration::Binding, &[slot.index]);
        }
        if let Some(Resource::ColorInput { color }) = global.added {
            self.module.decorate(id, Decoration::InputAttachmentIndex, &[color]);
        }
        match self.storage_access(global) {
            Some((_, Access::Read)) => self.module.decorate(id, Decoration::NonWritable, &[]),
            Some((_, Access::Write)) => self.module.decorate(id, Decoration::NonReadable, &[]),
            _ => {}
        }
        if let Some(texture) = self.texture_of(global)
            && let TextureClass::Storage(format, access) = texture.class
            && image_format(format) == ImageFormat::Unknown
        {
            if access.reads() {
                self.module.require(Capability::StorageImageReadWithoutFormat);
            }
            if access.writes() {
                self.module.require(Capability::StorageImageWriteWithoutFormat);
            }
        }
        if self.shader.types.holds(global.ty, Contents::F16 | Contents::INT16) {
            self.module.require(match global.space {
                AddressSpace::Uniform => Capability::UniformAndStorageBuffer16BitAccess,
                AddressSpace::Immediate => Capability::StoragePushConstant16,
                AddressSpace::Storage => Capability::StorageBuffer16BitAccess,
                _ => unreachable!("only a buffer is a resource that holds 16-bit numbers"),
            });
        }
    }

    fn texture_of(&self, global: &Global) -> Option<Texture> {
        self.shader.types.as_texture(self.shader.types.bound(global.ty).0)
    }

    /// For a storage buffer or a storage texture, its kind of memory and its access mode.
    pub(super) fn storage_access(&self, global: &Global) -> Option<(MemorySemantics, Access)> {
        match self.texture_of(global).map(|texture| texture.class) {
            Some(TextureClass::Storage(_, access)) => Some((MemorySemantics::IMAGE_MEMORY, access)),
            _ => (global.space == AddressSpace::Storage)
                .then_some((MemorySemantics::UNIFORM_MEMORY, global.access)),
        }
    }

    fn decorate_varying(&mut self, id: Word, &Global { io, space, .. }: &Global) {
        let (module, has_meshes) = (&mut self.module, self.environment.has_meshes);
        if let Some(builtin) = io.builtin {
            let (builtin, capability) = builtin_variable(builtin, space, has_meshes);
            module.decorate(id, Decoration::BuiltIn, &[builtin as Word]);
            capability.into_iter().for_each(|capability| module.require(capability));
        }
        if let Some(location) = io.location {
            module.decorate(id, Decoration::Location, &[location]);
        }
        if let Some(source) = io.blend_src {
            module.decorate(id, Decoration::Index, &[source.into()]);
        }
        match io.interpolation {
            Interpolation::Perspective => {}
            Interpolation::Linear => module.decorate(id, Decoration::NoPerspective, &[]),
            Interpolation::Flat => module.decorate(id, Decoration::Flat, &[]),
            Interpolation::PerVertex => {
                module.require(Capability::FragmentBarycentricKHR);
                module.decorate(id, Decoration::PerVertexKHR, &[]);
            }
        }
        match io.sampling {
            Some(Sampling::Centroid) => module.decorate(id, Decoration::Centroid, &[]),
            Some(Sampling::Sample) => {
                module.require(Capability::SampleRateShading);
                module.decorate(id, Decoration::Sample, &[]);
            }
            Some(Sampling::Center | Sampling::First | Sampling::Either) | None => {}
        }
        if io.per_primitive {
            module.require(Capability::MeshShadingEXT);
            module.decorate(id, Decoration::PerPrimitiveEXT, &[]);
        }
        if io.invariant {
            module.decorate(id, Decoration::Invariant, &[]);
        }
    }
}

fn builtin_variable(
    builtin: BuiltinValue,
    space: AddressSpace,
    has_meshes: bool,
) -> (BuiltIn, Option<Capability>) {
    use BuiltinValue::*;

    let subgroups = Some(Capability::GroupNonUniform);
    let barycentrics = Some(Capability::FragmentBarycentricKHR);
    match builtin {
        VertexIndex => (BuiltIn::VertexIndex, None),
        InstanceIndex => (BuiltIn::InstanceIndex, None),
        Position if space == AddressSpace::Input => (BuiltIn::FragCoord, None),
        Position => (BuiltIn::Position, None),
        ClipDistances => (BuiltIn::ClipDistance, Some(Capability::ClipDistance)),
        PointSize => (BuiltIn::PointSize, None),
        FrontFacing => (BuiltIn::FrontFacing, None),
        FragDepth => (BuiltIn::FragDepth, None),
        PrimitiveIndex if has_meshes => (BuiltIn::PrimitiveId, Some(Capability::MeshShadingEXT)),
        PrimitiveIndex => (BuiltIn::PrimitiveId, Some(Capability::Geometry)),
        SampleIndex => (BuiltIn::SampleId, Some(Capability::SampleRateShading)),
        SampleMask => (BuiltIn::SampleMask, None),
        LocalInvocationId => (BuiltIn::LocalInvocationId, None),
        LocalInvocationIndex => (BuiltIn::LocalInvocationIndex, None),
        GlobalInvocationId => (BuiltIn::GlobalInvocationId, None),
        WorkgroupId => (BuiltIn::WorkgroupId, None),
        NumWorkgroups => (BuiltIn::NumWorkgroups, None),
        SubgroupInvocationId => (BuiltIn::SubgroupLocalInvocationId, subgroups),
        SubgroupSize => (BuiltIn::SubgroupSize, subgroups),
        SubgroupId => (BuiltIn::SubgroupId, subgroups),
        NumSubgroups => (BuiltIn::NumSubgroups, subgroups),
        ViewIndex => (BuiltIn::ViewIndex, Some(Capability::MultiView)),
        DrawIndex => (BuiltIn::DrawIndex, Some(Capability::DrawParameters)),
        Barycentric => (BuiltIn::BaryCoordKHR, barycentrics),
        BarycentricNoPerspective => (BuiltIn::BaryCoordNoPerspKHR, barycentrics),
        CullPrimitive => (BuiltIn::CullPrimitiveEXT, None),
        PointIndex => (BuiltIn::PrimitivePointIndicesEXT, None),
        LineIndices => (BuiltIn::PrimitiveLineIndicesEXT, None),
        TriangleIndices => (BuiltIn::PrimitiveTriangleIndicesEXT, None),
        GlobalInvocationIndex | WorkgroupIndex => unreachable!("linear indices are computed"),
        MeshTaskSize | VertexCount | Vertices | PrimitiveCount | Primitives => {
            unreachable!("instructions hand these over")
        }
    }
}
