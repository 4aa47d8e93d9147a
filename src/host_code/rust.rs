//! Host code in Rust.

use super::HEADING;
use super::constants::ValueSpelling;
use super::facts::{self, Described, HostFact};
use super::names::{HostScope, is_among};
use super::shape::{HostLeaf, HostShape, Spacing, decimal};
use super::structure::{FieldContent, HostField, HostStruct, HostStructs};
use crate::budget::Budget;
use crate::reflect::{ConstantValue, Reflection, Scalar};

/// Those that WGSL does not reserve too. A raw identifier keeps such a name.
const KEYWORDS: &str = "box dyn gen in";
/// What the code itself means by these names of types and modules.
const NEEDED: &str = "bindings bool bytemuck constants core entry_points f32 f64 glam Half i16 i32 \
    i64 overrides std str u8 u16 u32 u64 usize VertexAttribute VertexBuffer";

const NEEDS: &str = "// It needs bytemuck, with the features `derive` and `min_const_generics`.";

pub fn write(reflection: &Reflection, glam: bool, budget: &Budget) -> String {
    let structs = HostStructs::of(reflection, |_| false);
    let scope =
        HostScope::new(|it| is_among(NEEDED, it), structs.all.iter().map(|it| &it.info.name));
    let rust = RustWriter { scope: &scope, glam };
    let mut items: Vec<_> =
        structs.all.iter().map(|it| rust.suited_to(it).definition(it)).collect();

    let (mut constants, mut has_halves) =
        (String::new(), structs.all.iter().any(|it| it.has(Scalar::F16)));
    for (name, shape, value) in structs.constants(reflection, &rust, budget) {
        let ty = RustWriter { glam: false, ..rust }.ty(&shape, Spacing::Tight, "super::");
        put!(constants, "pub const {}: {ty} = {value};", raw(name));
        has_halves |= shape.leaf == HostLeaf::Number(Scalar::F16);
    }
    items.extend((!constants.is_empty()).then(|| module("constants", &constants)));

    let mut has_buffers = false;
    for (heading, section) in facts::sections(reflection).iter().filter(|it| !it.1.is_empty()) {
        let modules: Vec<_> = section.iter().map(|it| described(it, &mut has_buffers)).collect();
        items.push(module(heading, &modules.join("\n")));
    }
    items.extend(has_buffers.then(|| include_str!("support/vertex_buffer.rs.txt").to_owned()));
    items.extend(has_halves.then(|| include_str!("support/half.rs.txt").to_owned()));

    // `include!` takes no inner attribute, so the lints are allowed on a module.
    format!(
        "{HEADING}\n{NEEDS}\n\n#[allow(unused_imports)]\npub use self::shader::*;\n\n\
         #[allow(dead_code, missing_docs, nonstandard_style, clippy::all, clippy::pedantic)]\n\
         #[rustfmt::skip]\nmod shader {{\n{}}}\n",
        indented(&items.join("\n"))
    )
}

fn raw(name: &str) -> String {
    if is_among(KEYWORDS, name) { format!("r#{name}") } else { name.to_owned() }
}

/// An array of bytes. Without a feature, bytemuck takes few arrays that are longer than 32.
fn padding(byte: &str, count: u32) -> String {
    match (2..=32).find(|&run| count > 32 && count.is_multiple_of(run) && count / run <= 32) {
        Some(run) => format!("[[{byte}; {run}]; {}]", count / run),
        None => format!("[{byte}; {count}]"),
    }
}

fn indented(text: &str) -> String {
    text.lines()
        .map(|it| if it.is_empty() { "\n".to_owned() } else { format!("    {it}\n") })
        .collect()
}

fn module(name: &str, body: &str) -> String {
    format!("pub mod {} {{\n{}}}\n", raw(name), indented(body))
}

fn described(item: &Described, has_buffers: &mut bool) -> String {
    let mut body = String::new();
    for (name, fact) in &item.facts {
        let (ty, value) = match fact {
            HostFact::Number(number) => ("u32", number.to_string()),
            HostFact::Text(text) => ("&str", format!("\"{text}\"")),
            HostFact::Extent(extent) => ("[u32; 3]", format!("{extent:?}")),
            HostFact::VertexBuffers(buffers) => {
                *has_buffers = true;
                put!(body, "use super::super::{{VertexAttribute, VertexBuffer}};");
                let mut list = "&[\n".to_owned();
                for (structure, layout) in buffers {
                    list.extend(structure.map(|name| format!("    // Of `{name}`.\n")));
                    put!(
                        list,
                        "    VertexBuffer {{ array_stride: {}, attributes: &[",
                        layout.array_stride
                    );
                    for it in &layout.attributes {
                        let (location, offset, format) =
                            (it.shader_location, it.offset, it.format.name());
                        let fields = format!(
                            "shader_location: {location}, offset: {offset}, format: {format:?}"
                        );
                        put!(list, "        VertexAttribute {{ {fields} }},");
                    }
                    put!(list, "    ] }},");
                }
                ("&[VertexBuffer]", list + "]")
            }
        };
        put!(body, "pub const {}: {ty} = {value};", name.to_uppercase());
    }
    module(item.name, &body)
}

