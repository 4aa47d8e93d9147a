//! Declares the words in which the host says what Direct3D 12 cannot.
//!
//! A view in a descriptor table has no dynamic offset, a root descriptor has no length, and a heap
//! has too few samplers for each bind group to hold its own. Where a word lies never depends on
//! the entry point, so the stages of a pipeline share one buffer.
//!
//! ```wgsl
//! @group(0) @binding(1) var<storage> items: array<u32>;  // the host gives its offset and length
//! // gains, at the end of the helper block,
//! offset_0_1: u32, length_0_1: u32
//! ```

use std::collections::BTreeMap;

use crate::ast::{EntryPoint, Form, Global, GlobalId, Program, Shader};
use crate::base::HostValueKind::{self, *};
use crate::base::{Arena, Arrange, Binding, Extension, HostValue, Resource};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{Options, Preset};
use crate::transform::toolkit::{Builder, Term};
use crate::transform::{HelperBlock, Signature, SlotKind};
use crate::types::{AddressSpace, BuiltinValue, Count, Name, Type, Types};

const WORD: u32 = 4;

/// A member or element of a variable that we have added.
#[derive(Clone, Copy)]
pub struct HostWord {
    pub buffer: GlobalId,
    pub index: u32,
}

impl HostWord {
    pub fn read(self, b: &Builder) -> Term<'_> {
        b.global(self.buffer).part(self.index).load()
    }
}

/// The words of each of the shader's variables that has any.
#[derive(Default)]
pub struct HostValues {
    words: BTreeMap<(GlobalId, HostValueKind), HostWord>,
    /// The last word of the helper block, if an entry point takes that builtin.
    pub draw_index: Option<HostWord>,
}

pub fn declare_host_values(
    shader: &mut Shader,
    program: &Program,
    options: &Options,
) -> Result<HostValues, Problem> {
    shader.needs(Form::NO_EXTERNAL_TEXTURES).precedes(Form::TARGET_BUFFERS | Form::SLOTS_ASSIGNED);
    let mut values = HostValues::default();
    let (offsets, lengths) = (&options.hlsl.dynamic_offsets, &options.hlsl.host_lengths);
    let draw_index = draw_index_input(shader);
    if !(offsets.is_empty() && lengths.is_empty() && draw_index.is_none()) {
        check_buffers(shader, options)?;
        match options.preset {
            None => values.add_to_helper_block(shader, options, draw_index.is_some()),
            Some(Preset::Wgpu) if let Some(input) = draw_index => {
                return Err(unsupported(input, "wgpu does not supply `draw_index` on Direct3D"));
            }
            Some(Preset::Wgpu) => values.add_block_for_each_group(shader, program, options),
        }
    }
    if options.hlsl.sampler_heap {
        values.add_sampler_indices(shader, program, options)?;
    }
    if !values.words.is_empty() {
        for entry in &mut shader.entry_points {
            let mut buffers: Vec<_> = values.words_of(entry).map(|(_, word)| word.buffer).collect();
            buffers.arrange();
            buffers.dedup();
            entry.globals.extend(buffers);
        }
    }
    Ok(values)
}

impl HostValues {
    pub fn get(&self, global: GlobalId, kind: HostValueKind) -> Option<HostWord> {
        self.words.get(&(global, kind)).copied()
    }

    /// What the host must write for an entry point.
    pub fn describe(&self, shader: &Shader, entry: &EntryPoint) -> Vec<HostValue> {
        let describe = |(&(global, kind), word): (&(GlobalId, HostValueKind), &HostWord)| {
            let buffer = &shader.globals[word.buffer];
            let member = shader.types.members(buffer.ty).get(word.index as usize);
            let offset = member.map_or(word.index.saturating_mul(WORD), |member| member.offset);
            let binding = shader.globals[global].binding?;
            Some(HostValue { binding, kind, buffer: buffer.added?, offset })
        };
        let mut values: Vec<_> = self.words_of(entry).filter_map(describe).collect();
        values.arrange();
        values
    }

