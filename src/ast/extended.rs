//! What a shader uses of the extensions that not every target or device has.

use std::collections::BTreeMap;

use super::{Constructs, EntryPoint, Expr, ExprKind, Global, Shader};
use crate::base::{Extensions, Span};
use crate::builtins::{Builtin, Family};
use crate::types::{
    AddressSpace, BuiltinValue, Contents, Dimension, Interpolation, Io, Stage, Type, TypeKind,
};

/// A construct beyond standard WGSL, whichever extension it was spelt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum ExtendedFeature {
    MeshStages,
    PerPrimitiveInputs,
    RayQueries,
    RayVertexReturn,
    SubgroupMatrices,
    TexelBuffers,
    FramebufferFetch,
    Int16,
    ViewIndex,
    DrawIndex,
    EarlyDepthTest,
    Barycentrics,
    PerVertexInputs,
    SubgroupBarrier,
    VertexSubgroups,
    WideSubgroupOperands,
    Float32Atomics,
    WorkgroupInt64Atomics,
    CoherentBuffers,
    VolatileBuffers,
    Float64VertexInputs,
    DebugPrintf,
}

impl ExtendedFeature {
    /// What a message calls it, as in "MSL has no ...".
    pub fn noun(self) -> &'static str {
        match self {
            Self::MeshStages => "task or mesh shaders",
            Self::PerPrimitiveInputs => "per-primitive inputs",
            Self::RayQueries => "ray queries",
            Self::RayVertexReturn => "ray queries that return vertices",
            Self::SubgroupMatrices => "subgroup matrices",
            Self::TexelBuffers => "texel buffers",
            Self::FramebufferFetch => "`@color` inputs",
            Self::Int16 => "16-bit integers",
            Self::ViewIndex => "`view_index`",
            Self::DrawIndex => "`draw_index`",
            Self::EarlyDepthTest => "`@early_depth_test`",
            Self::Barycentrics => "barycentric coordinates",
            Self::PerVertexInputs => "per-vertex inputs",
            Self::SubgroupBarrier => "`subgroupBarrier`",
            Self::VertexSubgroups => "subgroup operations in vertex shaders",
            Self::WideSubgroupOperands => "subgroup operations on 64 bits",
            Self::Float32Atomics => "`atomic<f32>`",
            Self::WorkgroupInt64Atomics => "64-bit atomics in workgroup memory",
            Self::CoherentBuffers => "`@coherent` buffers",
            Self::VolatileBuffers => "`@volatile` buffers",
            Self::Float64VertexInputs => "vertex inputs of `f64`",
            Self::DebugPrintf => "`debugPrintf`",
        }
    }
}

/// Each feature that a shader uses, with one place that does.
pub type ExtendedUses = BTreeMap<ExtendedFeature, Span>;

impl Shader {
    /// Costs nothing for standard WGSL. Unreachable code counts. Backends ask before they lower.
    pub fn extended_uses(&self) -> ExtendedUses {
        let mut survey = ExtendedSurvey { shader: self, uses: ExtendedUses::new() };
        if !self.extensions.among(Extensions::NONSTANDARD).is_empty() {
            self.entry_points.iter().for_each(|entry| survey.entry_point(entry));
            self.globals.items().iter().for_each(|global| survey.global(global));
            for function in self.functions.items() {
                function.locals.items().iter().for_each(|it| survey.ty(it.ty, it.name.span()));
                function.exprs.nodes.items().iter().for_each(|expr| survey.expr(expr));
            }
        }
        survey.uses
    }
}

struct ExtendedSurvey<'a> {
    shader: &'a Shader,
    uses: ExtendedUses,
}

impl ExtendedSurvey<'_> {
    fn note(&mut self, is_used: bool, feature: ExtendedFeature, span: Option<Span>) {
        if is_used {
            self.uses.entry(feature).or_insert(span.unwrap_or_default());
        }
    }

    fn entry_point(&mut self, entry: &EntryPoint) {
        use ExtendedFeature::*;
        let (shader, span) = (self.shader, entry.name.span());
        let function = &shader.functions[entry.function];
        let is_collective = function.constructs.contains(Constructs::COLLECTIVE);
        self.note(matches!(entry.stage, Stage::Task | Stage::Mesh), MeshStages, span);
        self.note(entry.stage == Stage::Vertex && is_collective, VertexSubgroups, span);
        self.note(entry.early_depth_test.is_some(), EarlyDepthTest, span);
        self.ty(function.result, span);
        for parameter in &function.parameters {
            let whole = function.locals[parameter.local];
            self.input(whole.ty, parameter.io, whole.name.span());
            for member in shader.types.members(whole.ty) {
                self.input(member.ty, member.io, member.name.span());
            }
        }
    }

    fn input(&mut self, ty: Type, io: Io, span: Option<Span>) {
        use ExtendedFeature::*;
        let is = |builtin| io.builtin == Some(builtin);
        self.note(is(BuiltinValue::ViewIndex), ViewIndex, span);
        self.note(is(BuiltinValue::DrawIndex), DrawIndex, span);
        self.note(is(BuiltinValue::Barycentric), Barycentrics, span);
        self.note(is(BuiltinValue::BarycentricNoPerspective), Barycentrics, span);
        self.note(io.interpolation == Interpolation::PerVertex, PerVertexInputs, span);
        self.note(io.per_primitive, PerPrimitiveInputs, span);
        self.note(io.color.is_some(), FramebufferFetch, span);
        self.note(ty.is_wide(), Float64VertexInputs, span);
    }

    fn global(&mut self, global: &Global) {
        use ExtendedFeature::*;
        let (types, span) = (&self.shader.types, global.name.span());
        let is_shared = matches!(global.space, AddressSpace::Workgroup | AddressSpace::TaskPayload);
        let has_wide_atomics = types.holds(global.ty, Contents::WIDE_ATOMIC);
        self.note(is_shared && has_wide_atomics, WorkgroupInt64Atomics, span);
        self.note(global.is_coherent, CoherentBuffers, span);
        self.note(global.is_volatile, VolatileBuffers, span);
        self.ty(types.bound(global.ty).0, span);
    }

    fn expr(&mut self, expr: &Expr) {
        use ExtendedFeature::*;
        let span = Some(expr.span);
        self.ty(expr.ty, span);
        if let ExprKind::Builtin(builtin, _) = expr.kind {
            let is_wide = expr.ty.is_wide() && builtin != Builtin::SaturatedCooperation;
            self.note(
                is_wide && builtin.row().family == Family::Subgroup,
                WideSubgroupOperands,
                span,
            );
            self.note(builtin == Builtin::SubgroupBarrier, SubgroupBarrier, span);
            self.note(builtin == Builtin::DebugPrintf, DebugPrintf, span);
        }
    }

    fn ty(&mut self, ty: Type, span: Option<Span>) {
        use ExtendedFeature::*;
        let types = &self.shader.types;
        let contents = types.info(ty).contents;
        self.note(contents.contains(Contents::INT16), Int16, span);
        self.note(contents.contains(Contents::FLOAT_ATOMIC), Float32Atomics, span);
        self.note(contents.contains(Contents::SUBGROUP_MATRIX), SubgroupMatrices, span);
        match types.kind(ty) {
            TypeKind::Texture(it) => {
                self.note(it.dimension == Dimension::Buffer, TexelBuffers, span)
            }
            TypeKind::AccelerationStructure { .. } => self.note(true, RayQueries, span),
            TypeKind::RayQuery { vertex_return } => {
                self.note(true, RayQueries, span);
                self.note(vertex_return, RayVertexReturn, span);
            }
            _ => {}
        }
    }
}
