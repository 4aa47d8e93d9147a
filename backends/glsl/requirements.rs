//! Finds the extensions that a shader needs, or the first thing in it that its version cannot do.

use super::features::{self, GlslFeature};
use super::spelling::is_es_format;
use super::transform::has_location;
use crate::ast::{EntryPoint, Global, Shader};
use crate::backends::Needs;
use crate::backends::text::Usage;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{Device, GlslVersion};
use crate::types::{
    Access, AddressSpace, BuiltinValue, Contents, Dimension, EarlyDepthTest, Interpolation, Io,
    Sampling, Stage, TexelFormat, Texture, TextureClass, Type, TypeKind,
};

const HIGHEST_LOCATION: u32 = 4094;

/// What a type needs for what it holds.
static OF_CONTENTS: [(Contents, GlslFeature); 5] = [
    (Contents::INT16, features::INT16),
    (Contents::F16, features::F16),
    (Contents::F64, features::F64),
    (Contents::WIDE_ATOMIC, features::WIDE_ATOMICS),
    (Contents::INT64, features::INT64),
];

pub struct Requirements {
    pub version: GlslVersion,
    /// Each with a place that needs it.
    extensions: Vec<(&'static str, Option<Span>)>,
    refusal: Option<Problem>,
}

impl Requirements {
    pub fn new(version: GlslVersion) -> Self {
        Self { version, extensions: Vec::new(), refusal: None }
    }

    /// Notes that the code at `span` uses `feature`.
    pub fn require(&mut self, feature: &GlslFeature, span: impl Into<Option<Span>>) {
        match self.version.extensions_for(feature) {
            Some(extensions) => {
                let span = span.into();
                self.extensions.extend(extensions.iter().map(|&name| (name, span)))
            }
            None if self.refusal.is_none() => {
                self.refusal = Some(self.refuse(feature, span.into()))
            }
            None => {}
        }
    }

    /// Lists the extensions to enable.
    pub fn finish(self, device: &Device) -> Result<Needs, Problem> {
        let mut needs = self.refusal.map_or(Ok(Needs::default()), Err)?;
        for (name, span) in self.extensions {
            needs.add_extension(device, name, span)?;
        }
        Ok(needs)
    }

    fn refuse(&self, feature: &GlslFeature, span: Option<Span>) -> Problem {
        const AUTO: &str = "`--glsl-version auto` chooses for you";
        let message = format!("GLSL {} does not support {}", self.version, feature.name);
        let help = match (feature.es.lowest(), feature.desktop.lowest()) {
            (Some(es), Some(desktop)) => {
                format!("the lowest versions that do are {es}es and {desktop}; {AUTO}")
            }
            (_, Some(desktop)) => format!("the lowest version that does is {desktop}; {AUTO}"),
            _ => "no version of GLSL does".to_owned(),
        };
        Problem::error(ErrorCode::UnsupportedByTarget, span, message).help(help)
    }

    pub fn add_stage(&mut self, entry: &EntryPoint) {
        match entry.stage {
            Stage::Vertex | Stage::Fragment => {}
            Stage::Compute => self.require(&features::COMPUTE, entry.name.span()),
            Stage::Task | Stage::Mesh => unreachable!("GLSL output has no such stage"),
        }
        if entry.early_depth_test == Some(EarlyDepthTest::Force) {
            self.require(&features::EARLY_TESTS, entry.name.span());
        }
        if entry.subgroup_size.is_some() {
            self.require(&features::FIXED_SUBGROUP_SIZE, entry.name.span());
        }
    }

    /// Refuses the types that lowering must not meet unless the version has them.
    pub fn check_extended_types(&mut self, shader: &Shader) -> Result<(), Problem> {
        if let Some(span) = shader.uses(Contents::BINDING_ARRAY) {
            let message = "GLSL cannot express a `binding_array`";
            return Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message)
                .note("OpenGL has no separate samplers, and no index that differs by invocation")
                .help("SPIR-V, MSL and HLSL can"));
        }
        for (contents, feature) in [
            (Contents::INT16, features::INT16),
            (Contents::INT64, features::INT64),
            (Contents::F64, features::F64),
        ] {
            if self.version.extensions_for(&feature).is_none()
                && let Some(span) = shader.uses(contents)
            {
                return Err(self.refuse(&feature, Some(span)));
            }
        }
        Ok(())
    }

    /// Adds what the variables and types of a lowered shader need.
    pub fn add_declarations(&mut self, shader: &Shader, usage: &Usage) {
        let (types, version) = (&shader.types, self.version);
        for &id in &usage.globals {
            let Global { name, space, ty, io, .. } = shader.globals[id];
            let mut require = |feature: &GlslFeature| self.require(feature, name.span());
            if io.location.is_some_and(|location| location > HIGHEST_LOCATION)
                && has_location(version, &shader.globals[id], shader.entry_points[0].stage)
            {
                require(&features::HUGE_LOCATIONS);
            }
            match types.as_texture(ty) {
                Some(texture) => of_texture(texture, &mut require),
                None if space == AddressSpace::Storage => require(&features::STORAGE_BUFFERS),
                None if space == AddressSpace::Input && ty.is_wide() => {
                    require(&features::F64_ATTRIBUTES)
                }
                None => of_varying(version, io, &mut require),
            }
        }
        // The outermost type that needs a feature is one that the source mentions.
        let mut of_types = |feature, needs_it: &dyn Fn(Type) -> bool| {
            if let Some(ty) = usage.types().rfind(|&ty| needs_it(ty)) {
                let may_be_missing = !version.has(feature);
                self.require(
                    feature,
                    may_be_missing.then(|| first_use(shader, usage, ty)).flatten(),
                );
            }
        };
        let element = |ty| match types.kind(ty) {
            TypeKind::Array { element, .. } => Some(element),
            _ => None,
        };
        let held = usage.contents(types);
        for (contents, feature) in OF_CONTENTS.iter().filter(|(it, _)| held.contains(*it)) {
            of_types(feature, &|ty| types.holds(ty, *contents));
        }
        if held.contains(Contents::ARRAY) && !version.has(&features::NESTED_ARRAYS) {
            of_types(&features::NESTED_ARRAYS, &|ty| element(ty).and_then(element).is_some());
        }
    }
}