#[derive(Clone, Copy)]
struct RustWriter<'a> {
    scope: &'a HostScope,
    glam: bool,
}

impl RustWriter<'_> {
    /// Some of glam's types are aligned to 16 bytes, and a runtime-sized array may start sooner.
    fn suited_to(self, structure: &HostStruct) -> Self {
        let has_room = structure.tail().is_none_or(|(member, _)| member.offset.is_multiple_of(16));
        Self { glam: self.glam && has_room, ..self }
    }

    /// `path` leads to the module that has the structures.
    fn ty(&self, shape: &HostShape, spacing: Spacing, path: &str) -> String {
        let lengths = shape.lengths(spacing, 0);
        let (inner, lengths) = match (glam_type(shape, spacing).filter(|_| self.glam), shape.leaf) {
            (Some(glam), _) => (glam, &lengths[..shape.arrays.len()]),
            (_, HostLeaf::Number(Scalar::F16)) => (format!("{path}Half"), &lengths[..]),
            (_, HostLeaf::Number(scalar)) => (scalar.into_str().to_owned(), &lengths[..]),
            (_, HostLeaf::Struct(name)) => {
                (path.to_owned() + &raw(&self.scope.own(name)), &lengths[..])
            }
        };
        lengths.iter().rfold(inner, |inner, length| format!("[{inner}; {length}]"))
    }

    fn definition(&self, structure: &HostStruct) -> String {
        let (name, tail) = (raw(&self.scope.own(&structure.info.name)), structure.tail());
        let size = tail.map_or(structure.info.size, |(member, _)| member.offset);
        let mut text = String::new();
        if tail.is_some() {
            put!(text, "/// All that comes before the runtime-sized array.");
        }
        // Rust would round the size up to the alignment, and so into the array.
        match size.is_multiple_of(structure.info.align.min(16)) {
            true => put!(text, "#[repr(C)]"),
            false => put!(text, "#[repr(C, packed({}))]", 1 << size.trailing_zeros()),
        }
        put!(
            text,
            "#[derive(Clone, Copy, Debug, PartialEq, ::bytemuck::Pod, ::bytemuck::Zeroable)]"
        );
        put!(text, "pub struct {name} {{");
        for field in &structure.fields {
            let ty = match &field.content {
                FieldContent::Member(_, shape) => self.ty(shape, Spacing::Stored, ""),
                &FieldContent::Padding(bytes) => padding("u8", bytes),
            };
            put!(text, "    pub {}: {ty},", raw(&field.name));
        }
        put!(text, "}}\n\nimpl {name} {{\n{}}}\n", indented(&self.methods(structure)));
        put!(text, "impl ::core::default::Default for {name} {{");
        put!(text, "    fn default() -> Self {{ ::bytemuck::Zeroable::zeroed() }}\n}}\n");
        put!(text, "const _: () = {{\n    assert!(::core::mem::size_of::<{name}>() == {size});");
        for (field, member, _) in structure.members() {
            put!(
                text,
                "    assert!(::core::mem::offset_of!({name}, {}) == {});",
                raw(field),
                member.offset
            );
        }
        text + "};\n"
    }

    fn methods(&self, structure: &HostStruct) -> String {
        // A parameter cannot have the name of a tuple structure or variant.
        let is_pattern = |name: &str| is_among("Err Half None Ok Some", name);
        let scope = HostScope::new(is_pattern, structure.members().map(|(name, ..)| name));
        let (mut parameters, mut fields, mut is_const) = (Vec::new(), String::new(), true);
        for HostField { name, content } in &structure.fields {
            let value = match content {
                &FieldContent::Padding(bytes) => padding("0", bytes),
                FieldContent::Member(_, shape) if shape.is_runtime_sized() => "[]".to_owned(),
                FieldContent::Member(_, shape) => {
                    let parameter = raw(&scope.own(name));
                    parameters.push(format!("{parameter}: {}", self.ty(shape, Spacing::Tight, "")));
                    is_const &= !shape.is_padded();
                    self.padded(&parameter, shape)
                }
            };
            match raw(name) {
                name if name == value => put!(fields, "        {name},"),
                name => put!(fields, "        {name}: {value},"),
            }
        }
        let (qualifier, parameters) = (if is_const { "const " } else { "" }, parameters.join(", "));
        let mut text = format!(
            "pub {qualifier}fn new({parameters}) -> Self {{\n    Self {{\n{fields}    }}\n}}\n"
        );

        if let Some((member, shape)) = structure.tail() {
            let (offset, stride, least) = (member.offset, member.strides[0], structure.info.size);
            let ty = self.ty(shape, Spacing::Tight, "");
            let element = &ty[1..ty.len() - "; 0]".len()];
            let stored = self.padded("[*element]", shape);
            put!(text, "\n/// The bytes of a buffer that has `count` elements.");
            put!(text, "pub fn size_for(count: usize) -> usize {{");
            put!(text, "    ({offset} + count * {stride}).max({least}).next_multiple_of(4)\n}}\n");
            put!(text, "/// The contents of a buffer that has these elements.");
            put!(text, "pub fn to_bytes(&self, elements: &[{element}]) -> ::std::vec::Vec<u8> {{");
            put!(text, "    let mut bytes = ::bytemuck::bytes_of(self).to_vec();");
            put!(text, "    for element in elements {{");
            put!(text, "        bytes.extend_from_slice(::bytemuck::bytes_of(&{stored}));\n    }}");
            put!(text, "    bytes.resize(Self::size_for(elements.len()), 0);\n    bytes\n}}");
        }
        text
    }

    /// Turns the tight `value` into what is stored.
    fn padded(&self, value: &str, shape: &HostShape) -> String {
        if !shape.is_padded() {
            return value.to_owned();
        }
        let is_glam = self.glam && glam_type(shape, Spacing::Tight).is_some();
        let columns = match (shape.columns > 1, is_glam) {
            (false, _) => None,
            (true, false) => Some(".map(|it| "),
            (true, true) => Some(".to_cols_array_2d().map(|it| "),
        };
        let maps: Vec<_> = shape.arrays.iter().map(|_| ".map(|it| ").chain(columns).collect();
        let column = "[it[0], it[1], it[2], ::bytemuck::Zeroable::zeroed()]";
        format!("{value}{}{column}{}", maps.join("it"), ")".repeat(maps.len()))
    }
}

