//! Writes a lowered shader as MSL.

mod functions;
mod rays;
mod types;

use std::fmt::Write;

use super::intrinsics::MetalOp;
use super::reserved::RESERVED;
use super::{MetalDecisions, builtins};
use crate::ast::{Expr, ExprId, ExprKind, Exprs, KeptOverride, LocalId, Shader};
use crate::backends::OutputEntryPoint;
use crate::backends::text::{
    Brackets, Dialect, Precedence, Printer, SourceNaming, Spelling, TextNotation, Usage,
    numeric_names,
};
use crate::base::Extension;
use crate::options::MslVersion;
use crate::types::{Contents, Scalar, Type};

/// Fast math lets the optimiser assume that no NaN or infinity occurs. This mode does not.
const RESPECT_NANS: &str = "#ifdef __FAST_MATH__\n#pragma METAL fp math_mode(relaxed)\n#endif\n";

static NOTATION: TextNotation = TextNotation {
    reserved: &RESERVED,
    numeric_names: numeric_names!(types::numeric_name),
    has_c_arrays: false,
    splat: Brackets::Call,
    aggregate: Brackets::TypedList,
    has_const_locals: true,
    loop_variables_leak: false,
    discard: "discard_fragment();",
    rolled_loop: "",
    source_naming: SourceNaming::Quoted,
};

struct Metal<'m> {
    lowered: &'m MetalDecisions,
    /// Coherence is part of a pointer's type, so if one buffer has it, all do.
    is_coherent: bool,
}

/// The text, and its entry points without their slots.
pub(super) fn print(
    shader: &Shader,
    lowered: &MetalDecisions,
    version: MslVersion,
) -> (String, Vec<OutputEntryPoint>) {
    let usage = Usage::of(shader);
    let is_coherent = shader.globals.items().iter().any(|global| global.is_coherent);
    let metal = Metal { lowered, is_coherent };
    Printer::run(shader, &usage, &NOTATION, &metal, |p| {
        let pragma = if version >= MslVersion::V3_2 { RESPECT_NANS } else { "" };
        p.write_all(&["// Metal Shading Language ", version.into(), "\n", pragma]);
        p.write("#include <metal_stdlib>\nusing namespace metal;\n");
        if shader.extensions.contains(Extension::WgpuRayQuery)
            && usage.contents(&shader.types).contains(Contents::RAY_QUERY)
        {
            rays::parameters(p);
        }
        function_constants(p);
        types::structures(p, &metal);
        p.tables("constant");
        functions::functions(p, lowered);
        p.entry_points()
    })
}

/// A function constant cannot have an initializer, so a second constant supplies the default.
fn function_constants(p: &mut Printer) {
    for (index, &KeptOverride { id, ty, default, .. }) in p.shader.kept_overrides.iter().enumerate()
    {
        let name = p.names.overrides[index];
        p.write(if index == 0 { "\nconstant " } else { "constant " });
        p.declare(ty, name);
        p.write(" [[function_constant(");
        p.number(id);
        p.write(")]];\n");
        if let Some(default) = default {
            let chosen = p.namer.claim_after(name, "or_default");
            p.write("constant ");
            p.declare(ty, chosen);
            p.write(" = is_function_constant_defined(");
            p.name(name);
            p.write(") ? ");
            p.name(name);
            p.write(" : ");
            p.value(default);
            p.write(";\n");
            p.names.overrides[index] = chosen;
        }
    }
}

impl Dialect for Metal<'_> {
    fn type_name(&self, p: &mut Printer, ty: Type) {
        types::name(p, self, ty);
    }

    fn literal_suffix(&self, scalar: Scalar) -> &'static str {
        match scalar {
            Scalar::U32 => "u",
            Scalar::I64 => "l",
            Scalar::U64 => "ul",
            Scalar::F32 | Scalar::AbstractFloat => "f",
            Scalar::F16 => "h",
            Scalar::Bool | Scalar::I16 | Scalar::U16 | Scalar::I32 | Scalar::AbstractInt => "",
            Scalar::F64 => unreachable!("Metal has no `double`, so the shader was refused"),
        }
    }

    fn before_part(&self, p: &mut Printer, ty: Type, index: u32) {
        let (layout, types) = (&self.lowered.layout, &p.shader.types);
        if index > 0 && layout.padding_after(types, ty, index - 1).is_some() {
            p.write("{}, ");
        }
    }

    fn declare_memory(&self, p: &mut Printer, local: LocalId, value: ExprId) -> bool {
        match MetalOp::of(p.function.exprs[value].kind) {
            Some((MetalOp::ThreadgroupMemory, operands)) => {
                functions::threadgroup_memory(p, local, operands)
            }
            Some((MetalOp::Mutable, operands)) => {
                functions::declare(p, local);
                p.write(" = ");
                p.expr(p.function.exprs[operands][0]);
            }
            _ => return false,
        }
        true
    }

    fn zero(&self, ty: Type) -> Option<(Brackets, &'static str)> {
        match ty.scalar() {
            None => Some((Brackets::TypedList, "")),
            Some(_) if ty.is_vector() => None,
            // One scalar fills a matrix's diagonal, and the rest is zero.
            Some(Scalar::F16) => Some((Brackets::Call, "0.0h")),
            Some(Scalar::F32) => Some((Brackets::Call, "0.0f")),
            Some(_) => None,
        }
    }

    /// A call of the log, whose format must be a literal.
    fn write_own(&self, p: &mut Printer, expr: &Expr) {
        let (exprs, Some((MetalOp::Log, operands))) = (&p.function.exprs, MetalOp::of(expr.kind))
        else {
            unreachable!("nothing else has a spelling of its own")
        };
        let format = exprs.constant(exprs[operands][0]).expect("a format is a constant").as_int();
        p.write("metal::os_log_default.log_info(\"");
        for byte in p.shader.print_formats[format as usize].bytes() {
            match byte {
                b'\n' => p.write("\\n"),
                b'"' | b'\\' | b'?' | ..b' ' | 0x7f.. => _ = write!(p.out, "\\{byte:03o}"),
                _ => p.out.push(byte),
            }
        }
        p.write("\"");
        for &value in &exprs[operands][1..] {
            p.write(", ");
            p.expr(value);
        }
        p.write(")");
    }

    fn spell(&self, _: &Exprs, expr: &Expr) -> Spelling {
        match expr.kind {
            ExprKind::Builtin(builtin, _) => {
                builtins::spelling(builtin).map_or(Spelling::Usual, Spelling::Function)
            }
            ExprKind::Bitcast(_) => Spelling::Template(Precedence::Primary, "as_type<$T>($0)"),
            kind if let Some((op, _)) = MetalOp::of(kind) => op.spelling(),
            _ => Spelling::Usual,
        }
    }
}
