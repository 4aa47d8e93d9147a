//! Ray queries. Each is a number that `AllocateRayQuery` gives, and that its operations take first.

use smallvec::smallvec;

use super::held::Held;
use super::{Lanes, Translator, primitive};
use crate::ast::ExprId;
use crate::backends::dxil::operations::DxilOp;
use crate::backends::dxil::operations::Opcode::{self, *};
use crate::backends::dxil::scalars::Primitive::{self, I1, I32, Void};
use crate::backends::ssa::{Purity, ValueId};
use crate::transform::RayOp;
use crate::types::Type;

impl Translator<'_> {
    /// The flags that every ray of the query has are none.
    pub(super) fn new_ray_query(&mut self) -> Held {
        let flags = self.ssa.word(0);
        let query =
            self.ssa.target(DxilOp::Call(AllocateRayQuery, Void), Purity::Reads, I32, &[flags]);
        self.hold(&[query])
    }

    pub(super) fn ray_operation(&mut self, op: RayOp, operands: &[ExprId], ty: Type) -> Lanes {
        let all = self.gather(operands);
        let [candidate, committed] = match op {
            RayOp::Initialize => return self.change_query(TraceRayInline, &all),
            RayOp::Confirm => return self.change_query(CommitTriangleHit, &all),
            RayOp::Generate => return self.change_query(CommitProceduralHit, &all),
            RayOp::Proceed => {
                return smallvec![self.ssa.target(
                    DxilOp::Call(Proceed, I1),
                    Purity::Writes,
                    I1,
                    &all
                )];
            }
            RayOp::IsCandidateTriangle => {
                let kind = self.query_state(CandidateType, I32, &all);
                return smallvec![self.is_number(kind, 0)];
            }
            RayOp::CommittedKind => return smallvec![self.query_state(CommittedStatus, I32, &all)],
            RayOp::Distance => [CandidateTriangleRayT, CommittedRayT],
            RayOp::InstanceCustomData => [CandidateInstanceId, CommittedInstanceId],
            RayOp::InstanceIndex => [CandidateInstanceIndex, CommittedInstanceIndex],
            RayOp::SbtRecordOffset => [CandidateHitGroupOffset, CommittedHitGroupOffset],
            RayOp::GeometryIndex => [CandidateGeometryIndex, CommittedGeometryIndex],
            RayOp::PrimitiveIndex => [CandidatePrimitiveIndex, CommittedPrimitiveIndex],
            RayOp::Barycentrics => [CandidateBarycentrics, CommittedBarycentrics],
            RayOp::FrontFace => [CandidateFrontFace, CommittedFrontFace],
            RayOp::ObjectToWorld => [CandidateObjectToWorld, CommittedObjectToWorld],
            RayOp::WorldToObject => [CandidateWorldToObject, CommittedWorldToObject],
            RayOp::VertexPositions => unreachable!("Direct3D returns no vertices"),
        };
        let is_committed = self.ssa.routine.number(all[1]).is_some_and(|it| it.bits != 0);
        let opcode = if is_committed { committed } else { candidate };
        let component = |at: u32| {
            let (column, row) = (at / ty.width(), at % ty.width());
            let operands: Lanes = match () {
                () if ty.is_matrix() => smallvec![all[0], self.ssa.word(row), self.byte(column)],
                () if ty.is_vector() => smallvec![all[0], self.byte(row)],
                () => smallvec![all[0]],
            };
            self.query_state(opcode, primitive(ty), &operands)
        };
        (0..ty.columns() * ty.width()).map(component).collect()
    }

    fn change_query(&mut self, opcode: Opcode, operands: &[ValueId]) -> Lanes {
        self.perform(opcode, Void, operands);
        Lanes::new()
    }

    fn query_state(&mut self, opcode: Opcode, ty: Primitive, operands: &[ValueId]) -> ValueId {
        self.ssa.target(DxilOp::Call(opcode, ty), Purity::Loads, ty, operands)
    }
}
