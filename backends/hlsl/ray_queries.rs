//! How HLSL writes the operations of a `RayQuery`.

use crate::ast::{ExprList, Exprs};
use crate::backends::text::Precedence::{Infix, Primary};
use crate::backends::text::Spelling::{self, Method, Template};
use crate::base::BinaryOp;
use crate::transform::RayOp::{self, *};
use crate::transform::toolkit::Term;
use crate::types::Type;

use super::D3dOp;

pub fn spelling(op: RayOp, exprs: &Exprs, operands: ExprList) -> Spelling {
    let is_committed = exprs[operands].get(1).and_then(|&id| exprs.constant(id));
    let of_hit = |candidate, committed| {
        Template(
            Primary,
            if is_committed.is_some_and(|it| it.as_bool()) { committed } else { candidate },
        )
    };
    match op {
        Proceed => Method("Proceed"),
        Confirm => Method("CommitNonOpaqueTriangleHit"),
        Generate => Method("CommitProceduralPrimitiveHit"),
        CommittedKind => Method("CommittedStatus"),
        IsCandidateTriangle => {
            Template(Infix(BinaryOp::Equal), "@0.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE")
        }
        Distance => of_hit("@0.CandidateTriangleRayT()", "@0.CommittedRayT()"),
        InstanceCustomData => of_hit("@0.CandidateInstanceID()", "@0.CommittedInstanceID()"),
        InstanceIndex => of_hit("@0.CandidateInstanceIndex()", "@0.CommittedInstanceIndex()"),
        SbtRecordOffset => of_hit(
            "@0.CandidateInstanceContributionToHitGroupIndex()",
            "@0.CommittedInstanceContributionToHitGroupIndex()",
        ),
        GeometryIndex => of_hit("@0.CandidateGeometryIndex()", "@0.CommittedGeometryIndex()"),
        PrimitiveIndex => of_hit("@0.CandidatePrimitiveIndex()", "@0.CommittedPrimitiveIndex()"),
        Barycentrics => {
            of_hit("@0.CandidateTriangleBarycentrics()", "@0.CommittedTriangleBarycentrics()")
        }
        FrontFace => of_hit("@0.CandidateTriangleFrontFace()", "@0.CommittedTriangleFrontFace()"),
        ObjectToWorld => of_hit("@0.CandidateObjectToWorld4x3()", "@0.CommittedObjectToWorld4x3()"),
        WorldToObject => of_hit("@0.CandidateWorldToObject4x3()", "@0.CommittedWorldToObject4x3()"),
        Initialize | VertexPositions => unreachable!("{op:?} has been replaced or refused"),
    }
}

/// HLSL takes the ray as one structure, to which any other with such members can be cast.
pub fn initialize(call: Term) -> Term {
    let (b, [query, scene, flags, mask, origin, tmin, direction, tmax]) = (call.b, call.operands());
    let parts = [("origin", origin), ("tmin", tmin), ("direction", direction), ("tmax", tmax)];
    let members = parts.map(|(name, part)| b.types().member(name, part.ty));
    let ty = b.shader_mut().types.add_struct("TracedRay".into(), members);
    let ray = b.construct(ty, &parts.map(|(_, part)| part)).pin("traced");
    b.intrinsic(D3dOp::TraceRay, &[query, scene, flags, mask, ray], Type::VOID)
}
