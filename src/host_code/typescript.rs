//! Host code in TypeScript, with no dependency. The names of its own helpers start with `$`, which
//! no name in WGSL has.

use std::collections::{BTreeMap, BTreeSet};

use super::HEADING;
use super::constants::ValueSpelling;
use super::facts::{self, HostFact};
use super::layout_entries::LayoutEntries;
use super::names::{HostScope, is_among};
use super::shape::{HostLeaf, HostShape, Spacing, decimal};
use super::structure::{HostStruct, HostStructs};
use crate::budget::Budget;
use crate::reflect::{ConstantValue, Reflection, ResourceInfo, Scalar, ShaderType};

/// The words that WGSL does not reserve too, and what the code itself means by these names.
const RESERVED: &str = "any arguments bigint boolean eval exports function in Infinity intrinsic \
    keyof NaN never number object private readonly string symbol undefined unique unknown void \
    Array ArrayBufferLike ArrayLike BigInt64Array BigUint64Array Float32Array Float64Array \
    Int16Array Int32Array Math Object Parameters RangeError ReturnType Uint16Array Uint32Array \
    bindGroupLayouts bindings entryPoints overrides";

pub fn write(reflection: &Reflection, budget: &Budget) -> String {
    let structs = HostStructs::of(reflection, |_| false);
    let own = structs.all.iter().map(|it| &it.info.name);
    let own = own.chain(reflection.constants.iter().map(|it| &it.name));
    let scope = HostScope::new(|name| is_among(RESERVED, name), own);
    let mut writer = TypeScriptWriter { structs: &structs, scope, scalars: BTreeSet::new() };

    let mut items: Vec<_> = structs.all.iter().map(|it| writer.definition(it)).collect();
    let mut constants = String::new();
    for (name, _, value) in structs.constants(reflection, &TypeScriptValues, budget) {
        let frozen = if value.ends_with([']', '}']) { " as const" } else { "" };
        put!(constants, "export const {} = {value}{frozen};", writer.scope.own(name));
    }
    items.extend(Some(constants).filter(|it| !it.is_empty()));
    items.extend(writer.sections(reflection));

    let mut support = Vec::new();
    if !writer.scalars.is_empty() {
        support.push(include_str!("support/layouts.ts").to_owned());
    }
    support
        .extend(writer.scalars.contains("f16").then(|| include_str!("support/half.ts").to_owned()));
    support.extend(writer.scalars.iter().map(|name| component(name)));
    format!("{HEADING}\n\n{}", [items, support].concat().join("\n"))
}

/// A function, so that it can stand after the code that uses it.
fn component(scalar: &str) -> String {
    let array = match scalar {
        "f16" | "u16" => "Uint16Array".to_owned(),
        _ => {
            let kind = [("f", "Float"), ("i", "Int"), ("u", "Uint")]
                .into_iter()
                .find(|it| scalar.starts_with(it.0));
            let big = if scalar == "i64" || scalar == "u64" { "Big" } else { "" };
            format!("{big}{}{}Array", kind.map_or("", |it| it.1), &scalar[1..])
        }
    };
    let value = if array.starts_with("Big") { "bigint" } else { "number" };
    let stored = if scalar == "f16" { "$half(value)" } else { "value" };
    format!(
        "export function ${scalar}(): $Component<{value}, {array}> {{\n  return {{\n    \
         size: {array}.BYTES_PER_ELEMENT,\n    \
         view: (buffer, at, length) => new {array}(buffer, at, length),\n    \
         store: (view, index, value) => void (view[index] = {stored}),\n  }};\n}}\n"
    )
}

fn is_big(scalar: Scalar) -> bool {
    scalar.is_wide() && scalar.is_integer()
}

fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

struct TypeScriptWriter<'a> {
    structs: &'a HostStructs<'a>,
    scope: HostScope,
    /// The names of those that a layout has.
    scalars: BTreeSet<&'static str>,
}