fn of_texture(texture: Texture, require: &mut impl FnMut(&GlslFeature)) {
    use TexelFormat::{R32Float, R32Sint, R32Uint};
    if texture.dimension == Dimension::Buffer {
        require(&features::TEXEL_BUFFERS);
    }
    if texture.multisampled {
        require(&features::MULTISAMPLED_TEXTURES);
    }
    if texture.dimension == Dimension::Cube && texture.arrayed {
        require(&features::CUBE_ARRAYS);
    }
    if let TextureClass::Storage(format, access) = texture.class {
        if format == TexelFormat::R64Uint {
            require(&features::WIDE_TEXELS);
        }
        if access == Access::Atomic {
            require(&features::TEXTURE_ATOMICS);
        }
        if !is_es_format(format) {
            require(&features::DESKTOP_FORMATS);
        }
        if access == Access::ReadWrite && !matches!(format, R32Float | R32Sint | R32Uint) {
            require(&features::READ_WRITE_FORMATS);
        }
        require(&features::STORAGE_TEXTURES);
    }
}

fn of_varying(version: GlslVersion, io: Io, require: &mut impl FnMut(&GlslFeature)) {
    use BuiltinValue::*;
    match io.builtin {
        Some(ClipDistances) if version == GlslVersion::Es300 => {
            require(&features::WEBGL_CLIP_DISTANCES)
        }
        Some(ClipDistances) => require(&features::CLIP_DISTANCES),
        Some(PrimitiveIndex) => require(&features::PRIMITIVE_INDEX),
        Some(SampleIndex | SampleMask) => require(&features::SAMPLE_VARIABLES),
        Some(SubgroupInvocationId | SubgroupSize | SubgroupId | NumSubgroups) => {
            require(&features::SUBGROUP_BASICS);
        }
        Some(VertexIndex | InstanceIndex | Position | PointSize | FrontFacing | FragDepth)
        | None => {}
        // These come with compute shaders.
        Some(
            LocalInvocationId | LocalInvocationIndex | GlobalInvocationId | GlobalInvocationIndex,
        )
        | Some(WorkgroupId | WorkgroupIndex | NumWorkgroups) => {}
        Some(ViewIndex) => require(&features::MULTIVIEW),
        Some(DrawIndex) if version == GlslVersion::Es300 => require(&features::WEBGL_DRAW_INDEX),
        Some(DrawIndex) => require(&features::DRAW_INDEX),
        Some(Barycentric | BarycentricNoPerspective) => require(&features::BARYCENTRICS),
        Some(MeshTaskSize | CullPrimitive | PointIndex | LineIndices | TriangleIndices)
        | Some(VertexCount | Vertices | PrimitiveCount | Primitives) => {
            unreachable!("GLSL output has no task or mesh shaders")
        }
    }
    if io.color.is_some() {
        require(&features::FRAMEBUFFER_FETCH);
    }
    if io.interpolation == Interpolation::PerVertex {
        require(&features::BARYCENTRICS);
    }
    if io.blend_src.is_some() {
        require(&features::DUAL_SOURCE);
    }
    if io.interpolation == Interpolation::Linear {
        require(&features::LINEAR_INTERPOLATION);
    }
    if io.sampling == Some(Sampling::Sample) {
        require(&features::SAMPLE_INTERPOLATION);
    }
}

/// A place in the source that has the type `ty`.
pub fn first_use(shader: &Shader, usage: &Usage, ty: Type) -> Option<Span> {
    let globals = usage.globals.iter().map(|&id| &shader.globals[id]);
    let members = usage.structures.iter().flat_map(|&whole| shader.types.members(whole));
    let functions = usage.functions.iter().map(|&id| &shader.functions[id]);
    let locals = functions.clone().flat_map(|function| function.locals.items());
    let declarations = (globals.map(|global| (global.ty, global.name.span())))
        .chain(members.map(|member| (member.ty, member.name.span())))
        .chain(locals.map(|local| (local.ty, local.name.span())));
    let exprs = functions.flat_map(|function| function.exprs.nodes.items());
    let mut uses = declarations.chain(exprs.map(|expr| (expr.ty, Some(expr.span))));
    uses.find_map(|(found, span)| span.filter(|_| found == ty))
}
