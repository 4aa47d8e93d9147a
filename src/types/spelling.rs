//! Types as WGSL spells them, for messages and dumps.

use super::{
    AddressSpace, Count, Dimension, Names, Pointer, SubgroupMatrix, Texture, TextureClass, Type,
    TypeKind, Types,
};

impl Types {
    pub fn spell(&self, names: &Names, ty: Type) -> String {
        let count = |count| match count {
            Count::Fixed(count) => Some(count.to_string()),
            Count::Override(_) => Some("override".to_owned()),
            Count::Runtime => None,
        };
        let tags =
            |vertex_return: bool| Vec::from_iter(vertex_return.then(|| "vertex_return".into()));
        let (name, arguments) = match self.kind(ty) {
            TypeKind::Void => ("nothing".to_owned(), vec![]),
            TypeKind::Scalar(scalar) => (scalar.into_str().to_owned(), vec![]),
            TypeKind::Vector { width, scalar } => {
                (format!("vec{width}"), vec![scalar.into_str().into()])
            }
            TypeKind::Matrix { columns, rows, scalar } => {
                (format!("mat{columns}x{rows}"), vec![scalar.into_str().into()])
            }
            TypeKind::Atomic(inner) => ("atomic".to_owned(), vec![self.spell(names, inner)]),
            TypeKind::Array { element, count: length } => {
                let arguments = [Some(self.spell(names, element)), count(length)];
                ("array".to_owned(), arguments.into_iter().flatten().collect())
            }
            TypeKind::BindingArray { element, count: length } => {
                let arguments = [Some(self.spell(names, element)), count(length)];
                ("binding_array".to_owned(), arguments.into_iter().flatten().collect())
            }
            TypeKind::Struct(id) => (names.text(self.structure(id).name).to_owned(), vec![]),
            TypeKind::Buffer(size) => ("buffer".to_owned(), count(size).into_iter().collect()),
            TypeKind::Pointer(Pointer { space, access, store }) => {
                let mut arguments = vec![space.into_str().into(), self.spell(names, store)];
                arguments
                    .extend((space == AddressSpace::Storage).then(|| access.into_str().into()));
                ("ptr".to_owned(), arguments)
            }
            TypeKind::Texture(texture) => spell_texture(texture),
            TypeKind::Sampler { comparison: false } => ("sampler".to_owned(), vec![]),
            TypeKind::Sampler { comparison: true } => ("sampler_comparison".to_owned(), vec![]),
            TypeKind::SubgroupMatrix(SubgroupMatrix { role, component, columns, rows }) => (
                format!("subgroup_matrix_{}", role.into_str()),
                vec![component.into_str().into(), columns.to_string(), rows.to_string()],
            ),
            TypeKind::AccelerationStructure { vertex_return } => {
                ("acceleration_structure".to_owned(), tags(vertex_return))
            }
            TypeKind::RayQuery { vertex_return } => ("ray_query".to_owned(), tags(vertex_return)),
        };
        if arguments.is_empty() { name } else { format!("{name}<{}>", arguments.join(", ")) }
    }
}

fn spell_texture(texture: Texture) -> (String, Vec<String>) {
    let (class, arguments) = match texture.class {
        TextureClass::External => return ("texture_external".to_owned(), vec![]),
        TextureClass::Sampled(scalar) => ("", vec![scalar.into_str()]),
        TextureClass::Depth => ("depth_", vec![]),
        TextureClass::Storage(format, access) => {
            ("storage_", vec![format.into_str(), access.into_str()])
        }
    };
    let multisampled = if texture.multisampled { "multisampled_" } else { "" };
    let array = if texture.arrayed { "_array" } else { "" };
    let name = match texture.dimension {
        Dimension::Buffer => "texel_buffer".to_owned(),
        dimension => format!("texture_{class}{multisampled}{}{array}", dimension.into_str()),
    };
    (name, arguments.into_iter().map(String::from).collect())
}
