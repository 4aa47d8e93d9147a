//! Keeps structures from nesting more deeply than WebGL allows.
//!
//! ```wgsl
//! struct Outer { inner: Inner }   // Inner { a: A, b: B } has four levels itself
//! let x = outer.inner.a;
//! let y = outer.inner;
//! // becomes
//! struct Outer_flat { inner_a: A, inner_b: B }
//! let x = outer.inner_a;
//! let y = Inner(outer.inner_a, outer.inner_b);
//! ```
//!
//! A member is *dissolved* so wherever it lies on too long a path. An array cannot be. A uniform
//! buffer must keep its layout, and its block takes a level, so a deep one is read by offset.

use foldhash::HashMap;

use crate::ast::{ExprKind, ExprList, Form, Function, Shader, StmtKind};
use crate::backends::glsl::webgl_limits::{NESTED_STRUCTURES, structure_depths};
use crate::budget::Work;
use crate::diagnostics::Problem;
use crate::transform::toolkit::{Builder, Rewriter, Term, edit};
use crate::transform::{
    Medium, Unpassable, Words, access_by_offset, specialize_pointer_parameters,
};
use crate::types::{
    AddressSpace, Constants, Member, Names, Pointer, StructId, Type, TypeKind, Types, Value,
};

/// A dissolved member has no address.
const UNPASSABLE: Unpassable =
    Unpassable { spaces: &[], parts_of: &[AddressSpace::Function, AddressSpace::Private] };

pub fn flatten_structures(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS | Form::PASSABLE_POINTERS);
    let depths = structure_depths(&shader.types);
    let must_flatten = depths.iter().any(|&depth| depth > NESTED_STRUCTURES);
    // Once types change, any structure that holds another may be among them.
    let deepest_uniform = if must_flatten { 1 } else { NESTED_STRUCTURES - 1 };
    let rows = Words::default();
    let by_offset: Vec<_> = (shader.globals.iter())
        .filter(|(_, it)| {
            it.space == AddressSpace::Uniform && depths[it.ty.index()] > deepest_uniform
        })
        .map(|(id, _)| (id, &rows as &dyn Medium))
        .collect();
    access_by_offset(shader, &by_offset)?;
    if !must_flatten {
        return Ok(());
    }
    specialize_pointer_parameters(shader, &UNPASSABLE)?;
    let live = shader.call_order([shader.entry_points[0].function]);
    edit(shader, |b| {
        let mut flattener = Flattener::new(b);
        flattener.retype_declarations(b);
        live.iter().for_each(|&id| b.walk_function(id, &mut flattener));
    });
    // What nothing calls any more still has the old types.
    let mut is_live = vec![false; shader.functions.len()];
    live.iter().for_each(|id| is_live[id.index()] = true);
    shader.helpers.retain(|_, id| is_live[id.index()]);
    for (function, _) in
        shader.functions.items_mut().iter_mut().zip(is_live).filter(|(_, is_live)| !is_live)
    {
        *function = Function::default();
    }
    Ok(())
}

/// What a type becomes.
#[derive(Clone)]
struct Flat {
    ty: Type,
    /// For each member of a structure that changes.
    places: Vec<MemberPlace>,
}

#[derive(Clone, Copy)]
struct MemberPlace {
    /// The index of the member in the new structure, or of the first that it is dissolved into.
    start: u32,
    is_dissolved: bool,
}

struct Flattener {
    /// By the index of each type that there was.
    types: Vec<Flat>,
    constants: HashMap<Value, Value>,
}

/// Whether a structure that stands inside `around` others must dissolve its member of type `ty`.
fn must_dissolve(types: &Types, depths: &[u32], around: u32, ty: Type) -> bool {
    !types.members(ty).is_empty() && around + 1 + depths[ty.index()] > NESTED_STRUCTURES
}

/// By type, the most structures that will stand around it.
fn surroundings(types: &Types, depths: &[u32]) -> Vec<u32> {
    let mut around = vec![0; types.count()];
    for whole in types.interned().rev() {
        let level = around[whole.index()];
        let element = types.elements(whole).map(|(element, _)| (element, level));
        let members = types.members(whole).iter().map(|&Member { ty, .. }| {
            (ty, level + u32::from(!must_dissolve(types, depths, level, ty)))
        });
        for (part, level) in members.chain(element) {
            around[part.index()] = around[part.index()].max(level);
        }
    }
    around
}