impl TypeScriptWriter<'_> {
    fn layout(&mut self, shape: &HostShape) -> String {
        let scalar = match shape.leaf {
            HostLeaf::Number(scalar) => scalar.into_str(),
            HostLeaf::Struct(name) => {
                return shape.arrays.iter().rfold(
                    self.scope.own(name),
                    |element, count| match count {
                        Some(count) => format!("$array({element}, {count})"),
                        None => format!("$array({element})"),
                    },
                );
            }
        };
        self.scalars.insert(scalar);
        if shape.lengths(Spacing::Tight, 1).is_empty() {
            return format!("$scalar(${scalar}())");
        }
        let (used, stride) = (shape.rows, shape.rows + u32::from(shape.is_padded()));
        let runs = shape.arrays.iter().flatten().product::<u32>() * shape.columns;
        let open = if shape.is_runtime_sized() { ", true" } else { "" };
        format!("$numbers(${scalar}(), {used}, {stride}, {runs}{open})")
    }

    fn value_type(&self, shape: &HostShape) -> String {
        match shape.leaf {
            HostLeaf::Struct(name) => {
                shape.arrays.iter().fold(self.scope.own(name), |element, _| {
                    if element.contains(' ') {
                        format!("readonly ({element})[]")
                    } else {
                        format!("readonly {element}[]")
                    }
                })
            }
            HostLeaf::Number(scalar) => {
                let number = if is_big(scalar) { "bigint" } else { "number" };
                let is_one = shape.lengths(Spacing::Tight, 1).is_empty();
                if is_one { number.to_owned() } else { format!("ArrayLike<{number}>") }
            }
        }
    }

    fn definition(&mut self, structure: &HostStruct) -> String {
        let name = self.scope.own(&structure.info.name);
        let (mut text, mut members) = (format!("export interface {name} {{\n"), String::new());
        for (field, member, shape) in structure.members() {
            put!(text, "  /** `{}` */\n  {field}: {};", member.ty, self.value_type(shape));
            put!(members, "  {field}: $at({}, {}),", member.offset, self.layout(shape));
        }
        let mut layout = format!("$struct({}, {{\n{members}}})", structure.info.size);
        if let Some((member, _)) = structure.tail() {
            layout = format!("$sized({}, {}, {layout})", member.offset, member.strides[0]);
        }
        format!("{text}}}\nexport const {name} = {layout};\n")
    }

    /// The layout of what a buffer holds.
    fn contents(&mut self, resource: &ResourceInfo) -> Option<String> {
        let shape = HostShape::of(&resource.type_info)?;
        if let HostLeaf::Struct(name) = shape.leaf {
            self.structs.get(name)?;
        }
        Some(match (self.layout(&shape), &resource.type_info) {
            (layout, &ShaderType::Array { count: None, stride, .. }) => {
                format!("$sized(0, {stride}, {layout})")
            }
            (layout, _) => layout,
        })
    }

    fn sections(&mut self, reflection: &Reflection) -> Vec<String> {
        let entries = LayoutEntries::of(reflection);
        let mut texts = Vec::new();
        for (heading, section) in facts::sections(reflection) {
            let mut text = format!("export const {} = {{\n", camel_case(heading));
            for (index, item) in section.iter().enumerate() {
                put!(text, "  {}: {{", item.name);
                for (name, fact) in &item.facts {
                    put!(text, "    {}: {},", camel_case(name), spell(fact));
                }
                if heading == "bindings" {
                    let resource = &reflection.resources[index];
                    text.extend(
                        entries.entry(resource).map(|it| format!("    layoutEntry: {it},\n")),
                    );
                    text.extend(self.contents(resource).map(|it| format!("    contents: {it},\n")));
                }
                put!(text, "  }},");
            }
            texts.push(text + "};\n");
        }
        texts.push(bind_group_layouts(reflection, &entries));
        texts
    }
}

fn spell(fact: &HostFact) -> String {
    match fact {
        HostFact::Number(number) => number.to_string(),
        HostFact::Text(text) => format!("\"{text}\" as const"),
        HostFact::Extent(extent) => format!("{extent:?} as [number, number, number]"),
        HostFact::VertexBuffers(buffers) => {
            let mut list = "[\n".to_owned();
            for (structure, layout) in buffers {
                list.extend(structure.map(|name| format!("      // Of `{name}`.\n")));
                put!(list, "      {{ arrayStride: {}, attributes: [", layout.array_stride);
                for it in &layout.attributes {
                    let (location, offset, format) =
                        (it.shader_location, it.offset, it.format.name());
                    put!(
                        list,
                        "        {{ shaderLocation: {location}, offset: {offset}, format: {format:?} as const }},"
                    );
                }
                put!(list, "      ] }},");
            }
            list + "    ]"
        }
    }
}

/// A group in which resources share a binding has no one layout.
fn bind_group_layouts(reflection: &Reflection, entries: &LayoutEntries) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    reflection.resources.iter().for_each(|it| groups.entry(it.group).or_default().push(it));
    let mut text = "export const bindGroupLayouts = {\n".to_owned();
    for (group, resources) in groups {
        let is_shared = resources.array_windows().any(|[one, next]| one.binding == next.binding);
        if is_shared || resources.iter().any(|it| entries.entry(it).is_none()) {
            put!(
                text,
                "  // Group {group} has no one layout that WebGPU takes: use each binding's `layoutEntry`."
            );
            continue;
        }
        put!(text, "  {group}: {{ entries: [");
        resources.iter().for_each(|it| put!(text, "    bindings.{}.layoutEntry,", it.name));
        put!(text, "  ] }},");
    }
    text + "};\n"
}

struct TypeScriptValues;

impl ValueSpelling for TypeScriptValues {
    const MEMBER_SPACING: Spacing = Spacing::Tight;

    fn number(&self, value: &ConstantValue, scalar: Scalar) -> String {
        match *value {
            ConstantValue::Bool(truth) => truth.to_string(),
            ConstantValue::Integer(integer) => {
                format!("{integer}{}", if is_big(scalar) { "n" } else { "" })
            }
            ConstantValue::Float(float) if float.is_finite() => decimal(float, scalar),
            ConstantValue::Float(float) => float.to_string().replace("inf", "Infinity"),
            ConstantValue::List(_) => unreachable!("a list is no number"),
        }
    }

    /// Numbers are one flat list, as the writers take them.
    fn list(&self, parts: &[String]) -> String {
        let flat = |part: &String| match part.strip_prefix('[').and_then(|it| it.strip_suffix(']'))
        {
            Some(numbers) if !numbers.ends_with([']', '}']) => numbers.to_owned(),
            _ => part.clone(),
        };
        format!("[{}]", parts.iter().map(flat).collect::<Vec<_>>().join(", "))
    }

    fn structure(&self, structure: &HostStruct, parts: Vec<String>) -> String {
        let members =
            structure.members().zip(parts).map(|((name, ..), part)| format!("{name}: {part}"));
        format!("{{ {} }}", members.collect::<Vec<_>>().join(", "))
    }
}
