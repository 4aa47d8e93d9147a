//! Finds the features that a pipeline needs of its device, and refuses one that the device lacks.
//!
//! As with WebGPU's static use, code that never runs still counts.

use crate::ast::{
    EntryPoint, Expr, ExprId, ExprKind, ExtendedFeature, Function, Global, Shader, StmtKind,
    Varying, walk_stmts,
};
use crate::base::{Arrange, Extension, Span};
use crate::builtins::{Builtin, Family};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::DeviceFeature::{self, *};
use crate::options::{DeviceFeatures, Options};
use crate::transform::{array_features, non_uniform_accesses};
use crate::types::{
    Access, AddressSpace, BuiltinValue, Contents, Dimension, Interpolation, Io, Sampling, Stage,
    TexelFormat, Texture, TextureClass, Type, TypeKind,
};

/// What a type needs for what it holds.
const OF_CONTENTS: [(Contents, DeviceFeature); 4] = [
    (Contents::F16, F16),
    (Contents::F64, Float64),
    (Contents::INT64, Int64),
    (Contents::WIDE_ATOMIC, Int64AtomicMinMax),
];

/// Without one of these, no type or expression needs a feature.
const REACHING_EXPRESSIONS: [Extension; 6] = [
    Extension::F16,
    Extension::Float64,
    Extension::Int64,
    Extension::AtomicVec2uMinMax,
    Extension::Subgroups,
    Extension::WgpuBindingArray,
];

pub fn check(shader: &Shader, options: &Options) -> Result<DeviceFeatures, Problem> {
    let mut available = options.device.features;
    if available.contains(Int64Atomics) {
        available.insert(Int64AtomicMinMax);
    }
    let mut survey = FeatureSurvey {
        shader,
        options,
        available,
        needed: DeviceFeatures::default(),
        seen: Contents::empty(),
        missing: None,
    };
    shader.entry_points.iter().for_each(|entry| survey.entry_point(entry));
    shader.globals.items().iter().for_each(|global| survey.global(global));
    if REACHING_EXPRESSIONS.iter().any(|&it| shader.extensions.contains(it)) {
        shader.functions.items().iter().for_each(|function| survey.function(function));
    }
    for (construct, span) in shader.extended_uses() {
        // What is pulled is no input of the pipeline's.
        if construct != ExtendedFeature::Float64VertexInputs || options.pull_vertices.is_none() {
            survey.need(of_construct(construct), span);
        }
    }
    let Some((feature, span)) = survey.missing else { return Ok(survey.needed) };
    let message = format!("this needs the feature `{}`, which the device lacks", feature.name());
    let problem = Problem::error(ErrorCode::MissingFeature, span, message);
    Err(match feature {
        NonUniformTextureArrays
        | NonUniformStorageTextureArrays
        | NonUniformUniformBufferArrays
        | NonUniformStorageBufferArrays => problem.help(
            "compute the index from constants, overrides, uniform buffers and immediate data alone",
        ),
        _ => problem,
    })
}

fn of_construct(construct: ExtendedFeature) -> DeviceFeature {
    use ExtendedFeature as E;
    match construct {
        E::MeshStages | E::PerPrimitiveInputs => MeshShaders,
        E::RayQueries => RayQueries,
        E::RayVertexReturn => RayVertexReturn,
        E::SubgroupMatrices => SubgroupMatrices,
        E::TexelBuffers => TexelBuffers,
        E::FramebufferFetch => FramebufferFetch,
        E::Int16 => Int16,
        E::ViewIndex => Multiview,
        E::DrawIndex => DrawIndex,
        E::EarlyDepthTest => EarlyDepthTest,
        E::Barycentrics => Barycentrics,
        E::PerVertexInputs => PerVertexInputs,
        E::SubgroupBarrier => SubgroupBarrier,
        E::VertexSubgroups => VertexSubgroups,
        E::WideSubgroupOperands => WideSubgroupOperands,
        E::Float32Atomics => Float32Atomics,
        E::WorkgroupInt64Atomics => Int64Atomics,
        E::CoherentBuffers => CoherentBuffers,
        E::VolatileBuffers => VolatileBuffers,
        E::Float64VertexInputs => Float64VertexInputs,
        E::DebugPrintf => DebugPrintf,
    }
}

struct FeatureSurvey<'a> {
    shader: &'a Shader,
    options: &'a Options,
    available: DeviceFeatures,
    needed: DeviceFeatures,
    /// What the types so far have held.
    seen: Contents,
    /// The first use of a feature that the device lacks.
    missing: Option<(DeviceFeature, Option<Span>)>,
}

