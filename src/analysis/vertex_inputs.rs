//! Which attribute of which vertex buffer feeds each input of a vertex shader.

use std::collections::BTreeMap;

use crate::ast::Varying;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{VertexAttribute, VertexBufferLayout};
use crate::types::{Names, Scalar, Types};

/// The attributes of a pipeline's vertex buffers, each with its buffer's position, by location.
pub struct AttributeTable(BTreeMap<u32, (u32, VertexAttribute)>);

impl AttributeTable {
    /// Refuses buffers that no shader could read.
    pub fn new(buffers: &[Option<VertexBufferLayout>]) -> Result<Self, Problem> {
        let refuse = |message| Err(Problem::error(ErrorCode::PipelineMismatch, None, message));
        let mut table = BTreeMap::new();
        for (index, layout) in (0..).zip(buffers) {
            let Some(VertexBufferLayout { array_stride: stride, attributes, .. }) = layout else {
                continue;
            };
            if !stride.is_multiple_of(4) {
                return refuse(format!(
                    "the stride of vertex buffer {index}, {stride}, is not a multiple of 4"
                ));
            }
            for &attribute in attributes {
                let end = u64::from(attribute.offset) + u64::from(attribute.format.size());
                let room = if *stride == 0 { u32::MAX } else { *stride };
                if end > room.into() {
                    let it = describe_attribute(index, attribute);
                    return refuse(format!(
                        "{it} ends at byte {end} of an element of {room} bytes"
                    ));
                }
                if let Some((other, _)) =
                    table.insert(attribute.shader_location, (index, attribute))
                {
                    let it = describe_attribute(index, attribute);
                    return refuse(format!("{it} has the same location as one of buffer {other}"));
                }
            }
        }
        Ok(Self(table))
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, VertexAttribute)> {
        self.0.values().copied()
    }

    /// What feeds the `input` at `location`, if that is the same kind of number.
    pub fn source_of(
        &self,
        (names, types): (&Names, &Types),
        input: Varying,
        location: u32,
    ) -> Result<(u32, VertexAttribute), Problem> {
        let name = names.text(input.name);
        let refuse =
            |message| Problem::error(ErrorCode::PipelineMismatch, input.name.span(), message);
        let Some(&(index, attribute)) = self.0.get(&location) else {
            return Err(refuse(format!(
                "no vertex buffer has an attribute for `{name}`, at location {location}"
            )));
        };
        let stored = attribute.format.scalar();
        let fits = |wanted: Scalar| {
            wanted.kind() == stored.kind() && (wanted == Scalar::F64) == (stored == Scalar::F64)
        };
        if input.ty.scalar().is_some_and(fits) {
            return Ok((index, attribute));
        }
        let (ty, it) = (types.spell(names, input.ty), describe_attribute(index, attribute));
        Err(refuse(format!("`{name}` is `{ty}`, but {it} gives `{}`", stored.into_str())))
    }
}

pub fn describe_attribute(buffer: u32, attribute: VertexAttribute) -> String {
    let (format, location) = (attribute.format.name(), attribute.shader_location);
    format!("the `{format}` attribute at location {location} of vertex buffer {buffer}")
}
