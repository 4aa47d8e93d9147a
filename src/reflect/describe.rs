//! Reads a [`Reflection`] off a program.

use super::immediates::parts_read;
use super::linked_names::LinkedNames;
use super::subgroup_matrices::matrices_of;
use super::values::Allowance;
use super::*;
use crate::analysis::samplings::Samplings;
use crate::ast::{
    EntryDeclaration, Global, GlobalId, Override, OverrideId, Program, Shader, Varying,
};
use crate::base::{Arrange, Span};
use crate::budget::{Budget, Work};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Options;
use crate::specialize::{
    OverrideIds, charge_for_pipeline, choose_entry_points, specialize_entry_points,
    workgroup_storage_size,
};
use crate::types::{Count, Member, Name, Stage, Struct, Type, TypeInfo, TypeKind, Value};

const FORMAT_VERSION: u32 = 1;

/// `options` may choose one entry point, and give the overrides that sizes depend on.
pub fn describe(
    program: &Program,
    options: &Options,
    budget: &Budget,
) -> Result<Reflection, Problem> {
    let describer = Describer {
        program,
        options,
        budget,
        linked: LinkedNames::of(program),
        samplings: Samplings::of(program, budget),
        override_ids: OverrideIds::of(program),
    };
    let entries = match &options.entry_point {
        Some(name) => choose_entry_points(program, Some(name))?,
        None => &program.entry_points,
    };
    let mut resources: Vec<_> =
        program.globals.items().iter().filter_map(|global| describer.resource(global)).collect();
    resources.arrange_by_key(|resource| (resource.group, resource.binding));
    let reflection = Reflection {
        version: FORMAT_VERSION,
        entry_points: entries
            .iter()
            .map(|entry| describer.entry_point(entry))
            .collect::<Result<_, _>>()?,
        overrides: program
            .overrides
            .iter()
            .filter_map(|(id, declaration)| describer.override_(id, declaration))
            .collect(),
        resources,
        structs: program.types.interned().filter_map(|ty| describer.structure(ty)).collect(),
        constants: describer.constants(),
        outputs: Vec::new(),
    };
    budget.check().map(|()| reflection)
}

struct Describer<'a> {
    program: &'a Program,
    options: &'a Options,
    budget: &'a Budget,
    linked: LinkedNames<'a>,
    samplings: Samplings,
    override_ids: OverrideIds,
}

