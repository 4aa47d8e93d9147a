//! Ray queries as Metal's intersection queries. The shared guards have made each call a valid one.
//!
//! ```wgsl
//! var query: ray_query; let t = Distance(query, true);
//! // becomes
//! var query: ray_query = Uninitialized(); let t = CommittedDistance(query);
//! ```

use crate::ast::{Form, Shader, Stmt, StmtKind};
use crate::backends::msl::intrinsics::MetalOp;
use crate::backends::text::UNINITIALIZED;
use crate::base::Extension;
use crate::transform::RayOp;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where, select,
};
use crate::types::{Contents, Scalar, Type, hit_kinds};

pub fn use_intersection_queries(shader: &mut Shader) {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS);
    if shader.extensions.contains(Extension::WgpuRayQuery) {
        rewrite_where(shader, &mut IntersectionQueries, |_, _, _| true);
    }
}

struct IntersectionQueries;

impl ExprRules for IntersectionQueries {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        RayOp::of(node.kind)?;
        Some(|_, call| method(call))
    }
}

impl Rewriter for IntersectionQueries {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    /// A query cannot be assigned, even a zero.
    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        if let StmtKind::Var(local, initializer @ None) = &mut stmt.kind
            && let ty = b.variable(*local).ty
            && b.types().holds(ty, Contents::RAY_QUERY)
        {
            *initializer = Some(b.intrinsic(&UNINITIALIZED, &[], ty).id);
        }
        Some(stmt)
    }
}

fn method(call: Term) -> Option<Term> {
    use MetalOp::*;
    let (b, (op, operands), query) = (call.b, RayOp::of(call.kind())?, call.operand(0));
    let step = |method| Some(b.intrinsic(method, &Vec::from_iter(b.terms(operands)), call.ty));
    let ask = |method| b.intrinsic(method, &[query.copy()], Type::BOOL);
    let (committed, candidate) = match op {
        RayOp::Initialize => return step(Reset),
        RayOp::Proceed => return step(Next),
        RayOp::Confirm => return step(CommitTriangle),
        RayOp::Generate => return step(CommitBox),
        RayOp::IsCandidateTriangle => return Some(ask(IsCandidateTriangle)),
        RayOp::CommittedKind => {
            let other = ask(IsCommittedTriangle).convert(Scalar::U32);
            return Some(select(other, hit_kinds::GENERATED, ask(IsCommittedBox)));
        }
        // A shader that reads this member has been refused.
        RayOp::SbtRecordOffset => return Some(b.u32(0)),
        RayOp::Distance => (CommittedDistance, CandidateDistance),
        RayOp::InstanceCustomData => (CommittedUserInstance, CandidateUserInstance),
        RayOp::InstanceIndex => (CommittedInstance, CandidateInstance),
        RayOp::GeometryIndex => (CommittedGeometry, CandidateGeometry),
        RayOp::PrimitiveIndex => (CommittedPrimitive, CandidatePrimitive),
        RayOp::Barycentrics => (CommittedBarycentrics, CandidateBarycentrics),
        RayOp::FrontFace => (IsCommittedFront, IsCandidateFront),
        RayOp::ObjectToWorld => (CommittedToWorld, CandidateToWorld),
        RayOp::WorldToObject => (CommittedToObject, CandidateToObject),
        RayOp::VertexPositions => unreachable!("MSL output cannot return vertices"),
    };
    let is_committed = call.operand(1).constant()?.as_bool();
    Some(b.intrinsic(if is_committed { committed } else { candidate }, &[query], call.ty))
}
