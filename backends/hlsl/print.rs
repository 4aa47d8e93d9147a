//! Writes the declarations of a lowered shader; the shared printer writes function bodies.

use std::fmt::Write;

use super::dialect::Hlsl;
use super::{Conventions, features, matrix_order, semantics};
use crate::ast::{EntryPoint, Function, FunctionId, Global, GlobalId, Parameter, Shader};
use crate::backends::text::{ByType, Printer, Usage, WrittenPointers};
use crate::base::{Resource, Slot};
use crate::options::ShaderModel;
use crate::types::{
    AddressSpace, BuiltinValue, Contents, EarlyDepthTest, Io, MatrixRole, MeshTopology, Stage,
    SubgroupMatrix, Type, TypeKind,
};

/// The text, and the name in it of each entry point. `needed` has all of the shader's features.
pub fn print(
    shader: &Shader,
    needed: ShaderModel,
    conventions: Conventions,
) -> (String, Vec<String>) {
    let usage = Usage::of(shader);
    let dialect = Hlsl { is_for_fxc: needed.is_for_fxc(), conventions };
    let mut printer = Printer::new(shader, &usage, dialect);
    printer.module(needed);
    printer.finish()
}

/// What a structure is for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    Data,
    /// Data that only constant buffers hold.
    Constants,
    Varyings,
    Targets,
}

