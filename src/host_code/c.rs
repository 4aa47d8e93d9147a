//! Host code as a header that C11 and C++ take.

use super::HEADING;
use super::constants::ValueSpelling;
use super::facts::{self, Described, HostFact};
use super::names::{HostScope, is_among};
use super::shape::{HostLeaf, HostShape, Spacing, decimal};
use super::structure::{FieldContent, HostField, HostStruct, HostStructs};
use crate::budget::Budget;
use crate::reflect::{ConstantValue, Reflection, Scalar};

/// The keywords of C and C++ that WGSL does not reserve too, and the types and macros of common
/// headers. Nothing can have these names.
const KEYWORDS: &str = "and and_eq bitand bitor bool char char16_t char32_t char8_t compl double \
    float int long not not_eq or or_eq private short signed typeof_unqual unsigned void wchar_t xor \
    xor_eq _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Generic _Imaginary _Noreturn _Pragma \
    _Static_assert _Thread_local int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t \
    intptr_t uintptr_t ptrdiff_t size_t wgslc_half errno linux offsetof stderr stdin stdout unix \
    EOF INFINITY NAN M_E M_LN2 M_PI M_PI_2 M_PI_4 M_1_PI M_2_PI M_SQRT2 M_SQRT1_2 FLT_EPSILON";
/// The `_MIN` and `_MAX` of each are macros.
const LIMITS: &str = "CHAR DBL FLT INT INT8 INT16 INT32 INT64 INTMAX INTPTR LONG PTRDIFF RAND SHRT \
    SIZE UINT UINT8 UINT16 UINT32 UINT64 UINTMAX UINTPTR ULONG USHRT WCHAR WINT";
/// What a program or common headers declare. A member can have these names.
const DECLARED: &str = "abs acos asin atan ceil clock cos div exit exp FILE floor free gamma index j0 \
    j1 jn log main memcpy pow rand random remove round signal sin sqrt strlen tan time uint ulong \
    ushort y0 y1 yn wgslc_half_from_float wgslc_vertex_attribute wgslc_vertex_buffer";

fn is_keyword(name: &str) -> bool {
    let limited = name.strip_suffix("_MAX").or(name.strip_suffix("_MIN"));
    is_among(KEYWORDS, name) || limited.is_some_and(|it| is_among(LIMITS, it))
}

pub fn write(reflection: &Reflection, prefix: &str, budget: &Budget) -> String {
    let structs = HostStructs::of(reflection, is_keyword);
    let own = structs.all.iter().map(|it| &it.info.name);
    let own = own.chain(reflection.constants.iter().map(|it| &it.name));
    let is_taken = |name: &str| is_keyword(name) || is_among(DECLARED, name);
    let scope = HostScope::new(is_taken, own.map(|name| format!("{prefix}{name}")));
    let mut c = HeaderWriter { prefix, scope, text: String::new(), has_buffers: false };

    structs.all.iter().for_each(|structure| c.definition(structure));
    let constants = structs.constants(reflection, &CValues, budget);
    for (name, shape, value) in &constants {
        c.constant(&c.own(name), shape, value);
    }
    for item in facts::sections(reflection).iter().flat_map(|(_, section)| section) {
        c.described(item);
    }

    let has_halves = structs.all.iter().any(|it| it.has(Scalar::F16))
        || constants.iter().any(|(_, shape, _)| shape.leaf == HostLeaf::Number(Scalar::F16));
    let parts = [
        Some(
            "#include <assert.h>\n#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n",
        ),
        c.text.contains("INFINITY").then_some("#include <math.h>\n"),
        has_halves.then_some(include_str!("support/half.h")),
        c.has_buffers.then_some(include_str!("support/vertex_buffer.h")),
        Some(c.text.trim()),
    ];
    let body = parts.into_iter().flatten().collect::<Vec<_>>().join("\n");
    // Shaders in different folders may have one name, so the guard comes from the text. It is FNV-1a.
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let guard = format!("WGSLC_{:016X}_H", body.bytes().fold(0xcbf2_9ce4_8422_2325, step));
    format!("{HEADING}\n#ifndef {guard}\n#define {guard}\n\n{body}\n\n#endif\n")
}

struct HeaderWriter<'a> {
    prefix: &'a str,
    scope: HostScope,
    text: String,
    has_buffers: bool,
}

