//! The uniform buffer in which the host supplies what a target has no query for.
//!
//! It is added when a transform first reads from it. Its layout depends on the module alone, so
//! that the stages of a pipeline can share one buffer:
//!
//! | offset | `u32` values |
//! |---|---|
//! | 0 | the number of workgroups along x, y and z |
//! | 12 | the first vertex |
//! | 16 | the first instance |
//! | 20 | if the target counts textures, one for each that has levels or samples, by group and binding |
//! | 20 | or else any words that the backend declares |

use std::cell::OnceCell;

use super::toolkit::{Builder, Term};
use crate::ast::{Global, GlobalId, Program, Shader};
use crate::base::{Arrange, Binding, Id, Resource};
use crate::types::{AddressSpace, Name, Scalar, Type};

/// Something that the host knows about a draw, a dispatch or a texture.
#[derive(Clone, Copy)]
pub enum SystemValue {
    NumWorkgroups,
    FirstVertex,
    FirstInstance,
    /// The samples of the texture at this binding if it is multisampled, or else its levels.
    TextureCount(Binding),
}

const FIXED_MEMBERS: [(&str, Type); 3] = [
    ("num_workgroups", Type::vector(3, Scalar::U32)),
    ("first_vertex", Type::U32),
    ("first_instance", Type::U32),
];

/// The layout of the block. By default it counts no textures.
#[derive(Default)]
pub struct HelperBlock<'a> {
    /// The module whose textures it counts.
    program: Option<&'a Program>,
    /// In order of binding. Few shaders have the block, so only those search the module.
    textures: OnceCell<Vec<(Binding, Name)>>,
}

impl<'a> HelperBlock<'a> {
    pub fn counting_textures(program: &'a Program) -> Self {
        Self { program: Some(program), textures: OnceCell::new() }
    }

    fn textures(&self) -> &[(Binding, Name)] {
        let Some(Program { types, globals, .. }) = self.program else { return &[] };
        let counted = |global: &Global| {
            let texture = types.as_texture(global.ty)?;
            (texture.has_levels() || texture.multisampled).then_some((global.binding?, global.name))
        };
        self.textures.get_or_init(|| {
            let mut textures: Vec<_> = globals.items().iter().filter_map(counted).collect();
            textures.arrange_by_key(|&(binding, _)| binding);
            textures.dedup_by_key(|&mut (binding, _)| binding);
            textures
        })
    }

    /// The bindings of the textures that it counts, in order.
    pub fn counted_textures(&self) -> impl Iterator<Item = Binding> {
        self.textures().iter().map(|&(binding, _)| binding)
    }

    pub fn read<'b>(&self, b: &'b Builder, value: SystemValue) -> Term<'b> {
        let member = match value {
            SystemValue::NumWorkgroups => 0,
            SystemValue::FirstVertex => 1,
            SystemValue::FirstInstance => 2,
            SystemValue::TextureCount(binding) => {
                FIXED_MEMBERS.len() + self.textures().partition_point(|&(known, _)| known < binding)
            }
        };
        let block = self.variable(&mut b.shader_mut());
        b.global(block).part(member as u32).load()
    }

    fn variable(&self, shader: &mut Shader) -> GlobalId {
        let is_block = |global: &Global| global.added == Some(Resource::HelperBlock);
        if let Some(known) = shader.globals.items().iter().rposition(is_block) {
            return Id::from_index(known);
        }
        let counts = self.textures().iter().map(|&(_, name)| shader.names.derive(name, "count"));
        let counts: Vec<_> = counts.collect();
        Self::declare(shader, &counts)
    }

    /// Adds the block, with these `u32`s after its fixed members, before anything has read it.
    pub fn declare(Shader { types, globals, .. }: &mut Shader, words: &[Name]) -> GlobalId {
        let fixed = FIXED_MEMBERS.map(|(name, ty)| (Name::Fixed(name), ty));
        let all = fixed.into_iter().chain(words.iter().map(|&name| (name, Type::U32)));
        let members: Vec<_> = all.map(|(name, ty)| types.member(name, ty)).collect();
        let ty = types.add_struct("SystemValues".into(), members);
        let block = Global::new("system_values".into(), AddressSpace::Uniform, ty);
        globals.push(Global { added: Some(Resource::HelperBlock), ..block })
    }
}
