//! Makes every use of a ray query valid, whatever its ray and the order of its calls.
//!
//! ```wgsl
//! var query: ray_query;
//! let hit = rayQueryGetCommittedIntersection(&query);
//! // becomes
//! var query: ray_query;
//! var query_state: RayQueryState;
//! let hit = committed_intersection(&query, &query_state);
//! ```
//!
//! Every target leaves the outcome undefined if a query is given an invalid ray, or is asked about
//! a hit that it does not have. So a variable beside each query follows its progress, and a helper
//! for each builtin reaches the target's operations only where they are valid. Elsewhere it does
//! nothing, or gives zeros.

use foldhash::HashMap;

use super::at_most;
use crate::ast::{ExprKind, ExprList, Form, Local, LocalId, Shader, Stmt, StmtKind, intrinsics};
use crate::builtins::{Builtin, Family};
use crate::diagnostics::Problem;
use crate::limits;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where, select,
};
use crate::types::ray_flags::*;
use crate::types::{
    Access, AddressSpace, Contents, Io, Name, Scalar, Type, Types, Value, hit_kinds,
};

intrinsics! {
    /// What every target has. The first operand is the query, and a constant `bool` after it says
    /// whether to ask about the committed hit rather than the candidate.
    pub enum RayOp;

    // The structure, the flags, the mask, the origin, `tmin`, the direction and `tmax`.
    (place(ANY), ANY, U32, U32, vector(3, Scalar::F32), F32, vector(3, Scalar::F32), F32) -> VOID, Writes {
        Initialize
    }
    (place(ANY)) -> BOOL, Writes { Proceed, IsCandidateTriangle }
    (place(ANY)) -> VOID, Writes { Confirm }
    (place(ANY), F32) -> VOID, Writes { Generate }
    (place(ANY)) -> U32, Writes {
        /// One of the first three of `hit_kinds`.
        CommittedKind
    }
    (place(ANY), BOOL) -> F32, Writes { Distance }
    (place(ANY), BOOL) -> U32, Writes {
        InstanceCustomData, InstanceIndex, SbtRecordOffset, GeometryIndex, PrimitiveIndex
    }
    (place(ANY), BOOL) -> vector(2, Scalar::F32), Writes { Barycentrics }
    (place(ANY), BOOL) -> BOOL, Writes { FrontFace }
    (place(ANY), BOOL) -> exactly(Type::matrix(4, 3, Scalar::F32)), Writes { ObjectToWorld, WorldToObject }
    (place(ANY), BOOL) -> ANY, Writes { VertexPositions }
}

/// The operation for each member of `RayIntersection` after its `kind`.
const HIT_MEMBERS: [RayOp; 10] = [
    RayOp::Distance,
    RayOp::InstanceCustomData,
    RayOp::InstanceIndex,
    RayOp::SbtRecordOffset,
    RayOp::GeometryIndex,
    RayOp::PrimitiveIndex,
    RayOp::Barycentrics,
    RayOp::FrontFace,
    RayOp::ObjectToWorld,
    RayOp::WorldToObject,
];

/// A ray may have only one flag of each of these sets.
const EXCLUSIVE_FLAGS: [u32; 3] = [
    SKIP_TRIANGLES | SKIP_AABBS,
    SKIP_TRIANGLES | CULL_BACK_FACING | CULL_FRONT_FACING,
    FORCE_OPAQUE | FORCE_NO_OPAQUE | CULL_OPAQUE | CULL_NO_OPAQUE,
];

/// The members of `RayQueryState`.
const STATE: [(&str, Type); 4] =
    [("phase", Type::U32), ("is_ending", Type::BOOL), ("tmin", Type::F32), ("tmax", Type::F32)];
const PHASE: u32 = 0;
const IS_ENDING: u32 = 1;
const TMIN: u32 = 2;
const TMAX: u32 = 3;

/// The phases of a query, which starts with no ray.
const NO_RAY: u32 = 0;
const STARTED: u32 = 1;
const AT_CANDIDATE: u32 = 2;
const FINISHED: u32 = 3;

