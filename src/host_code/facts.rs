//! What a host must know of each binding, entry point and override, whatever its language.

use foldhash::HashMap;

use super::shape::{HostLeaf, HostShape};
use crate::options::{VertexAttribute, VertexBufferLayout, VertexFormat, VertexStepMode};
use crate::reflect::{
    BindingType, EntryPointInfo, OverrideInfo, Reflection, ResourceInfo, ShaderType, StructInfo,
    VaryingInfo,
};
use crate::types::{ScalarKind, Stage};

/// One declaration of the shader. The names of its facts are in snake case.
pub struct Described<'a> {
    pub name: &'a str,
    pub facts: Vec<(&'static str, HostFact<'a>)>,
}

pub enum HostFact<'a> {
    Number(u32),
    /// A name or a number, so it needs no escapes.
    Text(String),
    Extent([u32; 3]),
    /// Each with the structure that its elements are, if there is one.
    VertexBuffers(Vec<(Option<&'a str>, VertexBufferLayout)>),
}

/// The bindings, the entry points and the overrides, each under its heading.
pub fn sections(reflection: &Reflection) -> [(&'static str, Vec<Described<'_>>); 3] {
    let structs = reflection.structs.iter().map(|info| (&info.name[..], info)).collect();
    [
        ("bindings", reflection.resources.iter().map(binding).collect()),
        (
            "entry_points",
            reflection.entry_points.iter().map(|it| entry_point(it, &structs)).collect(),
        ),
        ("overrides", reflection.overrides.iter().map(override_).collect()),
    ]
}

fn described<'a, const N: usize>(
    name: &'a str,
    facts: [(&'static str, Option<HostFact<'a>>); N],
) -> Described<'a> {
    let facts = facts.into_iter().filter_map(|(name, fact)| Some((name, fact?))).collect();
    Described { name, facts }
}

fn binding(resource: &ResourceInfo) -> Described<'_> {
    let size = match resource.binding_type {
        BindingType::Buffer { min_binding_size, .. } => Some(min_binding_size as u32),
        _ => None,
    };
    let stride = match resource.type_info {
        ShaderType::Array { stride, .. } => Some(stride),
        _ => None,
    };
    let numbers = [
        ("group", Some(resource.group)),
        ("binding", Some(resource.binding)),
        ("count", resource.count),
        ("min_binding_size", size),
        ("stride", stride),
    ];
    described(&resource.name, numbers.map(|(name, number)| (name, number.map(HostFact::Number))))
}

fn entry_point<'a>(
    entry: &'a EntryPointInfo,
    structs: &HashMap<&str, &StructInfo>,
) -> Described<'a> {
    let buffers = (entry.stage == Stage::Vertex).then(|| vertex_buffers(&entry.inputs, structs));
    let immediates = Some(entry.immediate_size).filter(|&size| size > 0);
    described(
        &entry.name,
        [
            ("entry_point", Some(HostFact::Text(entry.name.clone()))),
            ("workgroup_size", entry.workgroup_size.map(HostFact::Extent)),
            ("immediate_size", immediates.map(HostFact::Number)),
            ("buffers", buffers.filter(|it| !it.is_empty()).map(HostFact::VertexBuffers)),
        ],
    )
}

fn override_(declared: &OverrideInfo) -> Described<'_> {
    let key = declared.id.map_or_else(|| declared.name.clone(), |id| id.to_string());
    let id = declared.kept_id.map(|id| HostFact::Number(id.into()));
    described(&declared.name, [("key", Some(HostFact::Text(key))), ("id", id)])
}

/// A buffer for each parameter that is a structure, laid out as that is. The other parameters
/// share a buffer, where the first of them stands, and follow each other in it.
fn vertex_buffers<'a>(
    inputs: &'a [VaryingInfo],
    structs: &HashMap<&str, &StructInfo>,
) -> Vec<(Option<&'a str>, VertexBufferLayout)> {
    let mut buffers: Vec<(Option<&str>, VertexBufferLayout)> = Vec::new();
    for input in inputs {
        let Some((shader_location, format)) = input.location.zip(vertex_format(input)) else {
            continue;
        };
        let parent = input.structure.as_deref();
        let position =
            buffers.iter().position(|&(known, _)| known == parent).unwrap_or_else(|| {
                let (step_mode, attributes) = (VertexStepMode::Vertex, Vec::new());
                buffers
                    .push((parent, VertexBufferLayout { array_stride: 0, step_mode, attributes }));
                buffers.len() - 1
            });
        let layout = &mut buffers[position].1;
        let in_structure = parent.and_then(|name| {
            let info = structs.get(name)?;
            let member = info.members.iter().find(|it| Some(&it.name) == input.name.as_ref())?;
            Some((member.offset, info.size))
        });
        let (offset, end) =
            in_structure.unwrap_or((layout.array_stride, layout.array_stride + format.size()));
        layout.array_stride = end.next_multiple_of(4);
        layout.attributes.push(VertexAttribute { format, offset, shader_location });
    }
    buffers
}

/// The format that holds an input as it is. There is none of three 16-bit numbers.
fn vertex_format(input: &VaryingInfo) -> Option<VertexFormat> {
    let HostShape { leaf: HostLeaf::Number(scalar), rows, .. } = HostShape::of(&input.type_info)?
    else {
        return None;
    };
    let kind = match scalar.kind() {
        ScalarKind::Float => "float",
        ScalarKind::Signed => "sint",
        ScalarKind::Unsigned | ScalarKind::Bool => "uint",
    };
    let named = |count: &str| format!("{kind}{}{count}", 8 * scalar.size()).parse().ok();
    named(["", "x2", "x3", "x4"][rows as usize - 1]).or_else(|| named("x4"))
}
