//! Makes each `@color` input the output at its location, which GLSL reads as an `inout` variable.
//!
//! ```wgsl
//! @color(0) var<input> before: vec4f; @location(0) var<output> after: vec2f;
//! after = before.zw;
//! // becomes
//! @color(0) @location(0) var<output> after: vec4f;
//! after = vec4f(after.zw, after.zw);
//! ```
//!
//! Inputs are read before any output is written. A target that is only read is written back as it
//! was.

use crate::ast::{ExprKind, Form, Global, GlobalId, Shader, Stmt, StmtKind};
use crate::base::Extension;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::types::{AddressSpace, Io};

const LANES: [u8; 4] = [0, 1, 2, 3];

pub fn read_colors_from_outputs(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::TARGET_STAGE_IO).precedes(Form::SLOTS_ASSIGNED);
    if !shader.extensions.contains(Extension::ChromiumExperimentalFramebufferFetch) {
        return Ok(());
    }
    let mut merged = Vec::new();
    for input in shader.globals.ids() {
        if shader.globals[input].space == AddressSpace::Input
            && let Some(color) = shader.globals[input].io.color
        {
            merged.push((input, merge(shader, input, color)?));
        }
    }
    let main = shader.entry_points[0].function;
    edit(shader, |b| b.walk_function(main, &mut MergedColors(merged)));
    Ok(())
}

/// Each input, with the output that stands for it.
struct MergedColors(Vec<(GlobalId, GlobalId)>);

impl MergedColors {
    fn output_for(&self, place: ExprKind) -> Option<GlobalId> {
        let ExprKind::Global(id) = place else { return None };
        self.0.iter().find(|&&(input, output)| id == input || id == output).map(|pair| pair.1)
    }
}

impl ExprRules for MergedColors {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Load(place) = node.kind else { return None };
        self.output_for(node.at(place).kind)?;
        Some(|this, read| {
            let whole = read.b.global(this.output_for(read.operand(0).kind())?).load();
            let lanes = &LANES[..read.ty.width() as usize];
            Some(if whole.ty == read.ty { whole } else { whole.swizzle(lanes) })
        })
    }
}

impl Rewriter for MergedColors {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Assign { place, value, .. } = stmt.kind else { return Some(stmt) };
        let (output, value) = (self.output_for(b.term(place).kind()), b.term(value));
        let widened = output.map(|id| b.global(id)).filter(|output| output.ty != value.ty);
        let Some(output) = widened else { return Some(stmt) };
        let rest = &LANES[value.ty.width() as usize..output.ty.width() as usize];
        b.assign(output, b.construct(output.ty, &[value, output.load().swizzle(rest)]));
        None
    }
}

/// The output that stands for `input` from now on, with enough components for both.
fn merge(shader: &mut Shader, input: GlobalId, color: u8) -> Result<GlobalId, Problem> {
    let Global { name, ty, .. } = shader.globals[input];
    shader.globals[input] = Global::new(name, AddressSpace::Private, ty);
    let location = Some(color.into());
    let is_target = |it: &Global| {
        it.space == AddressSpace::Output && it.io.location == location && it.io.blend_src != Some(1)
    };
    let known = shader.globals.ids().find(|&id| is_target(&shader.globals[id]));
    let id = known.unwrap_or_else(|| {
        let io = Io { location, ..Io::default() };
        shader.globals.push(Global { io, ..Global::new(name, AddressSpace::Output, ty) })
    });
    let output = &mut shader.globals[id];
    if output.ty.scalar() != ty.scalar() {
        let message = format!("target {color} is read and written as different kinds of number");
        return Err(Problem::error(ErrorCode::UnsupportedByTarget, name.span(), message)
            .note("GLSL has one variable for both"));
    }
    (output.ty, output.io.color) = (ty.with_width(ty.width().max(output.ty.width())), Some(color));
    Ok(id)
}