/// Leaves no builtin of ray queries.
pub fn guard_ray_queries(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED).precedes(Form::PASSABLE_POINTERS | Form::TARGET_BUILTINS);
    let has_query =
        |types: &Types, locals: &[Local]| locals.iter().any(|it| is_query(types, it.ty));
    if !shader.functions.items().iter().any(|it| has_query(&shader.types, it.locals.items())) {
        return Ok(());
    }
    let members = STATE.map(|(name, ty)| shader.types.member(name, ty));
    let state = shader.types.add_struct("RayQueryState".into(), members);
    let mut guard = RayGuard { state, states: HashMap::default() };
    rewrite_where(shader, &mut guard, |_, shader, id| {
        has_query(&shader.types, shader.functions[id].locals.items())
    });
    shader
        .functions
        .items()
        .iter()
        .try_for_each(|it| limits::PARAMETERS.check(it.parameters.len(), it.name.span()))
}

/// Whether `ty` is a query, or a pointer to one.
fn is_query(types: &Types, ty: Type) -> bool {
    types.holds(types.as_pointer(ty).map_or(ty, |pointer| pointer.store), Contents::RAY_QUERY)
}

struct RayGuard {
    state: Type,
    /// For each variable or parameter of the open function that is a query, that of its state.
    states: HashMap<LocalId, LocalId>,
}

impl Rewriter for RayGuard {
    fn begin(&mut self, b: &Builder) {
        self.states.clear();
        let pointer =
            b.shader_mut().types.pointer(AddressSpace::Function, Access::ReadWrite, self.state);
        let parameters = b.function().parameters.clone();
        for local in parameters.into_iter().map(|parameter| parameter.local) {
            if let Some(name) = state_name(b, local) {
                let state = b.function_mut().add_parameter(name, pointer, Io::default());
                self.states.insert(local, state);
            }
        }
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        if let StmtKind::Var(local, _) = stmt.kind
            && let Some(name) = state_name(b, local)
            && let ExprKind::Variable(state) = b.var(name, self.state, None).kind()
        {
            self.states.insert(local, state);
        }
        Some(stmt)
    }
}

/// What to call the state of `local`, if that is a query.
fn state_name(b: &Builder, local: LocalId) -> Option<Name> {
    let Local { name, ty } = b.function().locals[local];
    let is_query = is_query(&b.types(), ty);
    is_query.then(|| b.shader_mut().names.derive(name, "state"))
}

impl ExprRules for RayGuard {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let takes_query = |args: ExprList| {
            node.exprs[args].iter().any(|&arg| is_query(&node.shader.types, node.at(arg).ty))
        };
        match node.kind {
            ExprKind::Builtin(builtin, _) if builtin.row().family == Family::RayQuery => {
                Some(Self::builtin)
            }
            ExprKind::Call(_, args) if takes_query(args) => Some(Self::call),
            _ => None,
        }
    }
}

