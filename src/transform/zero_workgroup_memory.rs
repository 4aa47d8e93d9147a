//! Zeroes workgroup memory, which the targets leave holding another shader's data.
//!
//! The stores open each entry point, and one barrier follows them. A task shader's payload counts
//! too. An array is not stored whole, which some compilers take minutes to unroll: its elements are
//! shared among the invocations.
//!
//! ```wgsl
//! var<workgroup> tile: array<f32, 256>;
//! @compute @workgroup_size(64) fn main() { ... }
//! // becomes
//! @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) local_index: u32) {
//!   for (var i = local_index; i < 256; i += 64) { tile[i] = 0; }
//!   workgroupBarrier();
//!   ...
//! }
//! ```
//!
//! Two rules keep the code in step with the source. A variable that takes many stores gets a
//! function, which entry points share. And a structure within it that would take many is stored
//! whole, since structures that each hold the one before twice have exponentially many parts.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::toolkit::{Builder, Term, edit};
use crate::ast::{EntryPoint, Form, FunctionId, Global, GlobalId, Shader};
use crate::budget::Work;
use crate::builtins::Builtin;
use crate::types::{AddressSpace, BuiltinValue, Contents, Stage, Type, TypeKind, Types};

/// How many steps, from a variable down to each store, count as many.
const MANY_STEPS: usize = 256;

/// What a target's atomic variables are.
#[derive(Clone, Copy, PartialEq)]
pub enum Atomics {
    /// Plain integers, so that a structure of them can be assigned.
    Integers,
    /// Types of their own. The target must be able to pass a pointer to workgroup memory.
    Opaque,
}

/// Runs before stage inputs are lowered, as it may ask for `local_invocation_index`.
pub fn zero_workgroup_memory(shader: &mut Shader, atomics: Atomics) {
    shader
        .needs(Form::GUARDED | Form::NO_BUFFER_VIEWS)
        .precedes(Form::TARGET_STAGE_IO | Form::TARGET_BUILTINS);
    let is_shared = |global: &Global| {
        matches!(global.space, AddressSpace::Workgroup | AddressSpace::TaskPayload)
    };
    if !shader.globals.items().iter().any(is_shared) {
        return;
    }
    let mut zeroer = Zeroer { atomics, sizes: HashMap::default() };
    edit(shader, |b| {
        let entry_points = b.shader().entry_points.len();
        for position in 0..entry_points {
            let EntryPoint { function, stage, workgroup_size, payload, mut globals, .. } =
                b.shader().entry_points[position].clone();
            let given = payload.filter(|_| stage == Stage::Mesh);
            globals.retain(|&id| is_shared(&b.shader().globals[id]) && Some(id) != given);
            if !globals.is_empty() {
                b.rebuild(function, |body| {
                    let invocations = workgroup_size.into_iter().fold(1, u32::saturating_mul);
                    zeroer.zero_variables(b, globals, invocations);
                    b.evaluate(b.builtin(Builtin::WorkgroupBarrier, &[], Type::VOID));
                    b.keep_all(body);
                });
            }
        }
    });
}

struct Zeroer {
    atomics: Atomics,
    sizes: HashMap<Type, Size>,
}

/// What zeroing a type part by part takes, saturating.
#[derive(Clone, Copy)]
struct Size {
    stores: usize,
    steps: usize,
}

/// The stores by how many times each runs: once for every element on its path.
type Plan = BTreeMap<u32, Vec<Store>>;

/// A part of a variable that one statement can zero.
#[derive(Clone)]
struct Store {
    global: GlobalId,
    path: Vec<ZeroingStep>,
}

#[derive(Clone, Copy)]
enum ZeroingStep {
    Member(u32),
    /// Each of this many elements.
    Elements(u32),
}

impl Zeroer {
    fn zero_variables(&mut self, b: &Builder, mut variables: Vec<GlobalId>, invocations: u32) {
        let invocation = match invocations {
            1 => b.u32(0),
            _ => b.stage_input(BuiltinValue::LocalInvocationIndex, "local_index"),
        };
        let is_large = |id: &mut GlobalId| self.is_large(&b.types(), b.shader().globals[*id].ty);
        for global in variables.extract_if(.., is_large).collect::<Vec<_>>() {
            let helper = self.helper_for(b, global);
            b.evaluate(b.call(helper, &[invocation, b.u32(invocations)]));
        }
        for (count, stores) in self.plan(b, &variables) {
            let zero_all = |turn| stores.iter().for_each(|store| self.zero(store, turn, count));
            match count {
                _ if count == invocations => zero_all(invocation),
                _ if count < invocations => b.if_(invocation.lt(count), || zero_all(invocation)),
                _ => b.for_range(invocation, b.u32(count), invocations, zero_all),
            }
        }
    }

    fn helper_for(&mut self, b: &Builder, global: GlobalId) -> FunctionId {
        let parameters = [("local_index", Type::U32), ("invocations", Type::U32)];
        b.helper("zero", global.index() as u64, &parameters, Type::VOID, |values| {
            b.name_after(global, "zero");
            for (count, stores) in self.plan(b, &[global]) {
                b.for_range(values[0], b.u32(count), values[1], |turn| {
                    stores.iter().for_each(|store| self.zero(store, turn, count));
                });
            }
        })
    }

    fn plan(&mut self, b: &Builder, variables: &[GlobalId]) -> Plan {
        let mut plan = Plan::new();
        for &global in variables {
            let ty = b.shader().globals[global].ty;
            self.add(b, &mut plan, ty, 1, &mut Store { global, path: Vec::new() });
        }
        plan
    }

