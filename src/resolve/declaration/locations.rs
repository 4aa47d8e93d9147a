//! Gives a vertex input with no `@location` the one that the host names, or the lowest free one.
//!
//! A member's location belongs to its structure, so it must be free in every vertex shader that
//! takes that structure. This runs after every signature is checked, so a structure that is also
//! another kind of input or output has been refused there.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::binding::warn_of_unknown_names;
use super::io::duplicate_io;
use crate::ast::{Function, FunctionId, Parameter, Program};
use crate::base::{Arrange, Span};
use crate::diagnostics::ErrorCode;
use crate::resolve::Resolved;
use crate::resolve::state::ModuleState;
use crate::types::{Io, Name, Stage, StructId, TypeKind};

/// Far more than any device has, and few enough to keep each search short.
const MOST_LOCATIONS: u32 = 256;

/// What declares vertex inputs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum InputOwner {
    Structure(StructId),
    /// By its position.
    Parameter(FunctionId, usize),
}

/// For each vertex shader and location, the name of the input that has it.
type TakenLocations = HashMap<(FunctionId, u32), Span>;

pub fn may_choose_location(module: &ModuleState, name: Span) -> bool {
    module.options.auto_bind || module.options.named_locations.contains_key(module.text(name))
}

pub fn locate_remaining_inputs(module: &mut ModuleState) {
    let options = module.options;
    let is_asked = options.auto_bind || !options.named_locations.is_empty();
    if is_asked && !module.has_errors() {
        locate_inputs(module).unwrap_or_default();
    }
    module.program.chosen_attributes.arrange();
}

#[inline(never)]
fn locate_inputs(module: &mut ModuleState) -> Resolved<()> {
    let (owners, named) = (input_owners(module), &module.options.named_locations);
    let (mut taken, mut names) = (TakenLocations::default(), Vec::new());
    for (&owner, users) in &owners {
        for (position, name, io) in inputs_of(module, owner) {
            names.push(name);
            if let Some(location) = io.location {
                take_location(module, &mut taken, users, name, location)?;
            } else if let Some(&location) = named.get(module.text(name)) {
                take_location(module, &mut taken, users, name, location)?;
                set_location(module, owner, position, name, location);
            }
        }
    }
    warn_of_unknown_names(module, named.keys(), names, "vertex input");
    for (&owner, users) in &owners {
        let mut candidates = 0..MOST_LOCATIONS;
        for (position, name, io) in inputs_of(module, owner) {
            if io.location.is_none() {
                let is_free =
                    |&at: &u32| users.iter().all(|&user| !taken.contains_key(&(user, at)));
                let location = candidates.find(is_free).ok_or_else(|| {
                    let message =
                        format!("no location below {MOST_LOCATIONS} is free for this input");
                    module.error(ErrorCode::LimitExceeded, name, message)
                })?;
                take_location(module, &mut taken, users, name, location)?;
                set_location(module, owner, position, name, location);
            }
        }
    }
    Ok(())
}

/// In source order, each with the vertex shaders that take it.
fn input_owners(module: &ModuleState) -> IndexMap<InputOwner, Vec<FunctionId>, RandomState> {
    let Program { types, functions, entry_points, .. } = &module.program;
    let mut owners = IndexMap::<_, Vec<_>, _>::default();
    for entry in entry_points.iter().filter(|entry| entry.stage == Stage::Vertex) {
        let Function { parameters, locals, .. } = &functions[entry.function];
        for (position, parameter) in parameters.iter().enumerate() {
            let owner = match types.kind(locals[parameter.local].ty) {
                TypeKind::Struct(id) => InputOwner::Structure(id),
                _ => InputOwner::Parameter(entry.function, position),
            };
            owners.entry(owner).or_default().push(entry.function);
        }
    }
    owners
}

/// The position, name and attributes of each input that is no builtin.
fn inputs_of(module: &ModuleState, owner: InputOwner) -> Vec<(usize, Span, Io)> {
    let Program { types, functions, .. } = &module.program;
    let input = |position, name: Name, io: Io| {
        Some((position, name.span().filter(|_| io.builtin.is_none())?, io))
    };
    match owner {
        InputOwner::Structure(id) => (types.members_of(id).iter().enumerate())
            .filter_map(|(position, member)| input(position, member.name, member.io))
            .collect(),
        InputOwner::Parameter(id, position) => {
            let Parameter { local, io } = functions[id].parameters[position];
            input(position, functions[id].locals[local].name, io).into_iter().collect()
        }
    }
}

fn take_location(
    module: &mut ModuleState,
    taken: &mut TakenLocations,
    users: &[FunctionId],
    name: Span,
    location: u32,
) -> Resolved<()> {
    for &user in users {
        if let Some(first) = taken.insert((user, location), name) {
            let io = Io { location: Some(location), ..Io::default() };
            let entry = module.program.functions[user].name.span();
            return Err(module.report(
                duplicate_io(io, name, first).label(entry, "both are inputs of this shader"),
            ));
        }
    }
    Ok(())
}

fn set_location(
    module: &mut ModuleState,
    owner: InputOwner,
    position: usize,
    name: Span,
    location: u32,
) {
    let Program { types, functions, chosen_attributes, .. } = &mut module.program;
    let io = match owner {
        InputOwner::Structure(id) => types.member_io_mut(id, position),
        InputOwner::Parameter(id, _) => &mut functions[id].parameters[position].io,
    };
    io.location = Some(location);
    chosen_attributes.push((name, format!("@location({location})")));
}