impl RayGuard {
    /// A pointer to the state of the query that `pointer` points to, if it does.
    fn state_of<'b>(&self, pointer: Term<'b>) -> Option<Term<'b>> {
        let b = pointer.b;
        match pointer.kind() {
            ExprKind::Local(local) => Some(b.local(*self.states.get(&local)?)),
            ExprKind::AddressOf(place) if let ExprKind::Variable(local) = b.term(place).kind() => {
                Some(b.variable(*self.states.get(&local)?).address())
            }
            _ => None,
        }
    }

    fn call<'b>(&mut self, call: Term<'b>) -> Option<Term<'b>> {
        let (b, ExprKind::Call(callee, args)) = (call.b, call.kind()) else { return None };
        let states = b.terms(args).filter_map(|arg| self.state_of(arg));
        let args: Vec<_> = b.terms(args).chain(states).collect();
        Some(b.expr(ExprKind::Call(callee, b.list(&args)), call.ty))
    }

    fn builtin<'b>(&mut self, call: Term<'b>) -> Option<Term<'b>> {
        use Builtin::*;
        let (b, (builtin, args)) = (call.b, call.as_builtin());
        let mut args: Vec<_> = b.terms(args).collect();
        args.insert(1, self.state_of(args[0])?);
        let (name, others): (_, &[_]) = match builtin {
            RayQueryInitialize => ("initialize_query", &["scene", "ray"]),
            RayQueryProceed => ("proceed", &[]),
            RayQueryGenerateIntersection => ("generate_intersection", &["t"]),
            RayQueryConfirmIntersection => ("confirm_intersection", &[]),
            RayQueryTerminate => ("terminate_query", &[]),
            RayQueryGetCommittedIntersection => ("committed_intersection", &[]),
            RayQueryGetCandidateIntersection => ("candidate_intersection", &[]),
            GetCommittedHitVertexPositions => ("committed_vertices", &[]),
            _ => ("candidate_vertices", &[]),
        };
        let names = ["query", "state"].iter().chain(others);
        let parameters: Vec<_> = names.zip(&args).map(|(&name, arg)| (name, arg.ty)).collect();
        let helper = b.helper(name, 0, &parameters, call.ty, |values| {
            let query = GuardedQuery { b, query: values[0], state: values[1] };
            match builtin {
                RayQueryInitialize => query.initialize(values[2], values[3]),
                RayQueryProceed => query.proceed(),
                RayQueryGenerateIntersection => query.generate(values[2]),
                RayQueryConfirmIntersection => query.confirm(),
                // The target is never told, as a query may be abandoned at any point.
                RayQueryTerminate => b.assign(query.field(IS_ENDING), truth(b, true)),
                RayQueryGetCommittedIntersection => query.intersection(true, call.ty),
                RayQueryGetCandidateIntersection => query.intersection(false, call.ty),
                _ => query.vertices(builtin == GetCommittedHitVertexPositions, call.ty),
            }
        });
        Some(b.call(helper, &args))
    }
}

fn truth(b: &Builder, value: bool) -> Term<'_> {
    b.constant(Value::bool(value))
}

/// The pointers that a helper is given.
#[derive(Clone, Copy)]
struct GuardedQuery<'b> {
    b: &'b Builder,
    query: Term<'b>,
    state: Term<'b>,
}