impl Describer<'_> {
    fn name(&self, name: Name) -> String {
        self.text(name.span(), || self.program.names.text(self.linked.name(name)).to_owned())
    }

    /// The type of what is called `owner`.
    fn spell(&self, ty: Type, owner: Option<Name>) -> String {
        self.text(owner.and_then(Name::span), || self.linked.types.spell(&self.program.names, ty))
    }

    fn type_info(&self, ty: Type, owner: Option<Name>) -> ShaderType {
        let types = &self.program.types;
        let inner = |&outer: &Type| Some(types.elements(outer)?.0);
        let levels = std::iter::successors(Some(ty), inner).count();
        // JSON indents each level's few lines by its depth.
        self.budget.spend(
            Work::Declaration,
            levels + levels * levels / 8,
            owner.and_then(Name::span),
        );
        let ty = if self.budget.is_exhausted() { Type::U32 } else { ty };
        ShaderType::of(types, ty, &|name| self.name(name))
    }

    /// Each string is charged with what surrounds it in an entry, and for a host's copy of it.
    fn text(&self, span: Option<Span>, make: impl FnOnce() -> String) -> String {
        let text = if self.budget.is_exhausted() { String::new() } else { make() };
        self.budget.spend(Work::Declaration, 2, span);
        self.budget.spend(Work::Byte, text.len(), span);
        text
    }

    /// The shader of a compute entry point, unless it needs an override that has no value.
    fn specialize(&self, entry: &EntryDeclaration) -> Result<Option<Shader>, Problem> {
        let (entries, budget) = (std::slice::from_ref(entry), self.budget.remainder());
        match specialize_entry_points(self.program, entries, self.options, budget) {
            Err(problem) if problem.0.code == ErrorCode::MissingOverride => {
                charge_for_pipeline(self.program, entries, self.budget);
                Ok(None)
            }
            Err(problem) => Err(problem),
            Ok(shader) => {
                let span = shader.entry_points[0].name.span();
                self.budget.spend(Work::Unit, shader.budget.spent() as usize, span);
                Ok(Some(shader))
            }
        }
    }

    fn entry_point(&self, entry: &EntryDeclaration) -> Result<EntryPointInfo, Problem> {
        let Program { functions, globals, overrides, types, .. } = self.program;
        let function = &functions[entry.function];
        self.budget.check()?;
        let shader = if entry.stage.has_workgroups() { self.specialize(entry)? } else { None };
        let used = || entry.uses.globals.iter().map(|&id| &globals[id]);
        let variable = immediate_of(self.program, entry);
        let immediate = variable.map(|id| &globals[id]);
        let read =
            variable.into_iter().flat_map(|id| parts_read(self.program, entry, id, self.budget));
        let inputs = function.parameters.iter().flat_map(|&parameter| {
            self.varyings(function.varying_of(parameter), entry.stage == Stage::Fragment)
        });
        let pairs = self.samplings.of_entry_point(entry, self.budget);
        let sampling = |(texture, sampler): (GlobalId, GlobalId)| SamplingInfo {
            texture: self.name(globals[texture].name),
            sampler: self.name(globals[sampler].name),
        };
        let (subgroup_matrices, subgroup_matrix_products) =
            matrices_of(self.program, entry, self.budget);
        Ok(EntryPointInfo {
            name: self.name(function.name),
            stage: entry.stage,
            workgroup_size: shader.as_ref().map(|shader| shader.entry_points[0].workgroup_size),
            workgroup_storage_size: shader
                .as_ref()
                .map(|shader| workgroup_storage_size(shader, &shader.entry_points[0])),
            subgroup_size: shader.as_ref().and_then(|shader| shader.entry_points[0].subgroup_size),
            immediate_size: immediate.map_or(0, |global| types.info(global.ty).size),
            immediate_type: immediate.map(|global| self.spell(global.ty, Some(global.name))),
            immediate_type_info: immediate.map(|it| self.type_info(it.ty, Some(it.name))),
            immediate_bytes: accessible_bytes(types, immediate.map(|it| (0, it.ty)), self.budget),
            immediate_bytes_read: accessible_bytes(types, read, self.budget),
            inputs: inputs.collect(),
            outputs: self.outputs(entry),
            overrides: entry
                .uses
                .overrides
                .iter()
                .filter_map(|&id| Some(self.name(overrides[id].name?)))
                .collect(),
            resources: used()
                .filter(|global| global.binding.is_some())
                .map(|global| self.name(global.name))
                .collect(),
            samplings: pairs.into_iter().map(sampling).collect(),
            early_depth_test: entry.early_depth_test,
            payload_size: entry.payload.map(|id| types.info(globals[id].ty).size),
            mesh: entry.mesh.map(|mesh| MeshInfo {
                topology: mesh.topology,
                max_vertices: mesh.most_vertices,
                max_primitives: mesh.most_primitives,
            }),
            subgroup_matrices,
            subgroup_matrix_products,
        })
    }

    fn outputs(&self, entry: &EntryDeclaration) -> Vec<VaryingInfo> {
        let Some(mesh) = entry.mesh else {
            let result = self.program.functions[entry.function].result_varying();
            return self.varyings(result, entry.stage == Stage::Vertex);
        };
        let [vertex, primitive] = mesh.varyings().map(|whole| self.varyings(whole, true));
        let primitive = primitive.into_iter().map(|it| VaryingInfo { per_primitive: true, ..it });
        vertex.into_iter().chain(primitive).collect()
    }

    fn varyings(&self, whole: Varying, passes_between_stages: bool) -> Vec<VaryingInfo> {
        let structure = (!whole.io.is_bound()).then_some(whole.ty);
        let describe = |Varying { name, ty, io }| {
            // A result has no name of the user's.
            let name = name.span().map(|_| name);
            let is_interpolated =
                passes_between_stages && io.location.is_some() && !io.per_primitive;
            let interpolation =
                is_interpolated.then(|| (io.interpolation, io.effective_sampling()));
            VaryingInfo {
                name: name.map(|name| self.name(name)),
                ty: self.spell(ty, name),
                type_info: self.type_info(ty, name),
                builtin: io.builtin.map(Into::into),
                location: io.location,
                blend_src: io.blend_src,
                interpolation: interpolation.map(|(kind, _)| kind.into()),
                sampling: interpolation.map(|(_, sampling)| sampling.into()),
                invariant: io.invariant,
                depth_mode: io.depth_mode.map(Into::into),
                color: io.color,
                per_primitive: io.per_primitive,
                structure: structure.map(|ty| self.spell(ty, name)),
                attributes: VaryingAttributes {
                    builtin: io.builtin,
                    interpolation,
                    depth_mode: io.depth_mode,
                },
            }
        };
        whole.flatten(&self.program.types).map(describe).collect()
    }

    fn override_(&self, id: OverrideId, declaration: &Override) -> Option<OverrideInfo> {
        let default =
            declaration.initializer.as_ref().and_then(|(exprs, root)| exprs.constant(*root));
        Some(OverrideInfo {
            name: self.name(declaration.name?),
            id: declaration.id,
            kept_id: self.override_ids.value(id),
            ty: self.spell(declaration.ty, declaration.name),
            type_info: self.type_info(declaration.ty, declaration.name),
            required: declaration.initializer.is_none(),
            default: default.map(|value| self.value(value)),
        })
    }

    fn resource(&self, global: &Global) -> Option<ResourceInfo> {
        let (at, types) = (global.binding?, &self.program.types);
        let (ty, count) = types.bound(global.ty);
        let binding_type = BindingType::of(types, global);
        Some(ResourceInfo {
            name: self.name(global.name),
            group: at.group,
            binding: at.binding,
            ty: self.spell(global.ty, Some(global.name)),
            type_info: self.type_info(global.ty, Some(global.name)),
            binding_array: count.is_some(),
            count: count.and_then(|count| match count {
                Count::Fixed(count) => Some(count),
                _ => self.options.binding_counts.get(&at).copied(),
            }),
            kind: binding_type.in_words(|| self.strides(ty)),
            binding_type,
        })
    }

    fn strides(&self, ty: Type) -> Vec<u32> {
        let types = &self.program.types;
        let element = |&outer: &Type| {
            types.elements(outer).filter(|_| !outer.is_vector()).map(|(element, _)| element)
        };
        let elements = std::iter::successors(element(&ty), element);
        elements.map(|element| types.info(element).stride()).collect()
    }

    fn structure(&self, ty: Type) -> Option<StructInfo> {
        let types = &self.program.types;
        let TypeKind::Struct(id) = types.kind(ty) else { return None };
        let member = |&Member { name, ty, offset, size, align, .. }: &Member| MemberInfo {
            name: self.name(name),
            ty: self.spell(ty, Some(name)),
            type_info: self.type_info(ty, Some(name)),
            offset,
            size,
            align,
            strides: self.strides(ty),
        };
        let (Struct { name, predeclared, .. }, TypeInfo { size, align, .. }) =
            (*types.structure(id), types.info(ty));
        predeclared.is_none().then(|| StructInfo {
            name: self.name(name),
            size,
            align,
            members: types.members(ty).iter().map(member).collect(),
        })
    }

    fn constants(&self) -> Vec<ConstantInfo> {
        let mut allowance = Allowance::new(&self.program.types);
        let describe = |&(name, value): &(Name, Value)| {
            let fits = allowance.admits(value.ty);
            ConstantInfo {
                name: self.name(name),
                ty: self.spell(value.ty, Some(name)),
                type_info: self.type_info(value.ty, Some(name)),
                value: fits.then(|| self.value(value)),
                too_large: !fits,
            }
        };
        self.program.named_constants.iter().map(describe).collect()
    }

    fn value(&self, value: Value) -> ConstantValue {
        let Program { types, constants, .. } = self.program;
        match types.kind(value.ty) {
            TypeKind::Scalar(Scalar::Bool) => ConstantValue::Bool(value.as_bool()),
            TypeKind::Scalar(scalar) if scalar.is_float() => ConstantValue::Float(value.as_float()),
            TypeKind::Scalar(_) => ConstantValue::Integer(value.as_exact_int()),
            _ => ConstantValue::List(
                constants.parts(types, value).map(|part| self.value(part)).collect(),
            ),
        }
    }
}