/// glam's type for the vector or matrix within `shape`, if the two are laid out alike.
fn glam_type(shape: &HostShape, spacing: Spacing) -> Option<String> {
    let HostLeaf::Number(scalar) = shape.leaf else { return None };
    let prefix = match scalar {
        _ if spacing == Spacing::Stored && shape.is_padded() => return None,
        Scalar::F32 => "",
        Scalar::F64 => "D",
        Scalar::I32 => "I",
        Scalar::U32 => "U",
        Scalar::I16 | Scalar::U16 | Scalar::I64 | Scalar::U64 => &scalar.into_str().to_uppercase(),
        Scalar::Bool | Scalar::F16 | Scalar::AbstractInt | Scalar::AbstractFloat => return None,
    };
    match (shape.columns, shape.rows) {
        (1, rows @ 2..) => Some(format!("::glam::{prefix}Vec{rows}")),
        // `Mat2` is more aligned than `mat2x2f`.
        (columns @ 3.., rows) if columns == rows => Some(format!("::glam::{prefix}Mat{rows}")),
        _ => None,
    }
}

impl ValueSpelling for RustWriter<'_> {
    const MEMBER_SPACING: Spacing = Spacing::Stored;

    fn number(&self, value: &ConstantValue, scalar: Scalar) -> String {
        match *value {
            ConstantValue::Bool(truth) => truth.to_string(),
            ConstantValue::Integer(integer) => integer.to_string(),
            ConstantValue::Float(float) if scalar == Scalar::F16 => {
                format!("super::Half({:#06x})", half::f16::from_f64(float).to_bits())
            }
            ConstantValue::Float(float) if float.is_finite() => decimal(float, scalar),
            ConstantValue::Float(float) => {
                format!("{:?} / 0.0", if float.is_nan() { 0.0 } else { float.signum() })
            }
            ConstantValue::List(_) => unreachable!("a list is no number"),
        }
    }

    fn list(&self, parts: &[String]) -> String {
        format!("[{}]", parts.join(", "))
    }

    fn within_member(&self, numbers: String, shape: &HostShape) -> String {
        match glam_type(shape, Spacing::Stored).filter(|_| self.glam) {
            Some(glam) if shape.columns > 1 => format!("{glam}::from_cols_array_2d(&{numbers})"),
            Some(glam) => format!("{glam}::from_array({numbers})"),
            None => numbers,
        }
    }

    fn structure(&self, structure: &HostStruct, parts: Vec<String>) -> String {
        let mut parts = parts.into_iter();
        let field = |HostField { name, content }: &HostField| {
            let value = match content {
                &FieldContent::Padding(bytes) => padding("0", bytes),
                FieldContent::Member(..) => parts.next().unwrap_or_default(),
            };
            format!("{}: {value}", raw(name))
        };
        let fields: Vec<_> = structure.fields.iter().map(field).collect();
        format!("super::{} {{ {} }}", raw(&self.scope.own(&structure.info.name)), fields.join(", "))
    }
}
