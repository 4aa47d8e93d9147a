//! Writes a lowered shader as GLSL.

mod types;
mod variables;

use super::reserved::RESERVED;
use super::{GlslDecisions, GlslInterface, features, spelling};
use crate::ast::{EntryPoint, Expr, Exprs, FunctionId, Parameter, Shader};
use crate::backends::text::{
    Brackets, Dialect, Printer, SourceNaming, Spelling, TextNotation, Usage, WrittenPointers,
    numeric_names,
};
use crate::options::GlslVersion;
use crate::types::{EarlyDepthTest, Scalar, Stage, Type};

const BASE_INSTANCE: &str = "\
#ifdef GL_ARB_shader_draw_parameters
#extension GL_ARB_shader_draw_parameters : require
#define wgslc_base_instance gl_BaseInstanceARB
#else
#define wgslc_base_instance 0
#endif
";

static NOTATION: TextNotation = TextNotation {
    reserved: &RESERVED,
    numeric_names: numeric_names!(types::numeric_name),
    has_c_arrays: true,
    splat: Brackets::Call,
    aggregate: Brackets::Call,
    has_const_locals: false,
    loop_variables_leak: false,
    discard: "discard;",
    rolled_loop: "",
    source_naming: SourceNaming::Numbered,
};

struct Glsl<'l> {
    version: GlslVersion,
    lowered: &'l GlslDecisions,
}

/// The text, and the names by which the host binds what it declares.
pub fn print(
    shader: &Shader,
    usage: &Usage,
    lowered: &GlslDecisions,
    version: GlslVersion,
    extensions: &[String],
) -> (String, GlslInterface) {
    let (glsl, entry) = (&Glsl { version, lowered }, &shader.entry_points[0]);
    Printer::run(shader, usage, &NOTATION, glsl, |p| {
        p.names.functions[entry.function.index()] = p.namer.identifiers.add("main");
        header(p, glsl, entry, extensions);
        types::structures(p, glsl);
        p.tables("const");
        let interface = variables::declare_all(p, glsl, entry.stage);
        let written = WrittenPointers::of(shader, &usage.functions);
        usage.functions.iter().for_each(|&id| function(p, id, &written));
        interface
    })
}

fn header(p: &mut Printer, glsl: &Glsl, entry: &EntryPoint, extensions: &[String]) {
    let version = glsl.version;
    p.write("#version ");
    p.number(version.number());
    p.write(if version.is_es() { " es\n" } else { " core\n" });
    for extension in extensions {
        p.write_all(&["#extension ", extension, " : require\n"]);
    }
    match entry.stage {
        Stage::Vertex => {
            let is_unknown = !version.is_es() && !version.has(&features::BASE_INSTANCE);
            p.write_if(is_unknown && glsl.lowered.first_instance.is_some(), BASE_INSTANCE);
            if let Some(count) = glsl.lowered.view_count {
                p.write("\nlayout(num_views = ");
                p.number(count);
                p.write(") in;\n");
            }
        }
        // The other stages have these defaults already.
        Stage::Fragment => {
            p.write_if(version.is_es(), "\nprecision highp float;\nprecision highp int;\n");
            let is_early = entry.early_depth_test == Some(EarlyDepthTest::Force);
            p.write_if(is_early, "\nlayout(early_fragment_tests) in;\n");
        }
        Stage::Compute => {
            p.write("\nlayout(");
            p.separated(
                ["x", "y", "z"].into_iter().zip(entry.workgroup_size),
                |p, (axis, size)| {
                    p.write_all(&["local_size_", axis, " = "]);
                    p.number(size);
                },
            );
            p.write(") in;\n");
        }
        Stage::Task | Stage::Mesh => unreachable!("GLSL output has no such stage"),
    }
}

fn function(p: &mut Printer, id: FunctionId, written: &WrittenPointers) {
    p.function(id, |p, function| {
        p.ty(function.result);
        p.open_parameters(id);
        p.separated(&function.parameters, |p, &Parameter { local, .. }| {
            let (ty, name) = p.copied_parameter(local, written.contains(id, local));
            p.declare(ty, name);
        });
        p.write(")");
    });
}

impl Dialect for Glsl<'_> {
    fn type_name(&self, p: &mut Printer, ty: Type) {
        types::name(p, ty);
    }

    fn literal_suffix(&self, scalar: Scalar) -> &'static str {
        match scalar {
            Scalar::U32 => "u",
            Scalar::F16 => "hf",
            Scalar::F64 => "lf",
            Scalar::I64 => "l",
            Scalar::U64 => "ul",
            Scalar::Bool | Scalar::I16 | Scalar::U16 | Scalar::I32 | Scalar::F32 => "",
            Scalar::AbstractInt | Scalar::AbstractFloat => unreachable!("types are concrete"),
        }
    }

    fn zero(&self, ty: Type) -> Option<(Brackets, &'static str)> {
        let zero = if ty.has(Scalar::F16) { "0.0hf" } else { "0.0" };
        ty.is_matrix().then_some((Brackets::Call, zero))
    }

    fn spell(&self, exprs: &Exprs, expr: &Expr) -> Spelling {
        spelling::spell(self.version, exprs, expr)
    }
}