impl FeatureSurvey<'_> {
    fn need(&mut self, feature: DeviceFeature, span: impl Into<Option<Span>>) {
        self.needed.insert(feature);
        if !self.available.contains(feature) {
            self.missing.get_or_insert((feature, span.into()));
        }
    }

    fn entry_point(&mut self, entry: &EntryPoint) {
        let Shader { types, functions, globals, .. } = self.shader;
        if entry.subgroup_size.is_some() {
            self.need(SubgroupSizeControl, entry.name.span());
        }
        let function = &functions[entry.function];
        for Varying { name, io, .. } in function.inputs(types).chain(function.outputs(types)) {
            self.varying(io, name.span().or(entry.name.span()));
        }
        if let Some(mesh) = entry.mesh {
            for member in [mesh.vertex, mesh.primitive].into_iter().flat_map(|it| types.members(it))
            {
                self.varying(member.io, member.name.span());
            }
        }

        if self.options.pull_vertices.is_some()
            && entry.stage == Stage::Vertex
            && let Some(attribute) = function.inputs(types).find(|it| it.io.location.is_some())
        {
            self.need(VertexStorage, attribute.name.span());
        }

        let (storage, writable_storage) = match entry.stage {
            Stage::Vertex => (VertexStorage, VertexWritableStorage),
            Stage::Fragment => (FragmentStorage, FragmentWritableStorage),
            Stage::Compute => return self.need(ComputeShaders, entry.name.span()),
            Stage::Task | Stage::Mesh => return,
        };
        for global in entry.globals.iter().map(|&id| &globals[id]) {
            let access = match global.space {
                AddressSpace::Storage => global.access,
                AddressSpace::Handle => match types.as_texture(types.bound(global.ty).0) {
                    Some(Texture { class: TextureClass::Storage(_, access), .. }) => access,
                    _ => continue,
                },
                _ => continue,
            };
            self.need(storage, global.name.span());
            if access.writes() {
                self.need(writable_storage, global.name.span());
            }
        }
    }

    fn varying(&mut self, io: Io, span: Option<Span>) {
        use BuiltinValue as B;
        match io.builtin {
            Some(B::SampleIndex) => self.need(SampleShading, span),
            Some(B::ClipDistances) => self.need(ClipDistances, span),
            Some(B::PointIndex) => self.need(MeshPoints, span),
            Some(B::PrimitiveIndex) => self.need(PrimitiveIndex, span),
            Some(B::SubgroupInvocationId | B::SubgroupSize | B::SubgroupId | B::NumSubgroups) => {
                self.need(Subgroups, span)
            }
            _ => {}
        }
        if io.sampling == Some(Sampling::Sample) {
            self.need(SampleShading, span);
        }
        if io.interpolation == Interpolation::Linear {
            self.need(LinearInterpolation, span);
        }
        if io.blend_src.is_some() {
            self.need(DualSourceBlending, span);
        }
    }

    fn global(&mut self, global: &Global) {
        let (types, span) = (&self.shader.types, global.name.span());
        let (resource, count) = types.bound(global.ty);
        if count.is_some() {
            self.need(array_features(types, global.space, global.ty).0, span);
        }
        match types.kind(resource) {
            TypeKind::Texture(texture) => self.texture(texture, span),
            TypeKind::Sampler { comparison: true } => self.need(ComparisonSamplers, span),
            _ => self.ty(resource, span),
        }
        if global.space == AddressSpace::Immediate {
            self.need(Immediates, span);
        }
    }

    fn texture(&mut self, texture: Texture, span: Option<Span>) {
        use TexelFormat::*;
        let feature = match texture.class {
            _ if texture.dimension == Dimension::Cube && texture.arrayed => CubeArrays,
            TextureClass::External => ExternalTextures,
            TextureClass::Storage(R64Uint, _) => Int64TextureAtomics,
            TextureClass::Storage(_, Access::Atomic) => TextureAtomics,
            TextureClass::Storage(Bgra8Unorm, _) if !self.options.bgra_as_rgba => Bgra8Storage,
            TextureClass::Storage(
                R16Unorm | R16Snorm | Rg16Unorm | Rg16Snorm | Rgba16Unorm | Rgba16Snorm,
                _,
            ) => Norm16StorageFormats,
            _ => return,
        };
        self.need(feature, span);
    }

    fn ty(&mut self, ty: Type, span: Option<Span>) {
        let new = self.shader.types.info(ty).contents - self.seen;
        if new.is_empty() {
            return;
        }
        self.seen |= new;
        for (_, feature) in OF_CONTENTS.into_iter().filter(|&(held, _)| new.contains(held)) {
            self.need(feature, span);
        }
    }

    fn function(&mut self, function: &Function) {
        let (shader, exprs) = (self.shader, &function.exprs);
        for local in function.locals.items() {
            self.ty(local.ty, local.name.span());
        }
        for &Expr { kind, ty, span } in exprs.nodes.items() {
            self.ty(ty, Some(span));
            if matches!(kind, ExprKind::Builtin(it, _) if it.row().family == Family::Subgroup)
                || matches!(kind, ExprKind::Function(_))
            {
                self.need(Subgroups, span);
            }
        }
        if self.seen.contains(Contents::WIDE_ATOMIC) {
            self.wide_atomics(function);
        }
        if shader.extensions.contains(Extension::WgpuBindingArray) {
            for access in non_uniform_accesses(shader, function) {
                self.need(access.feature, exprs[access.index].span);
            }
        }
    }

    /// Finds those that [`Int64AtomicMinMax`] does not cover.
    fn wide_atomics(&mut self, function: &Function) {
        let (types, exprs) = (&self.shader.types, &function.exprs);
        let mut unused: Vec<ExprId> = Vec::new();
        walk_stmts(&function.body, &mut |stmt| {
            if let StmtKind::Evaluate(call) = stmt.kind {
                unused.push(call);
            }
        });
        unused.arrange();
        function.walk_exprs(|id| {
            use Builtin::{AtomicMax, AtomicMin, AtomicStoreMax, AtomicStoreMin};
            let ExprKind::Builtin(builtin, args) = exprs[id].kind else { return };
            let is_wide = |&pointer: &ExprId| {
                let pointer = types.as_pointer(exprs[pointer].ty);
                pointer.is_some_and(|it| types.holds(it.store, Contents::WIDE_ATOMIC))
            };
            if builtin.row().family == Family::Atomic
                && exprs[args].first().is_some_and(is_wide)
                && !(matches!(builtin, AtomicMin | AtomicMax | AtomicStoreMin | AtomicStoreMax)
                    && unused.binary_search(&id).is_ok())
            {
                self.need(Int64Atomics, exprs[id].span);
            }
        });
    }
}
