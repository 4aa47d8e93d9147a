//! Ray queries. The shared guards have left only operations that are one instruction each.

use spirv::{Capability, Op, Word};

use super::Declarations;
use super::function::FunctionPrinter;
use crate::ast::ExprList;
use crate::transform::RayOp;
use crate::types::Type;

/// What `OpRayQueryGetIntersectionTypeKHR` gives for a candidate that is no box.
const CANDIDATE_TRIANGLE: Word = 0;

impl Declarations<'_> {
    /// Whether it returns vertices is no part of the type in SPIR-V.
    pub(super) fn ray_type(&mut self, op: Op) -> Word {
        self.module.require(Capability::RayQueryKHR);
        self.once((op, 0, 0), |module, id| module.declarations.emit(op, [id]))
    }
}

impl FunctionPrinter<'_> {
    pub(super) fn ray_query(&mut self, operation: RayOp, operands: ExprList, ty: Type) -> Word {
        let (op, operands) = (instruction(operation), &self.function.exprs[operands]);
        let (query, _) = self.pointer(operands[0]);
        match operation {
            RayOp::Initialize | RayOp::Proceed | RayOp::Confirm | RayOp::Generate => {
                // Flags can ask to skip triangles or boxes. Every device with ray queries can.
                self.declared.module.require(Capability::RayTraversalPrimitiveCullingKHR);
                let start = self.operands.len();
                self.operands.push(query);
                self.stack_values(&operands[1..]);
                self.finish_instruction(op, ty, start)
            }
            RayOp::CommittedKind => self.ask(op, ty, query, true),
            RayOp::IsCandidateTriangle => {
                let kind = self.ask(op, Type::U32, query, false);
                let triangle = self.declared.number(CANDIDATE_TRIANGLE);
                self.emit(Op::IEqual, ty, [kind, triangle])
            }
            _ => {
                if operation == RayOp::VertexPositions {
                    self.declared.module.require(Capability::RayQueryPositionFetchKHR);
                }
                let is_committed = self.function.exprs.constant(operands[1]);
                self.ask(op, ty, query, is_committed.expect("a constant").as_bool())
            }
        }
    }

    /// Reads one fact about the committed hit, or else about the candidate.
    fn ask(&mut self, op: Op, ty: Type, query: Word, is_committed: bool) -> Word {
        let intersection = self.declared.number(is_committed.into());
        self.emit(op, ty, [query, intersection])
    }
}

fn instruction(operation: RayOp) -> Op {
    use RayOp::*;

    match operation {
        Initialize => Op::RayQueryInitializeKHR,
        Proceed => Op::RayQueryProceedKHR,
        Confirm => Op::RayQueryConfirmIntersectionKHR,
        Generate => Op::RayQueryGenerateIntersectionKHR,
        CommittedKind | IsCandidateTriangle => Op::RayQueryGetIntersectionTypeKHR,
        Distance => Op::RayQueryGetIntersectionTKHR,
        InstanceCustomData => Op::RayQueryGetIntersectionInstanceCustomIndexKHR,
        InstanceIndex => Op::RayQueryGetIntersectionInstanceIdKHR,
        SbtRecordOffset => Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
        GeometryIndex => Op::RayQueryGetIntersectionGeometryIndexKHR,
        PrimitiveIndex => Op::RayQueryGetIntersectionPrimitiveIndexKHR,
        Barycentrics => Op::RayQueryGetIntersectionBarycentricsKHR,
        FrontFace => Op::RayQueryGetIntersectionFrontFaceKHR,
        ObjectToWorld => Op::RayQueryGetIntersectionObjectToWorldKHR,
        WorldToObject => Op::RayQueryGetIntersectionWorldToObjectKHR,
        VertexPositions => Op::RayQueryGetIntersectionTriangleVertexPositionsKHR,
    }
}