    fn words_of<'a>(
        &'a self,
        entry: &'a EntryPoint,
    ) -> impl Iterator<Item = (&'a (GlobalId, HostValueKind), &'a HostWord)> {
        entry
            .globals
            .iter()
            .flat_map(|&id| self.words.range((id, DynamicOffset)..=(id, SamplerIndex)))
    }

    /// Each offset that the options name, then each length, whatever the module declares.
    fn add_to_helper_block(
        &mut self,
        shader: &mut Shader,
        options: &Options,
        has_draw_index: bool,
    ) {
        let offsets = options.hlsl.dynamic_offsets.iter().map(|&it| (DynamicOffset, it));
        let lengths = options.hlsl.host_lengths.iter().map(|&it| (Length, it));
        let words: Vec<_> = offsets.chain(lengths).collect();
        self.add_block(shader, &words, has_draw_index, HelperBlock::declare);
    }

    /// wgpu has root constants for the offsets of each group's storage buffers, and no lengths.
    fn add_block_for_each_group(
        &mut self,
        shader: &mut Shader,
        program: &Program,
        options: &Options,
    ) {
        // A buffer that only the layout has is taken for a storage buffer.
        let mut counted = options.hlsl.dynamic_offsets.clone();
        for binding in program.globals.items().iter().filter_map(|global| global.binding) {
            counted.remove(&binding);
        }
        let declared = storage_buffers(&program.globals).map(|(_, binding)| binding);
        counted.extend(declared.filter(|binding| options.hlsl.dynamic_offsets.contains(binding)));
        let words: Vec<_> = counted.into_iter().map(|binding| (DynamicOffset, binding)).collect();
        for words in words.chunk_by(|one, next| one.1.group == next.1.group) {
            self.add_block(shader, words, false, |Shader { types, globals, .. }, names| {
                let members: Vec<_> = names.iter().map(|&it| types.member(it, Type::U32)).collect();
                let ty = types.add_struct("DynamicOffsets".into(), members);
                let block = Global::new("dynamic_offsets".into(), AddressSpace::Uniform, ty);
                let added = Some(Resource::DynamicOffsets { group: words[0].1.group });
                globals.push(Global { added, ..block })
            });
        }
    }

    /// If the shader needs any of the sorted `words`, or the draw's index, has `declare` add a
    /// block that ends in them.
    fn add_block(
        &mut self,
        shader: &mut Shader,
        words: &[(HostValueKind, Binding)],
        has_draw_index: bool,
        declare: impl FnOnce(&mut Shader, &[Name]) -> GlobalId,
    ) {
        let needed: Vec<_> = (storage_buffers(&shader.globals))
            .flat_map(|(id, binding)| [DynamicOffset, Length].map(|kind| (id, kind, binding)))
            .filter_map(|(id, kind, at)| Some(((id, kind), words.binary_search(&(kind, at)).ok()?)))
            .collect();
        if needed.is_empty() && !has_draw_index {
            return;
        }
        let name = |&(kind, Binding { group, binding }): &(HostValueKind, Binding)| {
            let stem = if kind == Length { "length" } else { "offset" };
            shader.names.derive(stem.into(), &format!("{group}_{binding}"))
        };
        let names: Vec<_> =
            words.iter().map(name).chain(has_draw_index.then_some("draw_index".into())).collect();
        let buffer = declare(shader, &names);
        let first = shader.types.members(shader.globals[buffer].ty).len() - names.len();
        let word = |position: usize| HostWord { buffer, index: (first + position) as u32 };
        self.words.extend(needed.into_iter().map(|(key, position)| (key, word(position))));
        self.draw_index = has_draw_index.then(|| word(words.len()));
    }

    fn add_sampler_indices(
        &mut self,
        shader: &mut Shader,
        program: &Program,
        options: &Options,
    ) -> Result<(), Problem> {
        let used: Vec<_> = samplers(&shader.types, &shader.globals).collect();
        let Some(&(first, _)) = used.first() else { return Ok(()) };
        if options.hlsl.shader_model < crate::options::ShaderModel::V5_1 {
            let message = "shader model 5.0 does not have a heap of samplers";
            return Err(unsupported(shader.globals[first].name, message)
                .help("choose shader model 5.1 or later"));
        }
        let positions = sampler_positions(program, options)?;
        let mut buffers = BTreeMap::new();
        for (id, binding @ Binding { group, .. }) in used {
            let buffer = *buffers.entry(group).or_insert_with(|| {
                let name = shader.names.derive("sampler_indices".into(), &group.to_string());
                let ty = shader.types.array(Type::U32, Count::Runtime);
                let added = Some(Resource::SamplerIndices { group });
                shader
                    .globals
                    .push(Global { added, ..Global::new(name, AddressSpace::Storage, ty) })
            });
            self.words.insert((id, SamplerIndex), HostWord { buffer, index: positions[&binding] });
        }
        Ok(())
    }
}

