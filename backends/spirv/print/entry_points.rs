//! `OpEntryPoint` and execution modes.

use spirv::{Capability, ExecutionMode, ExecutionModel, Op, Word};

use super::module::UniversalLimit;
use super::{Declarations, UNDECLARED};
use crate::ast::{EntryPoint, ExprKind, GlobalId};
use crate::base::Arrange;
use crate::budget::Work;
use crate::options::SpirvVersion;
use crate::types::{BuiltinValue, DepthMode, EarlyDepthTest, Stage, Topology};

impl Declarations<'_> {
    /// Declares an entry point whose functions have been printed.
    pub(super) fn entry_point(&mut self, entry_point: &EntryPoint) {
        let shader = self.shader;
        self.module.requirements.span = entry_point.name.span().unwrap_or_default();
        let function = self.function(entry_point.function);
        let is_varying = |id: &&GlobalId| shader.globals[**id].io.is_bound();
        let varyings = entry_point.globals.iter().filter(is_varying);
        let mut interface: Vec<_> = varyings.clone().map(|&id| self.global(id)).collect();
        if self.environment.version >= SpirvVersion::V1_4 {
            self.add_used_globals(entry_point, &mut interface);
        }

        let model = match entry_point.stage {
            Stage::Vertex => ExecutionModel::Vertex,
            Stage::Fragment => ExecutionModel::Fragment,
            Stage::Compute => ExecutionModel::GLCompute,
            Stage::Task => ExecutionModel::TaskEXT,
            Stage::Mesh => ExecutionModel::MeshEXT,
        };
        if matches!(entry_point.stage, Stage::Task | Stage::Mesh) {
            self.module.require(Capability::MeshShadingEXT);
        }
        let name = shader.name_in_output(entry_point);
        self.module.allows(UniversalLimit::ENTRY_POINT, name.len() / 4 + interface.len());
        let head = [model as Word, function];
        self.module.entry_points.emit_text(Op::EntryPoint, &head, name, &interface);

        let mut set_mode = |mode: ExecutionMode, arguments: &[Word]| {
            let modes = &mut self.module.execution_modes;
            modes.emit_list(Op::ExecutionMode, [function, mode as Word], arguments);
        };
        match entry_point.stage {
            Stage::Vertex => {}
            Stage::Fragment => set_mode(ExecutionMode::OriginUpperLeft, &[]),
            Stage::Compute | Stage::Task | Stage::Mesh => {
                set_mode(ExecutionMode::LocalSize, &entry_point.workgroup_size);
            }
        }
        if let Some(mesh) = entry_point.mesh {
            let topology = match mesh.topology {
                Topology::Points => ExecutionMode::OutputPoints,
                Topology::Lines => ExecutionMode::OutputLinesEXT,
                Topology::Triangles => ExecutionMode::OutputTrianglesEXT,
            };
            set_mode(topology, &[]);
            set_mode(ExecutionMode::OutputVertices, &[mesh.most_vertices]);
            set_mode(ExecutionMode::OutputPrimitivesEXT, &[mesh.most_primitives]);
        }
        if entry_point.early_depth_test == Some(EarlyDepthTest::Force) {
            set_mode(ExecutionMode::EarlyFragmentTests, &[]);
        }
        let mut ios = varyings.map(|&id| shader.globals[id].io);
        if let Some(depth) = ios.find(|io| io.builtin == Some(BuiltinValue::FragDepth)) {
            set_mode(ExecutionMode::DepthReplacing, &[]);
            match depth.depth_mode {
                Some(DepthMode::Less) => set_mode(ExecutionMode::DepthLess, &[]),
                Some(DepthMode::Greater) => set_mode(ExecutionMode::DepthGreater, &[]),
                None => {}
            }
        }
    }

    /// From SPIR-V 1.4, an interface lists every variable that the entry point's functions name.
    fn add_used_globals(&self, entry_point: &EntryPoint, interface: &mut Vec<Word>) {
        for id in self.shader.call_order([entry_point.function]) {
            let function = &self.shader.functions[id];
            self.shader.budget.spend(
                Work::Step,
                function.exprs.nodes.len(),
                entry_point.name.span(),
            );
            function.walk_exprs(|expr| {
                if let ExprKind::Global(global) = function.exprs[expr].kind {
                    interface.push(self.globals[global.index()]);
                }
            });
        }
        // A variable that only unreachable code names was never declared.
        interface.retain(|&id| id != UNDECLARED);
        interface.arrange();
        interface.dedup();
    }
}