impl Printer<'_, Hlsl> {
    fn module(&mut self, needed: ShaderModel) {
        let (shader, usage) = (self.shader, self.usage);
        let has_space =
            |&id: &GlobalId| shader.globals[id].slot.is_some_and(|slot| slot.set.is_some());
        let has_spaces = usage.globals.iter().any(has_space);
        let model = if has_spaces { needed.max(ShaderModel::V5_1) } else { needed };
        _ = writeln!(self.out, "// shader model {model}");
        if needed.is_for_fxc() && matrix_order::fxc_needs_rows(shader) {
            self.write("#pragma pack_matrix(row_major)\n");
        }
        if shader.extensions.has_subgroup_matrices() {
            self.matrix_types();
        }

        let purposes = purposes(shader);
        for &ty in &usage.types {
            // A type that the model lacks is one that only described a buffer.
            if !shader.types.members(ty).is_empty()
                && shader.types.info(ty).has_fixed_size()
                && features::has_type(needed, &shader.types, ty)
            {
                self.structure(ty, purposes.get(ty));
            }
        }
        self.tables("static const");
        self.paragraph();
        usage.globals.iter().for_each(|&id| self.variable(id));

        let mut entries = vec![None; shader.functions.len()];
        shader.entry_points.iter().for_each(|entry| entries[entry.function.index()] = Some(entry));
        let written = WrittenPointers::of(shader, &usage.functions);
        for &id in &usage.functions {
            self.definition(id, entries[id.index()], &written);
        }
    }

    fn matrix_types(&mut self) {
        let types = &self.shader.types;
        let used =
            self.usage.types.iter().filter_map(|&ty| Some((ty, types.as_subgroup_matrix(ty)?)));
        for (position, (ty, matrix)) in used.enumerate() {
            self.write_if(position == 0, "#include <dx/linalg.h>\n\n");
            let SubgroupMatrix { rows, columns, .. } = matrix;
            let component = matrix.component.into_str().to_uppercase();
            let role = match matrix.role {
                MatrixRole::Left => "A",
                MatrixRole::Right => "B",
                MatrixRole::Result => "Accumulator",
            };
            _ = write!(
                self.out,
                "typedef dx::linalg::Matrix<dx::linalg::ComponentType::{component}, {rows}, {columns}, \
                 dx::linalg::MatrixUse::{role}, dx::linalg::MatrixScope::Wave> "
            );
            self.ty(ty);
            self.write(";\n");
        }
    }

    fn structure(&mut self, ty: Type, purpose: Purpose) {
        self.paragraph();
        self.write("struct ");
        self.ty(ty);
        self.write(" ");
        self.braces(|this| {
            for (index, member) in this.shader.types.members(ty).iter().enumerate() {
                let name = this.names.member(ty, index).clone();
                this.indent();
                match purpose {
                    Purpose::Data => this.declare(member.ty, &name),
                    Purpose::Constants => this.laid_out(member.ty, &name),
                    Purpose::Varyings => this.varying(member.ty, &name, member.io, false),
                    Purpose::Targets => this.varying(member.ty, &name, member.io, true),
                }
                this.write(";\n");
            }
        });
        self.write(";\n");
    }

    /// Declares something in a constant buffer, whatever the compiler's flags.
    fn laid_out(&mut self, ty: Type, name: &str) {
        let mut element = ty;
        while let TypeKind::Array { element: inner, .. } = self.shader.types.kind(element) {
            element = inner;
        }
        self.write_if(element.is_matrix(), "row_major ");
        self.declare(ty, name);
    }

    fn varying(&mut self, ty: Type, name: &str, io: Io, is_target: bool) {
        self.modifiers(io);
        self.declare(ty, name);
        self.semantic(io, is_target);
    }

    fn modifiers(&mut self, io: Io) {
        if io.is_bound() {
            semantics::modifiers(io).into_iter().for_each(|modifier| self.write(modifier));
        }
    }

    fn semantic(&mut self, io: Io, is_target: bool) {
        if io.is_bound() {
            let (name, index) = semantics::semantic(io, is_target, self.dialect.conventions);
            self.write(" : ");
            self.write(name);
            index.into_iter().for_each(|index| self.number(index));
        }
    }

    fn variable(&mut self, id: GlobalId) {
        let (global, name) = (&self.shader.globals[id], self.names.globals[id.index()].clone());
        let (element, count) = self.shader.types.bound(global.ty);
        match (global.space, global.slot) {
            (_, Some(slot)) if matches!(global.added, Some(Resource::SamplerIndices { .. })) => {
                self.write("StructuredBuffer<uint> ");
                self.write(&name);
                self.register(global, slot);
            }
            (AddressSpace::Uniform, Some(slot)) if count.is_some() => {
                self.write("ConstantBuffer<");
                self.ty(element);
                self.write("> ");
                self.write(&name);
                self.array_counts(global.ty);
                self.register(global, slot);
            }
            (AddressSpace::Uniform | AddressSpace::Immediate, Some(slot)) => {
                let block = self.namer.claim_after(&name, "block");
                self.write("cbuffer ");
                self.write(&block);
                self.register(global, slot);
                self.write(" { ");
                self.laid_out(global.ty, &name);
                self.write("; }");
            }
            (space, Some(slot)) => {
                let is_writable = space == AddressSpace::Storage && global.access.writes();
                let is_coherent = is_writable && (global.is_coherent || global.is_volatile);
                self.write_if(is_coherent, "globallycoherent ");
                self.write_if(is_writable, "RW");
                self.declare(global.ty, &name);
                self.register(global, slot);
            }
            // A static variable starts as zero unless it has an initializer.
            (space, None) => {
                self.write(if space == AddressSpace::Private { "static " } else { "groupshared " });
                self.declare(global.ty, &name);
                if let Some(value) = global.initializer {
                    self.write(" = ");
                    self.value(value);
                }
            }
        }
        self.write(";\n");
    }

    fn register(&mut self, global: &Global, slot: Slot) {
        self.write(" : register(");
        self.out.push(self.dialect.conventions.register_class(&self.shader.types, global).letter());
        self.number(slot.index);
        if let Some(space) = slot.set {
            self.write(", space");
            self.number(space);
        }
        self.write(")");
    }

    fn definition(
        &mut self,
        id: FunctionId,
        entry: Option<&EntryPoint>,
        written: &WrittenPointers,
    ) {
        let name = self.names.functions[id.index()].clone();
        let result = self.shader.functions[id].result;
        // An array type can be a result only by another name.
        let is_array = matches!(self.shader.types.kind(result), TypeKind::Array { .. });
        let alias = is_array.then(|| self.namer.claim_after(&name, "result"));
        self.function(id, |this, function| {
            entry.into_iter().for_each(|entry| this.attributes(entry));
            this.modifiers(function.result_io);
            match &alias {
                Some(alias) => this.typedef_and_use(result, alias),
                None => this.ty(result),
            }
            this.write(" ");
            this.write(&name);
            this.write("(");
            this.separated(&function.parameters, |this, &parameter| {
                this.parameter(parameter, written.contains(id, parameter.local));
            });
            this.write(")");
            this.semantic(function.result_io, entry.is_some_and(|it| it.stage == Stage::Fragment));
        });
    }

    fn parameter(&mut self, Parameter { local, io }: Parameter, is_written: bool) {
        let types = &self.shader.types;
        let pointer = types.as_pointer(self.function.locals[local].ty);
        let (qualifier, is_written) = match pointer {
            None => ("", false),
            Some(it) if it.space == AddressSpace::TaskPayload => ("in payload ", false),
            Some(it) if it.space == AddressSpace::Storage && it.access.writes() => {
                ("RW", is_written)
            }
            Some(it) => match io.builtin {
                None => ("", is_written || types.holds(it.store, Contents::RAY_QUERY)),
                Some(BuiltinValue::Vertices) => ("out vertices ", false),
                Some(BuiltinValue::Primitives) => ("out primitives ", false),
                Some(_) => ("out indices ", false),
            },
        };
        let (ty, name) = self.copied_parameter(local, is_written);
        self.write(qualifier);
        self.varying(ty, &name, if pointer.is_some() { Io::default() } else { io }, false);
    }

    fn typedef_and_use(&mut self, ty: Type, alias: &str) {
        self.write("typedef ");
        self.declare(ty, alias);
        self.write(";\n");
        self.write(alias);
    }

    fn attributes(&mut self, entry: &EntryPoint) {
        if let Some(size) = entry.subgroup_size {
            self.write("[WaveSize(");
            self.number(size);
            self.write(")]\n");
        }
        let is_forced = entry.early_depth_test == Some(EarlyDepthTest::Force);
        self.write_if(is_forced, "[earlydepthstencil]\n");
        self.write(match entry.mesh.map(|mesh| mesh.topology) {
            None => "",
            Some(MeshTopology::Triangles) => "[outputtopology(\"triangle\")]\n",
            Some(MeshTopology::Lines) => "[outputtopology(\"line\")]\n",
            Some(MeshTopology::Points) => unreachable!("Direct3D has no meshes of points"),
        });
        match entry.stage {
            Stage::Compute | Stage::Task | Stage::Mesh => {
                self.write("[numthreads(");
                self.separated(entry.workgroup_size, Self::number);
                self.write(")]\n");
            }
            Stage::Vertex | Stage::Fragment => {}
        }
    }
}

/// The user's own structures keep their IO attributes, but are only data.
fn purposes(shader: &Shader) -> ByType<Purpose> {
    let mut purposes = ByType::new(&shader.types);
    let is_constant = matrix_order::in_constant_buffers(shader);
    let constants = shader.types.interned().filter(|&ty| is_constant.get(ty));
    constants.for_each(|ty| purposes.set(ty, Purpose::Constants));
    for entry in &shader.entry_points {
        let Function { parameters, locals, result, .. } = &shader.functions[entry.function];
        for Parameter { local, io } in parameters {
            let ty = locals[*local].ty;
            match shader.types.as_pointer(ty).map(|pointer| pointer.store) {
                None => purposes.set(ty, Purpose::Varyings),
                Some(outputs) if io.is_bound() => {
                    purposes.set(shader.types.part(outputs, 0), Purpose::Varyings)
                }
                Some(_payload) => {}
            }
        }
        let purpose = match entry.stage {
            Stage::Fragment => Purpose::Targets,
            Stage::Vertex | Stage::Compute | Stage::Task | Stage::Mesh => Purpose::Varyings,
        };
        purposes.set(*result, purpose);
    }
    purposes
}