fn draw_index_input(shader: &Shader) -> Option<Name> {
    if !shader.extensions.contains(Extension::DrawIndex) {
        return None;
    }
    let mut inputs = (0..shader.entry_points.len()).flat_map(|it| Signature::of(shader, it).inputs);
    inputs.find(|input| input.io.builtin == Some(BuiltinValue::DrawIndex)).map(|input| input.name)
}

/// Each group counts all the samplers that the module declares in it, by binding.
fn sampler_positions(
    Program { types, globals, .. }: &Program,
    options: &Options,
) -> Result<BTreeMap<Binding, u32>, Problem> {
    let mut counts = BTreeMap::new();
    for (id, binding) in samplers(types, globals) {
        let count = match types.bound(globals[id].ty).1 {
            None => 1,
            Some(Count::Fixed(count)) => count,
            Some(_) => *options.binding_counts.get(&binding).ok_or_else(|| {
                unsupported(globals[id].name, "an array of samplers from a heap needs a count")
                    .help("give it with `--binding-count`")
            })?,
        };
        let most = counts.entry(binding).or_default();
        *most = count.max(*most);
    }
    let mut ends = BTreeMap::<_, u32>::new();
    let place = |(binding, count): (Binding, u32)| {
        let end = ends.entry(binding.group).or_default();
        let first = options.hlsl.sampler_indices.get(&binding).map_or(*end, |&it| it.into());
        *end = first.saturating_add(count);
        (binding, first)
    };
    Ok(counts.into_iter().map(place).collect())
}

fn check_buffers(Shader { types, globals, .. }: &Shader, options: &Options) -> Result<(), Problem> {
    for (id, binding) in storage_buffers(globals) {
        let (global, has_length) = (&globals[id], options.hlsl.host_lengths.contains(&binding));
        if has_length && options.preset == Some(Preset::Wgpu) {
            return Err(unsupported(global.name, "wgpu does not supply the length of a buffer")
                .help("leave out `--host-length`"));
        }
        if (has_length || options.hlsl.dynamic_offsets.contains(&binding))
            && types.bound(global.ty).1.is_some()
        {
            let message = "a binding array cannot have an offset or a length from the host";
            return Err(unsupported(global.name, message));
        }
    }
    Ok(())
}

fn unsupported(name: Name, message: &'static str) -> Problem {
    Problem::error(ErrorCode::UnsupportedByTarget, name.span(), message)
}

fn storage_buffers(globals: &Arena<Global>) -> impl Iterator<Item = (GlobalId, Binding)> {
    let buffers = globals.iter().filter(|(_, global)| global.space == AddressSpace::Storage);
    buffers.filter_map(|(id, global)| Some((id, global.binding?)))
}

fn samplers<'a>(
    types: &'a Types,
    globals: &'a Arena<Global>,
) -> impl Iterator<Item = (GlobalId, Binding)> {
    let declared = globals.iter().filter_map(|(id, global)| Some((id, global.binding?)));
    declared.filter(|&(id, _)| SlotKind::of(types, &globals[id]) == SlotKind::Sampler)
}
