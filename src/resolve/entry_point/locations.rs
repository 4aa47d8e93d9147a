//! Gives a vertex input with no `@location` the one that the host names, or the lowest free one.
//!
//! A member's location belongs to its structure, so it must be free in every vertex shader that
//! takes that structure. This runs after every signature is checked, so a structure that is also
//! another kind of input or output has been refused there.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::ast::*;
use crate::diagnostics::{Code, Problem};
use crate::resolve::io::duplicate_io;
use crate::resolve::{Resolved, Resolver};

/// Far more than any device has, and few enough to keep each search short.
const MOST_LOCATIONS: u32 = 256;

/// What declares vertex inputs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    Structure(StructId),
    /// By its position.
    Parameter(FunctionId, usize),
}

/// For each vertex shader and location, the name of the input that has it.
type Taken = HashMap<(FunctionId, u32), Span>;

impl Resolver<'_> {
    pub(super) fn may_choose_location(&self, name: Span) -> bool {
        self.options.auto_bind || self.options.named_locations.contains_key(self.text(name))
    }

    pub(in crate::resolve) fn locate_remaining_inputs(&mut self) {
        let options = self.options;
        let is_asked = options.auto_bind || !options.named_locations.is_empty();
        if is_asked && !self.problems.iter().any(Problem::is_error) {
            self.locate_inputs().unwrap_or_default();
        }
        self.program.chosen_attributes.sort_unstable();
    }

    fn locate_inputs(&mut self) -> Resolved<()> {
        let (owners, named) = (self.input_owners(), &self.options.named_locations);
        let (mut taken, mut names) = (Taken::default(), Vec::new());
        for (&owner, users) in &owners {
            for (position, name, io) in self.inputs_of(owner) {
                names.push(name);
                if let Some(location) = io.location {
                    self.take_location(&mut taken, users, name, location)?;
                } else if let Some(&location) = named.get(self.text(name)) {
                    self.take_location(&mut taken, users, name, location)?;
                    self.set_location(owner, position, name, location);
                }
            }
        }
        self.warn_of_unknown_names(named.keys(), names, "vertex input");
        for (&owner, users) in &owners {
            let mut candidates = 0..MOST_LOCATIONS;
            for (position, name, io) in self.inputs_of(owner) {
                if io.location.is_none() {
                    let is_free =
                        |&at: &u32| users.iter().all(|&user| !taken.contains_key(&(user, at)));
                    let location = candidates.find(is_free).ok_or_else(|| {
                        let message =
                            format!("no location below {MOST_LOCATIONS} is free for this input");
                        self.error(Code::LimitExceeded, name, message)
                    })?;
                    self.take_location(&mut taken, users, name, location)?;
                    self.set_location(owner, position, name, location);
                }
            }
        }
        Ok(())
    }

    /// In source order, each with the vertex shaders that take it.
    fn input_owners(&self) -> IndexMap<Owner, Vec<FunctionId>, RandomState> {
        let Program { types, functions, entry_points, .. } = &self.program;
        let mut owners = IndexMap::<_, Vec<_>, _>::default();
        for entry in entry_points.iter().filter(|entry| entry.stage == Stage::Vertex) {
            let Function { parameters, locals, .. } = &functions[entry.function];
            for (position, parameter) in parameters.iter().enumerate() {
                let owner = match types.kind(locals[parameter.local].ty) {
                    TypeKind::Struct(id) => Owner::Structure(id),
                    _ => Owner::Parameter(entry.function, position),
                };
                owners.entry(owner).or_default().push(entry.function);
            }
        }
        owners
    }

    /// The position, name and attributes of each input that is no builtin.
    fn inputs_of(&self, owner: Owner) -> Vec<(usize, Span, Io)> {
        let Program { types, functions, .. } = &self.program;
        let input = |position, name: Name, io: Io| {
            Some((position, name.span().filter(|_| io.builtin.is_none())?, io))
        };
        match owner {
            Owner::Structure(id) => (types.members_of(id).iter().enumerate())
                .filter_map(|(position, member)| input(position, member.name, member.io))
                .collect(),
            Owner::Parameter(id, position) => {
                let Parameter { local, io } = functions[id].parameters[position];
                input(position, functions[id].locals[local].name, io).into_iter().collect()
            }
        }
    }

    fn take_location(
        &mut self,
        taken: &mut Taken,
        users: &[FunctionId],
        name: Span,
        location: u32,
    ) -> Resolved<()> {
        for &user in users {
            if let Some(first) = taken.insert((user, location), name) {
                let io = Io { location: Some(location), ..Io::default() };
                let entry = self.program.functions[user].name.span();
                return Err(self.report(
                    duplicate_io(io, name, first).label(entry, "both are inputs of this shader"),
                ));
            }
        }
        Ok(())
    }

    fn set_location(&mut self, owner: Owner, position: usize, name: Span, location: u32) {
        let Program { types, functions, chosen_attributes, .. } = &mut self.program;
        let io = match owner {
            Owner::Structure(id) => types.member_io_mut(id, position),
            Owner::Parameter(id, _) => &mut functions[id].parameters[position].io,
        };
        io.location = Some(location);
        chosen_attributes.push((name, format!("@location({location})")));
    }
}