impl HeaderWriter<'_> {
    fn own(&self, name: &str) -> String {
        self.scope.own(&format!("{}{name}", self.prefix))
    }

    fn declarator(&self, name: &str, shape: &HostShape, spacing: Spacing) -> String {
        let ty = match shape.leaf {
            // In C++, a member can have the name of its type only if that is written with its tag.
            HostLeaf::Struct(name) => format!("struct {}", self.own(name)),
            HostLeaf::Number(scalar) => number_type(scalar).to_owned(),
        };
        let lengths: String =
            shape.lengths(spacing, 1).iter().map(|it| format!("[{it}]")).collect();
        format!("{ty} {name}{lengths}")
    }

    fn definition(&mut self, structure: &HostStruct) {
        let (name, size) = (self.own(&structure.info.name), structure.info.size);
        put!(self.text, "typedef struct {name} {{");
        for field in &structure.fields {
            let declarator = match &field.content {
                FieldContent::Member(_, shape) => {
                    self.declarator(&field.name, shape, Spacing::Stored)
                }
                FieldContent::Padding(bytes) => format!("uint8_t {}[{bytes}]", field.name),
            };
            let is_tail =
                matches!(&field.content, FieldContent::Member(_, it) if it.is_runtime_sized());
            put!(
                self.text,
                "  {declarator};{}",
                if is_tail { " /* And as many more as the buffer holds. */" } else { "" }
            );
        }
        put!(self.text, "}} {name};");
        let says = "\"the layout is not the shader's\"";
        for (field, member, _) in structure.members() {
            put!(
                self.text,
                "static_assert(offsetof({name}, {field}) == {}, {says});",
                member.offset
            );
        }
        let Some((member, _)) = structure.tail() else {
            return put!(self.text, "static_assert(sizeof({name}) == {size}, {says});\n");
        };
        let (field, stride) =
            (&structure.fields[structure.fields.len() - 1].name, member.strides[0]);
        put!(self.text, "static_assert(sizeof((({name} *)0)->{field}[0]) == {stride}, {says});\n");
        put!(self.text, "/* The bytes of a buffer that has this many elements. */");
        put!(
            self.text,
            "static inline size_t {}(size_t count_) {{",
            self.scope.add(&format!("{name}_size_for"))
        );
        put!(self.text, "  size_t size_ = ({} + count_ * {stride} + 3) / 4 * 4;", member.offset);
        put!(self.text, "  return size_ < {size} ? {size} : size_;\n}}\n");
    }

    /// In C, only an enumerator can give the length of an array.
    fn constant(&mut self, name: &str, shape: &HostShape, value: &str) {
        match value.trim_end_matches('u').parse::<i32>() {
            Ok(integer) => put!(self.text, "enum {{ {name} = {integer} }};"),
            Err(_) => {
                let declarator = self.declarator(name, shape, Spacing::Tight);
                put!(self.text, "static const {declarator} = {value};");
            }
        }
    }

    fn described(&mut self, item: &Described) {
        self.text.push('\n');
        let stem = format!("{}{}", self.prefix, item.name).to_uppercase();
        for (fact_name, fact) in &item.facts {
            let name = self.scope.add(&format!("{stem}_{}", fact_name.to_uppercase()));
            match fact {
                HostFact::Number(number) => {
                    let shape = HostShape {
                        leaf: HostLeaf::Number(Scalar::U32),
                        arrays: Vec::new(),
                        columns: 1,
                        rows: 1,
                    };
                    self.constant(&name, &shape, &format!("{number}u"));
                }
                HostFact::Text(text) => put!(self.text, "static const char {name}[] = \"{text}\";"),
                HostFact::Extent([x, y, z]) => {
                    put!(self.text, "static const uint32_t {name}[3] = {{{x}, {y}, {z}}};")
                }
                HostFact::VertexBuffers(buffers) => {
                    self.has_buffers = true;
                    let mut list = String::new();
                    for (index, (structure, layout)) in buffers.iter().enumerate() {
                        let attributes = self.scope.add(&format!("{stem}_ATTRIBUTES_{index}"));
                        put!(self.text, "static const wgslc_vertex_attribute {attributes}[] = {{");
                        for it in &layout.attributes {
                            put!(
                                self.text,
                                "  {{{}, {}, {:?}}},",
                                it.shader_location,
                                it.offset,
                                it.format.name()
                            );
                        }
                        put!(self.text, "}};");
                        let of =
                            structure.map(|name| format!(" /* Of {name}. */")).unwrap_or_default();
                        put!(
                            list,
                            "  {{{}, {}, {attributes}}},{of}",
                            layout.array_stride,
                            layout.attributes.len()
                        );
                    }
                    put!(
                        self.text,
                        "static const wgslc_vertex_buffer {name}[{}] = {{\n{list}}};",
                        buffers.len()
                    );
                }
            }
        }
    }
}

fn number_type(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::I16 => "int16_t",
        Scalar::U16 => "uint16_t",
        Scalar::I32 | Scalar::AbstractInt => "int32_t",
        Scalar::U32 => "uint32_t",
        Scalar::I64 => "int64_t",
        Scalar::U64 => "uint64_t",
        Scalar::F16 => "wgslc_half",
        Scalar::F32 | Scalar::AbstractFloat => "float",
        Scalar::F64 => "double",
    }
}

struct CValues;

impl ValueSpelling for CValues {
    const MEMBER_SPACING: Spacing = Spacing::Stored;

    fn number(&self, value: &ConstantValue, scalar: Scalar) -> String {
        match *value {
            ConstantValue::Bool(truth) => truth.to_string(),
            ConstantValue::Integer(integer) if integer == i64::MIN.into() => "INT64_MIN".to_owned(),
            ConstantValue::Integer(integer) if scalar.is_unsigned_integer() => {
                format!("{integer}u")
            }
            ConstantValue::Integer(integer) => integer.to_string(),
            ConstantValue::Float(float) if scalar == Scalar::F16 => {
                format!("{:#06x}", half::f16::from_f64(float).to_bits())
            }
            ConstantValue::Float(float) if float.is_nan() => "(0 * INFINITY)".to_owned(),
            ConstantValue::Float(float) if float.is_infinite() => {
                if float < 0.0 { "-INFINITY" } else { "INFINITY" }.to_owned()
            }
            ConstantValue::Float(float) => {
                decimal(float, scalar) + if scalar == Scalar::F32 { "f" } else { "" }
            }
            ConstantValue::List(_) => unreachable!("a list is no number"),
        }
    }

    fn list(&self, parts: &[String]) -> String {
        format!("{{{}}}", parts.join(", "))
    }

    fn structure(&self, structure: &HostStruct, parts: Vec<String>) -> String {
        let mut parts = parts.into_iter();
        let field = |field: &HostField| match field.content {
            FieldContent::Member(..) => parts.next().unwrap_or_default(),
            FieldContent::Padding(_) => "{0}".to_owned(),
        };
        self.list(&structure.fields.iter().map(field).collect::<Vec<_>>())
    }
}
