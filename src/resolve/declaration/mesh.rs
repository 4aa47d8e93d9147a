//! The variables that `@payload` and `@mesh` name.

use wgslc_syntax::tree::{self, Attribute};

use super::stage_interface::check_mesh_outputs;
use crate::ast::{Global, GlobalId, MeshOutput};
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::{AttributeName, Attributes, Meaning};
use crate::types::{AddressSpace, BuiltinValue, Stage, Topology};

const LEAST_PAYLOAD_BYTES: u32 = 4;

/// The payload of the entry point called `name`.
pub fn payload_of(
    exprs: &mut ExprResolver,
    stage: Stage,
    attributes: &Attributes,
    name: Span,
) -> Resolved<Option<GlobalId>> {
    let Some(attribute) = attributes.get(AttributeName::Payload) else {
        if stage != Stage::Task {
            return Ok(None);
        }
        let problem =
            Problem::error(ErrorCode::MissingAttribute, name, "a task shader needs a `@payload`");
        return Err(exprs.module.report(problem.help("name a `var<task_payload>` in it")));
    };
    let id = named_variable(exprs, attribute, AddressSpace::TaskPayload)?;
    let program = &exprs.module.program;
    if program.types.info(program.globals[id].ty).size < LEAST_PAYLOAD_BYTES {
        let message = format!("a payload must have at least {LEAST_PAYLOAD_BYTES} bytes");
        return Err(exprs.module.error(ErrorCode::InvalidStageInterface, attribute.span, message));
    }
    Ok(Some(id))
}

pub fn mesh_output(exprs: &mut ExprResolver, attribute: &Attribute) -> Resolved<MeshOutput> {
    use BuiltinValue::{PrimitiveCount, Primitives, VertexCount, Vertices};
    let variable = named_variable(exprs, attribute, AddressSpace::Workgroup)?;
    let (module, span) = (&mut exprs.module, attribute.span);
    let (Global { name, ty, .. }, types) =
        (module.program.globals[variable], &module.program.types);
    let invalid = |message: String| Problem::error(ErrorCode::InvalidStageInterface, span, message);

    let members = types.members(ty);
    let find = |builtin| members.iter().find(|it| it.io.builtin == Some(builtin)).map(|it| it.ty);
    let (4, [Some(vertices), Some(primitives), Some(_), Some(_)]) =
        (members.len(), [Vertices, Primitives, VertexCount, PrimitiveCount].map(find))
    else {
        let problem = invalid(format!("a mesh shader's output cannot be `{}`", module.spell(ty)))
            .label(name.span(), "declared here")
            .note("it is a structure of the four builtins `vertices`, `primitives`, `vertex_count` and `primitive_count`");
        return Err(module.report(problem));
    };
    let [vertex, primitive] = [vertices, primitives].map(|array| types.part(array, 0));
    let [most_vertices, most_primitives] =
        [vertices, primitives].map(|array| types.part_count(array));
    check_mesh_outputs(module, vertex, primitive, span)?;

    let outputs = module.program.types.members(primitive).iter();
    let topologies: Vec<_> =
        outputs.filter_map(|it| Topology::indexed_by(it.io.builtin?)).collect();
    let [topology] = topologies[..] else {
        let message = format!(
            "`{}` needs exactly one of `triangle_indices`, `line_indices` and `point_index`",
            module.spell(primitive)
        );
        return Err(module.report(invalid(message)));
    };
    Ok(MeshOutput { variable, topology, vertex, primitive, most_vertices, most_primitives })
}

/// The argument of `attribute`, which must name a variable in `space`. That counts as a use of it.
fn named_variable(
    exprs: &mut ExprResolver,
    attribute: &Attribute,
    space: AddressSpace,
) -> Resolved<GlobalId> {
    let tree::Expr { kind, span } = exprs.tree.exprs[exprs.module.arguments_of(attribute)[0]];
    if let tree::ExprKind::Name(symbol) = kind
        && let Meaning::Global(id) = *exprs.module.lookup(symbol, span)?
        && exprs.module.program.globals[id].space == space
    {
        exprs.facts.use_global(id, span);
        return Ok(id);
    }
    let attribute = exprs.module.text(attribute.name.span);
    let message = format!("`@{attribute}` takes the name of a `var<{}>`", space.into_str());
    Err(exprs.module.error(ErrorCode::InvalidAttribute, span, message))
}