impl<'b> GuardedQuery<'b> {
    fn field(self, member: u32) -> Term<'b> {
        self.state.deref().part(member)
    }

    fn is_in(self, phase: u32) -> Term<'b> {
        self.field(PHASE).load().eq(phase)
    }

    fn run(self, op: RayOp, others: &[Term<'b>], result: Type) -> Term<'b> {
        self.b.intrinsic(op, &[&[self.query.deref()], others].concat(), result)
    }

    /// The kind of the committed hit, or of the candidate that there is.
    fn kind(self, is_committed: bool) -> Term<'b> {
        let kind = match is_committed {
            true => self.run(RayOp::CommittedKind, &[], Type::U32),
            false => select(self.b.u32(hit_kinds::AABB), hit_kinds::TRIANGLE, self.is_triangle()),
        };
        kind.pin("kind")
    }

    fn is_triangle(self) -> Term<'b> {
        self.run(RayOp::IsCandidateTriangle, &[], Type::BOOL).pin("is_triangle")
    }

    fn can_tell(self, is_committed: bool) -> Term<'b> {
        self.is_in(if is_committed { FINISHED } else { AT_CANDIDATE })
    }

    fn initialize(self, scene: Term<'b>, ray: Term<'b>) {
        let b = self.b;
        let (flags, mask) = ((ray.part(0) & ALL).pin("flags"), ray.part(1) & 0xff);
        let [tmin, tmax, origin, direction] =
            [(2, "tmin"), (3, "tmax"), (4, "origin"), (5, "direction")]
                .map(|(at, name)| ray.part(at).pin(name));
        let all = |lanes| b.builtin(Builtin::All, &[lanes], Type::BOOL);
        let has_one_at_most = |set: u32| (flags & set & ((flags & set) - 1)).eq(0);
        let mut tests = EXCLUSIVE_FLAGS.map(has_one_at_most).to_vec();
        tests.extend([
            is_finite(tmin) & at_most(tmin.like(0), tmin),
            at_most(magnitude(tmax), b.u32(INFINITY)) & at_most(tmin, tmax),
            all(is_finite(origin) & is_finite(direction)),
            // A device may take a subnormal number for zero.
            !all((direction.bits() & INFINITY).eq(0)),
        ]);
        let is_valid = tests[1..].iter().fold(tests[0], |all, &test| all & test).pin("is_valid");
        let state = [select(b.u32(NO_RAY), STARTED, is_valid), truth(b, false), tmin, tmax];
        b.assign(self.state.deref(), b.construct(self.state.deref().ty, &state));
        let args = [scene, flags, mask, origin, tmin, direction, tmax];
        b.if_(is_valid, || b.evaluate(self.run(RayOp::Initialize, &args, Type::VOID)));
    }

    fn proceed(self) {
        let b = self.b;
        let found = b.var("found", Type::BOOL, None);
        b.if_(self.is_in(STARTED) | self.is_in(AT_CANDIDATE), || {
            b.if_(!self.field(IS_ENDING).load(), || {
                b.assign(found, self.run(RayOp::Proceed, &[], Type::BOOL))
            });
            b.assign(self.field(PHASE), select(b.u32(FINISHED), AT_CANDIDATE, found.load()));
        });
        b.return_(found.load());
    }

    fn confirm(self) {
        let b = self.b;
        b.if_(self.is_in(AT_CANDIDATE), || {
            b.if_(self.is_triangle(), || b.evaluate(self.run(RayOp::Confirm, &[], Type::VOID)));
        });
    }

    /// The hit must lie on what is left of the ray.
    fn generate(self, t: Term<'b>) {
        let b = self.b;
        b.if_(self.is_in(AT_CANDIDATE), || {
            let nearest = b.var("nearest", Type::F32, Some(self.field(TMAX).load()));
            b.if_(self.kind(true).ne(hit_kinds::NONE), || {
                b.assign(nearest, self.run(RayOp::Distance, &[truth(b, true)], Type::F32));
            });
            let is_on_ray =
                is_finite(t) & at_most(self.field(TMIN).load(), t) & at_most(t, nearest.load());
            b.if_(!self.is_triangle() & is_on_ray, || {
                b.evaluate(self.run(RayOp::Generate, &[t], Type::VOID))
            });
        });
    }

    fn intersection(self, is_committed: bool, ty: Type) {
        let b = self.b;
        let hit = b.var("hit", ty, None);
        let fill = |of_triangles: bool| {
            for (member, op) in (1..).zip(HIT_MEMBERS) {
                // A box has no one distance until a hit has been generated in it.
                let needs_triangle = matches!(op, RayOp::Barycentrics | RayOp::FrontFace)
                    || op == RayOp::Distance && !is_committed;
                if needs_triangle == of_triangles {
                    let place = hit.part(member);
                    b.assign(place, self.run(op, &[truth(b, is_committed)], place.ty));
                }
            }
        };
        b.if_(self.can_tell(is_committed), || {
            let kind = self.kind(is_committed);
            b.assign(hit.part(0), kind);
            if is_committed {
                b.if_(kind.ne(hit_kinds::NONE), || fill(false))
            } else {
                fill(false)
            }
            b.if_(kind.eq(hit_kinds::TRIANGLE), || fill(true));
        });
        b.return_(hit.load());
    }

    fn vertices(self, is_committed: bool, ty: Type) {
        let b = self.b;
        let vertices = b.var("vertices", ty, None);
        b.if_(self.can_tell(is_committed), || {
            b.if_(self.kind(is_committed).eq(hit_kinds::TRIANGLE), || {
                b.assign(vertices, self.run(RayOp::VertexPositions, &[truth(b, is_committed)], ty));
            });
        });
        b.return_(vertices.load());
    }
}

const INFINITY: u32 = f32::INFINITY.to_bits();

/// The bits of floats without their sign. Compilers assume that comparing floats never meets a NaN.
fn magnitude(floats: Term) -> Term {
    floats.bits() & (u32::MAX >> 1)
}

fn is_finite(floats: Term) -> Term {
    magnitude(floats).lt(INFINITY)
}
