//! Has each entry point take the resources of a group from one argument buffer.
//!
//! ```wgsl
//! @compute fn main(image: texture_2d<f32>, counts: ptr<storage, Counts>) { ... }
//! // becomes, where `counts` has a dynamic offset,
//! struct main_group0 { image: texture_2d<f32>, counts: ptr<storage, Counts> }
//! @compute fn main(group0: ptr<uniform, main_group0>, offsets0: ptr<uniform, array<u32>>) {
//!   let image = group0.image; let counts = DeviceOffset(group0.counts, offsets0[0]); ...
//! }
//! ```
//!
//! The host encodes an argument buffer once, when it makes the group, so only the shader can add a
//! dynamic offset. The buffers are declared before slots are assigned, and opened after variables
//! have become parameters, so that the rest of the code is the same with or without them.

use std::collections::BTreeMap;

use super::EntryArguments;
use crate::ast::{Form, Global, GlobalId, Shader, StmtKind};
use crate::backends::msl::intrinsics::MetalOp;
use crate::backends::msl::slots::MemberIds;
use crate::base::{Arrange, Binding, HostValue, HostValueKind, Resource, Slot};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::MslOptions;
use crate::transform::toolkit::{Builder, Term, edit};
use crate::types::{AddressSpace, Count, Io, Type, Types};

/// The argument buffer of one group, as one entry point sees it.
pub struct GroupBuffer {
    group: u32,
    pub variable: GlobalId,
    offsets: Option<GlobalId>,
    /// In the order of the structure, which is that of their ids.
    pub members: Vec<GroupMember>,
}

pub struct GroupMember {
    variable: GlobalId,
    resource: Resource,
    pub id: u32,
    /// How many ids it takes.
    pub width: u32,
    /// Which of the group's dynamic offsets it has.
    offset: Option<u32>,
}

impl GroupBuffer {
    pub fn slots(&self) -> impl Iterator<Item = (Resource, Slot)> {
        self.members.iter().map(|it| (it.resource, Slot { set: Some(self.group), index: it.id }))
    }

    pub fn host_values(&self) -> impl Iterator<Item = HostValue> {
        let (kind, buffer) =
            (HostValueKind::DynamicOffset, Resource::DynamicOffsets { group: self.group });
        self.members.iter().filter_map(move |member| {
            let (binding, word) = member.resource.binding().zip(member.offset)?;
            Some(HostValue { binding, kind, buffer, offset: 4 * word })
        })
    }
}

/// Gives each entry point, in turn, its groups' buffers in the place of their resources.
pub fn declare_group_buffers(
    shader: &mut Shader,
    ids: &MemberIds,
    options: &MslOptions,
) -> Result<Vec<Vec<GroupBuffer>>, Problem> {
    shader.needs(Form::TARGET_BUILTINS).precedes(Form::SLOTS_ASSIGNED);
    let by_group = Vec::from_iter(&options.dynamic_offsets);
    let by_group = by_group.chunk_by(|one, next| one.group == next.group);
    let offsets: BTreeMap<Binding, u32> =
        by_group.flat_map(|group| group.iter().map(|&&binding| binding).zip(0..)).collect();

    let mut all = Vec::new();
    for entry in 0..shader.entry_points.len() {
        let mut groups = BTreeMap::<u32, Vec<GroupMember>>::new();
        for variable in std::mem::take(&mut shader.entry_points[entry].globals) {
            let global = &shader.globals[variable];
            let Some((resource, binding)) =
                global.resource().and_then(|it| Some((it, it.binding()?)))
            else {
                shader.entry_points[entry].globals.push(variable);
                continue;
            };
            let (id, count) = ids.of(resource, global.name)?;
            let is_array = is_binding_array(&shader.types, global);
            let is_buffer = global.binding.is_some() && global.space.is_host_shared() && !is_array;
            let offset = offsets.get(&binding).copied().filter(|_| is_buffer);
            let width = if is_array { count } else { 1 };
            let member = GroupMember { variable, resource, id, width, offset };
            groups.entry(binding.group).or_default().push(member);
        }
        let declare = |(group, members)| declare_group(shader, entry, group, members);
        all.push(groups.into_iter().map(declare).collect::<Result<_, _>>()?);
        shader.pay_for_declarations(shader.entry_points[entry].name.span().unwrap_or_default());
        shader.budget.check()?;
    }
    Ok(all)
}

/// Whether `global` is what `use_argument_buffers` has made of a binding array.
fn is_binding_array(types: &Types, global: &Global) -> bool {
    global.space == AddressSpace::Uniform && !types.info(global.ty).has_fixed_size()
}