    /// Adds the stores that zero `part`, which has type `ty` and occurs `count` times.
    fn add(&mut self, b: &Builder, plan: &mut Plan, ty: Type, count: u32, part: &mut Store) {
        let types = &*b.types();
        let is_nested = || part.path.iter().any(|step| matches!(step, ZeroingStep::Member(_)));
        if let TypeKind::Array { element, .. } = types.kind(ty) {
            let length = types.part_count(ty);
            part.path.push(ZeroingStep::Elements(length));
            self.add(b, plan, element, count.saturating_mul(length), part);
            part.path.pop();
        } else if is_split(types, ty) && !(is_nested() && self.is_large(types, ty)) {
            for (index, member) in (0..).zip(types.members(ty)) {
                part.path.push(ZeroingStep::Member(index));
                self.add(b, plan, member.ty, count, part);
                part.path.pop();
            }
        } else {
            b.spend(Work::Node, part.path.len());
            if !b.budget.is_exhausted() {
                plan.entry(count).or_default().push(part.clone());
            }
        }
    }

    fn is_large(&mut self, types: &Types, ty: Type) -> bool {
        self.size(types, ty).steps > MANY_STEPS
    }

    fn size(&mut self, types: &Types, ty: Type) -> Size {
        let below = |Size { stores, steps }| Size { stores, steps: steps.saturating_add(stores) };
        if let TypeKind::Array { element, .. } = types.kind(ty) {
            return below(self.size(types, element));
        }
        if !is_split(types, ty) {
            return Size { stores: 1, steps: 0 };
        }
        if let Some(&known) = self.sizes.get(&ty) {
            return known;
        }
        let members = types.members(ty).iter().map(|member| self.size(types, member.ty));
        let size = below(members.fold(Size { stores: 0, steps: 0 }, |all, size| Size {
            stores: all.stores.saturating_add(size.stores),
            steps: all.steps.saturating_add(size.steps),
        }));
        self.sizes.insert(ty, size);
        size
    }

    /// Zeroes occurrence number `turn` of the `count` that `store` stands for.
    fn zero(&self, store: &Store, turn: Term, count: u32) {
        let mut place = turn.b.global(store.global);
        // How many occurrences lie within `place`.
        let mut inside = count;
        for &step in &store.path {
            place = match step {
                ZeroingStep::Member(index) => place.part(index),
                ZeroingStep::Elements(1) => place.part(0),
                ZeroingStep::Elements(length) => {
                    let is_outermost = inside == count;
                    inside /= length;
                    let index = if inside > 1 { turn.copy() / inside } else { turn.copy() };
                    place.index(if is_outermost { index } else { index % length })
                }
            };
        }
        self.zero_whole(place);
    }

    fn zero_whole(&self, place: Term) {
        let b = place.b;
        let (kind, count) = (b.types().kind(place.ty), b.types().part_count(place.ty));
        if let TypeKind::Atomic(ty) = kind {
            let store = b.builtin(Builtin::AtomicStore, &[place.address(), b.zero(ty)], Type::VOID);
            return b.evaluate(store);
        }
        if self.atomics == Atomics::Integers || !b.types().holds(place.ty, Contents::ATOMIC) {
            return b.assign(place, b.zero(place.ty));
        }
        let whole = [("whole", place.address())];
        b.evaluate(b.call_helper("zero_parts", whole, Type::VOID, |[whole]| match kind {
            TypeKind::Array { .. } => b.for_range(b.u32(0), b.u32(count), 1, |index| {
                self.zero_whole(whole.deref().index(index));
            }),
            _ => (0..count).for_each(|member| self.zero_whole(whole.deref().part(member))),
        }));
    }
}

/// Whether `ty` is a structure that is better zeroed member by member.
fn is_split(types: &Types, ty: Type) -> bool {
    !types.members(ty).is_empty() && types.holds(ty, Contents::ARRAY | Contents::ATOMIC)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn shares_elements_among_invocations() {
        let source = "
            struct Bin { hits: atomic<u32>, corners: array<vec2f, 3> }
            struct Pair { a: f32, b: u32 }
            var<workgroup> bins: array<Bin, 8>;
            var<workgroup> pair: Pair;
            var<workgroup> unused: u32;
            @compute @workgroup_size(4, 2) fn main() { pair.b = atomicLoad(&bins[0].hits); }";
        check!(source, |shader| zero_workgroup_memory(shader, Atomics::Integers));
    }

    #[test]
    fn each_entry_point_zeroes_its_own() {
        let source = "
            struct Inputs { @builtin(local_invocation_index) index: u32 }
            var<workgroup> first: u32;
            var<workgroup> second: array<u32, 2>;
            @compute @workgroup_size(1) fn alone() { first = 1; }
            @compute @workgroup_size(4) fn several(in: Inputs) { second[0] = 1; }
            @compute @workgroup_size(4) fn none() {}";
        check!(source, |shader| zero_workgroup_memory(shader, Atomics::Integers));
    }

    #[test]
    fn entry_points_share_the_zeroing_of_exponentially_many_atomics() {
        let double = |n| format!("struct S{} {{ a: S{n}, b: S{n} }}", n + 1);
        let source = (0..7).map(double).collect::<String>()
            + "struct S0 { a: atomic<u32> }
               var<workgroup> tree: S7;
               @compute @workgroup_size(1) fn alone() { _ = &tree; }
               @compute @workgroup_size(8) fn several() { _ = &tree; }";
        check!(&source, |shader| zero_workgroup_memory(shader, Atomics::Opaque));
    }
}