impl Flattener {
    fn new(b: &Builder) -> Self {
        let Shader { types, names, .. } = &mut *b.shader_mut();
        let depths = structure_depths(types);
        let around = surroundings(types, &depths);
        let same = |index| Flat { ty: Type::from_index(index), places: Vec::new() };
        let mut this =
            Self { types: (0..types.count()).map(same).collect(), constants: HashMap::default() };
        for ty in types.interned() {
            match types.kind(ty) {
                TypeKind::Array { element, count } => {
                    this.types[ty.index()].ty = types.array(this.flat(element), count);
                }
                TypeKind::Pointer(Pointer { space, access, store }) => {
                    this.types[ty.index()].ty = types.pointer(space, access, this.flat(store));
                }
                TypeKind::Struct(id) => {
                    let dissolves = |types: &Types, member| {
                        must_dissolve(types, &depths, around[ty.index()], member)
                    };
                    let flat = this.flat_structure(b, types, names, id, dissolves);
                    flat.into_iter().for_each(|flat| this.types[ty.index()] = flat);
                }
                _ => {}
            }
        }
        this
    }

    /// `None` if nothing in the structure changes.
    fn flat_structure(
        &self,
        b: &Builder,
        types: &mut Types,
        names: &mut Names,
        id: StructId,
        dissolves: impl Fn(&Types, Type) -> bool,
    ) -> Option<Flat> {
        let changes = |it: &Member| dissolves(types, it.ty) || self.flat(it.ty) != it.ty;
        types.members_of(id).iter().any(changes).then_some(())?;
        let (mut members, mut places) = (Vec::new(), Vec::new());
        for &Member { name, ty, .. } in types.members_of(id) {
            let is_dissolved = dissolves(types, ty);
            places.push(MemberPlace { start: members.len() as u32, is_dissolved });
            if !is_dissolved {
                members.push(types.member(name, self.flat(ty)));
                continue;
            }
            let inner = types.members(self.flat(ty));
            b.budget.spend(Work::Declaration, inner.len(), name.span());
            if b.budget.is_exhausted() {
                return None;
            }
            for inner in inner {
                let suffix = names.text(inner.name).to_owned();
                members.push(types.member(names.derive(name, &suffix), inner.ty));
            }
        }
        let name = names.derive(types.structure(id).name, "flat");
        Some(Flat { ty: types.add_struct(name, members), places })
    }

    fn flat(&self, ty: Type) -> Type {
        self.types[ty.index()].ty
    }

    fn place(&self, structure: Type, index: u32) -> MemberPlace {
        let places = &self.types[structure.index()].places;
        *places.get(index as usize).unwrap_or(&MemberPlace { start: index, is_dissolved: false })
    }

    /// Expressions keep their old types until they are rewritten, which say what they select.
    fn retype_declarations(&mut self, b: &Builder) {
        let Shader { types, constants, globals, functions, .. } = &mut *b.shader_mut();
        for global in globals.items_mut() {
            global.ty = self.flat(global.ty);
            global.initializer = global.initializer.map(|it| self.value(b, types, constants, it));
        }
        for function in functions.items_mut() {
            function.result = self.flat(function.result);
            function.locals.items_mut().iter_mut().for_each(|local| local.ty = self.flat(local.ty));
        }
    }

    fn value(
        &mut self,
        b: &Builder,
        types: &Types,
        constants: &mut Constants,
        old: Value,
    ) -> Value {
        let ty = self.flat(old.ty);
        if ty == old.ty {
            return old;
        } else if old.is_zero() || b.budget.is_exhausted() {
            return Value::zero(ty);
        } else if let Some(&known) = self.constants.get(&old) {
            return known;
        }
        b.spend(Work::Node, types.part_count(ty) as usize);
        let mut parts = Vec::new();
        for index in 0..types.part_count(old.ty) {
            let part = constants.part(types, old, index);
            let part = self.value(b, types, constants, part);
            match self.place(old.ty, index).is_dissolved {
                true => parts.extend(constants.parts(types, part)),
                false => parts.push(part),
            }
        }
        let new = constants.composite(ty, &parts);
        constants.name(old).into_iter().for_each(|name| constants.suggest_name(new, name));
        self.constants.insert(old, new);
        new
    }