fn declare_group(
    shader: &mut Shader,
    entry: usize,
    group: u32,
    mut members: Vec<GroupMember>,
) -> Result<GroupBuffer, Problem> {
    let Shader { names, types, globals, entry_points, .. } = shader;
    members.arrange_by_key(|member| member.id);
    if let Some(pair) = members.array_windows().find(|[one, next]| one.id + one.width > next.id) {
        let [first, second] = pair.each_ref().map(|member| globals[member.variable].name);
        let (one, other, id) = (names.text(first), names.text(second), pair[1].id);
        let message = format!("`{one}` and `{other}` are both given id {id} of group {group}");
        return Err(Problem::error(ErrorCode::BindingConflict, second.span(), message)
            .label(first.span(), "this has the same id")
            .help("choose another id for one of them"));
    }
    let field = |member: &GroupMember| {
        let global @ Global { name, space, access, ty, .. } = globals[member.variable];
        let held = match space {
            AddressSpace::Handle => ty,
            _ if is_binding_array(types, &global) => {
                types.array(types.part(ty, 0), Count::Fixed(member.width))
            }
            _ => types.pointer(space, access, ty),
        };
        types.member(name, held)
    };
    let fields: Vec<_> = members.iter().map(field).collect();
    let entry = &mut entry_points[entry];
    let structure = types.add_struct(names.derive(entry.name, &format!("group{group}")), fields);
    let words = types.array(Type::U32, Count::Runtime);
    let mut add = |name: &'static str, ty, resource| {
        let name = names.derive(name.into(), &group.to_string());
        let global = Global::new(name, AddressSpace::Uniform, ty);
        let id = globals.push(Global { added: Some(resource), ..global });
        entry.globals.push(id);
        id
    };
    let variable = add("group", structure, Resource::ArgumentBuffer { group });
    let offsets = (members.iter().any(|member| member.offset.is_some()))
        .then(|| add("offsets", words, Resource::DynamicOffsets { group }));
    Ok(GroupBuffer { group, variable, offsets, members })
}

/// `arguments` has those of each entry point, and gains its `groups` in the place of their members.
pub fn open_group_buffers(
    shader: &mut Shader,
    arguments: &mut [EntryArguments],
    groups: &[Vec<GroupBuffer>],
) {
    shader.needs(Form::SLOTS_ASSIGNED).undoes(Form::PLAIN_LETS);
    for (entry, (arguments, groups)) in arguments.iter_mut().zip(groups).enumerate() {
        let function = shader.entry_points[entry].function;
        edit(shader, |b| {
            b.rebuild(function, |body| {
                let first = b.function().parameters.len() - arguments.variables.len();
                let parameters = b.function_mut().parameters.split_off(first);
                let mut direct: BTreeMap<_, _> =
                    arguments.variables.drain(..).zip(parameters).collect();
                for group in groups {
                    let mut parameter = |id| {
                        arguments.variables.push(id);
                        let Global { name, space, access, ty, .. } = b.shader().globals[id];
                        let pointer = b.shader_mut().types.pointer(space, access, ty);
                        b.parameter(name, pointer, Io::default())
                    };
                    let (buffer, offsets) =
                        (parameter(group.variable), group.offsets.map(parameter));
                    for (index, member) in (0..).zip(&group.members) {
                        let Some(passed) = direct.remove(&member.variable) else { continue };
                        let offset = offsets.zip(member.offset);
                        let offset = offset.map(|(words, at)| words.deref().part(at).load());
                        let ty = b.function().locals[passed.local].ty;
                        let value = resource(b, buffer.deref().part(index), offset, ty);
                        let value = b.intrinsic(MetalOp::Mutable, &[value], ty);
                        b.emit(StmtKind::Let(passed.local, value.id));
                    }
                }
                arguments.variables.extend(direct.keys());
                b.function_mut().parameters.extend(direct.into_values());
                b.keep_all(body);
            });
        });
    }
}

/// What a `member` holds, as a parameter of type `ty` would.
fn resource<'b>(b: &'b Builder, member: Term<'b>, offset: Option<Term<'b>>, ty: Type) -> Term<'b> {
    let Some(pointer) = b.types().as_pointer(ty) else { return member.load() };
    if member.ty != ty {
        return b.intrinsic(MetalOp::Address, &[member.part(0)], ty);
    }
    let add = match pointer.space {
        AddressSpace::Storage => MetalOp::DeviceOffset,
        _ => MetalOp::ConstantOffset,
    };
    let address = offset.map_or(member.load(), |it| b.intrinsic(add, &[member.load(), it], ty));
    let is_raw = matches!(b.types().elements(pointer.store), Some((_, Count::Runtime)));
    let value =
        if is_raw { address } else { b.intrinsic(MetalOp::MemberToReference, &[address], ty) };
    if offset.is_some() { b.intrinsic(MetalOp::Reinterpret, &[value], ty) } else { value }
}
