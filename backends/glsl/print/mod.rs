//! Writes a lowered shader as GLSL.

mod types;
mod variables;

use super::{GlslDecisions, features, reserved, spelling};
use crate::ast::{EntryPoint, Expr, FunctionId, Parameter, Shader};
use crate::backends::text::{self, Dialect, SourceNaming, Spelling, Usage, WrittenPointers};
use crate::options::GlslVersion;
use crate::types::{EarlyDepthTest, Scalar, Stage, Type};

type GlslPrinter<'a, 'l> = text::Printer<'a, Glsl<'l>>;

const BASE_INSTANCE: &str = "\
#ifdef GL_ARB_shader_draw_parameters
#extension GL_ARB_shader_draw_parameters : require
#define wgslc_base_instance gl_BaseInstanceARB
#else
#define wgslc_base_instance 0
#endif
";

struct Glsl<'l> {
    version: GlslVersion,
    lowered: &'l GlslDecisions,
}

/// The text, and for each of [`Usage::globals`] the name by which the host binds it, if it does.
pub fn print(
    shader: &Shader,
    usage: &Usage,
    lowered: &GlslDecisions,
    version: GlslVersion,
    extensions: &[String],
) -> (String, Vec<Option<String>>) {
    let mut p = GlslPrinter::new(shader, usage, Glsl { version, lowered });
    let entry = &shader.entry_points[0];
    p.names.functions[entry.function.index()] = "main".into();
    header(&mut p, entry, extensions);
    types::structures(&mut p);
    p.tables("const");
    let bound_names = variables::declare_all(&mut p, entry.stage);
    let written = WrittenPointers::of(shader, &usage.functions);
    usage.functions.iter().for_each(|&id| function(&mut p, id, &written));
    (p.out, bound_names)
}

fn header(p: &mut GlslPrinter, entry: &EntryPoint, extensions: &[String]) {
    let version = p.dialect.version;
    p.write("#version ");
    p.number(version.number());
    p.write(if version.is_es() { " es\n" } else { " core\n" });
    for extension in extensions {
        p.out.extend(["#extension ", extension, " : require\n"]);
    }
    match entry.stage {
        Stage::Vertex => {
            let is_unknown = !version.is_es() && !version.has(&features::BASE_INSTANCE);
            p.write_if(is_unknown && p.dialect.lowered.first_instance.is_some(), BASE_INSTANCE);
            if let Some(count) = p.dialect.lowered.view_count {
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
                    p.out.extend(["local_size_", axis, " = "]);
                    p.number(size);
                },
            );
            p.write(") in;\n");
        }
        Stage::Task | Stage::Mesh => unreachable!("GLSL output has no such stage"),
    }
}

fn function(p: &mut GlslPrinter, id: FunctionId, written: &WrittenPointers) {
    p.function(id, |p, function| {
        p.ty(function.result);
        p.out.extend([" ", &p.names.functions[id.index()], "("]);
        p.separated(&function.parameters, |p, &Parameter { local, .. }| {
            let (ty, name) = p.copied_parameter(local, written.contains(id, local));
            p.declare(ty, &name);
        });
        p.write(")");
    });
}

impl Dialect for Glsl<'_> {
    const SOURCE_NAMING: SourceNaming = SourceNaming::Numbered;

    fn is_reserved(name: &str) -> bool {
        reserved::is_reserved(name)
    }

    fn is_reserved_in_structures(name: &str) -> bool {
        reserved::is_keyword(name)
    }

    fn ty(p: &mut text::Printer<Self>, ty: Type) {
        types::declare(p, ty, None);
    }

    fn declare(p: &mut text::Printer<Self>, ty: Type, name: &str) {
        types::declare(p, ty, Some(name));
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

    fn zero(&self, ty: Type) -> Option<&'static str> {
        let short = if ty.has(Scalar::F16) { "$T(0.0hf)" } else { "$T(0.0)" };
        ty.is_matrix().then_some(short)
    }

    fn spell(p: &text::Printer<Self>, expr: &Expr) -> Spelling {
        spelling::spell(p.dialect.version, &p.function.exprs, expr)
    }
}