    fn is_dissolved(&self, term: Term) -> bool {
        matches!(term.kind(), ExprKind::Member(base, index)
            if self.place(term.b.term(base).ty, index).is_dissolved)
    }

    /// The new structure that holds `member`, and the index at which that starts.
    fn locate<'b>(&mut self, member: Term<'b>) -> (Term<'b>, u32) {
        let ExprKind::Member(base, index) = member.kind() else { unreachable!("not a member") };
        let base = member.b.term(base);
        let (owner, start) =
            if self.is_dissolved(base) { self.locate(base) } else { (self.root(base), 0) };
        (owner, start + self.place(base.ty, index).start)
    }

    /// The places or values that `member` is dissolved into.
    fn pieces<'b>(&mut self, member: Term<'b>) -> Vec<Term<'b>> {
        let count = member.b.types().part_count(self.flat(member.ty));
        let (owner, start) = self.locate(member);
        let owner = if owner.is_place() { owner.pin_indices() } else { owner.pin("whole") };
        (start..start + count).map(|index| owner.copy().part(index)).collect()
    }

    /// Of a structure that changes.
    fn construct<'b>(&mut self, whole: Term<'b>, members: ExprList) -> Term<'b> {
        let (b, mut parts) = (whole.b, Vec::new());
        for (index, member) in (0..).zip(b.terms(members)) {
            let member = self.root(member);
            match self.place(whole.ty, index).is_dissolved {
                true => parts.extend(split(member)),
                false => parts.push(member),
            }
        }
        b.construct(self.flat(whole.ty), &parts)
    }
}

/// The members of a value.
fn split(value: Term) -> Vec<Term> {
    if let ExprKind::Construct(parts) = value.kind() {
        return value.b.terms(parts).collect();
    }
    let value = value.pin("whole");
    let count = value.b.types().part_count(value.ty);
    (0..count).map(|index| value.part(index)).collect()
}

impl Rewriter for Flattener {
    /// Goes from the top down, since a member's old type says what it selects.
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        let (b, ty) = (term.b, self.flat(term.ty));
        match term.kind() {
            _ if b.budget.is_exhausted() => b.expr(term.kind(), ty),
            ExprKind::Constant(old) if ty != term.ty => {
                let new = {
                    let Shader { types, constants, .. } = &mut *b.shader_mut();
                    self.value(b, types, constants, old)
                };
                b.constant(new)
            }
            ExprKind::Load(place) if self.is_dissolved(b.term(place)) => {
                let pieces = self.pieces(b.term(place)).into_iter().map(Term::load);
                b.construct(ty, &pieces.collect::<Vec<_>>())
            }
            ExprKind::Member(..) if self.is_dissolved(term) => b.construct(ty, &self.pieces(term)),
            ExprKind::Member(..) => {
                let (owner, index) = self.locate(term);
                b.expr(ExprKind::Member(owner.id, index), ty)
            }
            ExprKind::Construct(members) if ty != term.ty => self.construct(term, members),
            kind => {
                let new = if ty == term.ty { term } else { b.expr(kind, ty) };
                new.map_operands(|operand| self.root(operand));
                new
            }
        }
    }

    /// An assignment to a dissolved member becomes a block of assignments.
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        match *kind {
            StmtKind::Assign { place, value, .. } if self.is_dissolved(b.term(place)) => {
                *kind = StmtKind::Block(b.block(|| {
                    let pieces = self.pieces(b.term(place));
                    let value = self.root(b.term(value)).pin("whole");
                    (0..).zip(pieces).for_each(|(index, it)| b.assign(it, value.part(index)));
                }));
            }
            _ => b.walk_parts(kind, self),
        }
    }
}
