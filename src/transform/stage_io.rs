//! Stage inputs and outputs, taken out of an entry point's signature.
//!
//! ```wgsl
//! @fragment fn main(@location(0) tint: vec4f) -> @location(0) vec4f { return tint; }
//! // becomes, where the target wants variables,
//! @location(0) var<input> tint: vec4f;
//! @location(0) var<output> result: vec4f;
//! @fragment fn main() { result = tint; }
//! ```
//!
//! WGSL passes them as parameters and a result, mixed freely in structures that other code may use
//! too. No target does: SPIR-V and GLSL want a variable for each, and MSL and HLSL want structures
//! of their own shape. [`Signature`] lists them flat, and [`connect_stage_io`] makes the body get
//! and set them in a target's way. Nothing can call an entry point, so it is changed in place.
//!
//! No target has `global_invocation_index` or `workgroup_index`; they are computed here.

use std::mem;

use smallvec::SmallVec;

use super::pixel_centre::{at_pixel_centre, clip_w_varying, is_per_sample};
use super::toolkit::{Builder, Rewriter, Term, edit};
pub use crate::ast::Varying;
use crate::ast::{
    Block, EntryPoint, Expr, ExprId, ExprKind, Form, Function, Global, GlobalId, LocalId,
    Parameter, Shader, Stmt, StmtKind, walk_stmts,
};
use crate::base::{Arrange, List};
use crate::budget::Work;
use crate::types::{
    AddressSpace, BuiltinValue, Count, EarlyDepthTest, Interpolation, Io, Member, Scalar, Stage,
    Type, TypeKind, Types,
};

/// What a target must supply to an entry point, and what it gets back.
pub struct Signature {
    /// Each builtin is here once, and a computed one is replaced by those that it is made from.
    pub inputs: Vec<Varying>,
    pub outputs: Vec<Varying>,
}

/// A target's way of passing the varyings of one [`Signature`].
pub trait Connection {
    /// Runs first, when the function has no parameters or result; it may add the target's own.
    fn begin(&mut self, _b: &Builder) {}

    /// The value of the input at `index`, with its WGSL type.
    fn read<'b>(&mut self, b: &'b Builder, index: usize) -> Term<'b>;

    /// Emits what hands over `outputs`, which are pure and are each to be used once, and returns.
    fn write(&mut self, b: &Builder, outputs: &[Term]);
}

/// Gives each varying an `Input` or `Output` variable, which joins its entry point's globals.
///
/// `declared_type` may change a varying's scalar type, or put it in an array of one.
pub fn lower_stage_io(
    shader: &mut Shader,
    declared_type: fn(&mut Types, Varying) -> Type,
    clip_w_location: Option<u32>,
) {
    for index in 0..shader.entry_points.len() {
        if shader.budget.is_exhausted() {
            return;
        }
        let signature = Signature::of(shader, index);
        let is_vertex = shader.entry_points[index].stage == Stage::Vertex;
        let count = signature.inputs.len() + signature.outputs.len();
        shader.globals.reserve(count);
        shader.entry_points[index].globals.reserve(count);
        let mut declare = |space, varyings: &[Varying]| {
            let first = shader.globals.len();
            for &varying in varyings {
                let ty = declared_type(&mut shader.types, varying);
                let global = Global { io: varying.io, ..Global::new(varying.name, space, ty) };
                shader.entry_points[index].globals.push(shader.globals.push(global));
            }
            List::from_range(first..shader.globals.len())
        };
        let inputs = declare(AddressSpace::Input, &signature.inputs);
        let outputs = declare(AddressSpace::Output, &signature.outputs);
        let position = || signature.find_input(Io::builtin(BuiltinValue::Position));
        let sample_position = signature.inputs.iter().any(is_per_sample).then(position).flatten();
        let clip_w = clip_w_location.filter(|_| is_vertex || sample_position.is_some());
        let space = if is_vertex { AddressSpace::Output } else { AddressSpace::Input };
        let clip_w = clip_w.map(|location| declare(space, &[clip_w_varying(location)]).at(0));
        let mut variables =
            StageVariables { signature: &signature, inputs, outputs, sample_position, clip_w };
        connect_stage_io(shader, index, &signature, &mut variables);
    }
}

/// The variable of each varying.
struct StageVariables<'a> {
    signature: &'a Signature,
    inputs: List<Global>,
    outputs: List<Global>,
    /// The input that is the position, if the shader runs for each sample.
    sample_position: Option<usize>,
    /// The added variable in which a vertex shader passes its `w` to such a shader.
    clip_w: Option<GlobalId>,
}

/// Where a variable holds a varying of the type `ty`.
fn place_in(variable: Term, ty: Type) -> Term {
    if variable.ty.is_numeric() == ty.is_numeric() { variable } else { variable.part(0) }
}

impl Connection for StageVariables<'_> {
    fn read<'b>(&mut self, b: &'b Builder, index: usize) -> Term<'b> {
        let ty = self.signature.inputs[index].ty;
        let value = convert_to(place_in(b.global(self.inputs.at(index)), ty).load(), ty);
        if self.sample_position != Some(index) {
            return value;
        }
        at_pixel_centre(value, self.clip_w.map(|id| b.global(id).load()))
    }

    fn write(&mut self, b: &Builder, outputs: &[Term]) {
        for ((id, output), &value) in self.outputs.ids().zip(&self.signature.outputs).zip(outputs) {
            let place = place_in(b.global(id), output.ty);
            b.assign(place, convert_to(value, place.ty));
            if let Some(clip_w) = self.clip_w
                && output.io.builtin == Some(BuiltinValue::Position)
            {
                b.assign(b.global(clip_w), b.global(id).part(3).load());
            }
        }
        b.emit(StmtKind::Return(None));
    }
}

fn convert_to(value: Term, ty: Type) -> Term {
    if value.ty == ty {
        return value;
    }
    let b = value.b;
    let kind = b.types().kind(ty);
    if let TypeKind::Array { element, count: Count::Fixed(count) } = kind {
        let parts = (0..count).map(|index| convert_to(value.copy().part(index), element));
        return b.construct(ty, &parts.collect::<Vec<_>>());
    }
    ty.scalar().map_or(value, |scalar| value.convert(scalar))
}

impl Signature {
    /// The varyings of the entry point at `index`, without the attributes that have no meaning at
    /// its stage, which targets refuse.
    pub fn of(shader: &Shader, index: usize) -> Self {
        let EntryPoint { function, stage, early_depth_test, .. } = shader.entry_points[index];
        let function = &shader.functions[function];
        let count = |ty| shader.types.members(ty).len().max(1);
        let inputs = function.parameters.iter().map(|it| count(function.locals[it.local].ty)).sum();
        let mut signature = Self { inputs: Vec::with_capacity(inputs), outputs: Vec::new() };
        function.inputs(&shader.types).for_each(|input| signature.add_input(input));
        if function.result != Type::VOID {
            signature.outputs = function.outputs(&shader.types).collect();
        }

        let uninterpolated = |varying: &mut Varying| {
            (varying.io.interpolation, varying.io.sampling) = Default::default();
        };
        match stage {
            Stage::Fragment => {
                signature.outputs.iter_mut().for_each(uninterpolated);
                if let Some(promise) = early_depth_test.and_then(EarlyDepthTest::depth_mode) {
                    let is_depth =
                        |it: &&mut Varying| it.io.builtin == Some(BuiltinValue::FragDepth);
                    let depths = signature.outputs.iter_mut().filter(is_depth);
                    depths.for_each(|depth| depth.io.depth_mode = Some(promise));
                }
                for Varying { ty, io, .. } in &mut signature.inputs {
                    io.invariant = false;
                    if (ty.is_integer() && io.color.is_none()) || io.per_primitive {
                        io.interpolation = Interpolation::Flat;
                    }
                }
            }
            Stage::Vertex | Stage::Compute | Stage::Task | Stage::Mesh => {
                signature.inputs.iter_mut().for_each(uninterpolated)
            }
        }
        signature
    }

    fn add_input(&mut self, input: Varying) {
        match input.io.builtin {
            Some(builtin) if let Some(id) = linear_index_source(builtin) => {
                for source in [id, BuiltinValue::NumWorkgroups] {
                    let (name, ty) = (source.into_str().into(), Type::vector(3, Scalar::U32));
                    self.add_input(Varying { name, ty, io: Io::builtin(source) });
                }
            }
            Some(_) if self.find_input(input.io).is_some() => {}
            _ => self.inputs.push(input),
        }
    }

    pub fn find_input(&self, io: Io) -> Option<usize> {
        let address = |io: &Io| (io.location, io.builtin, io.color);
        self.inputs.iter().position(|input| address(&input.io) == address(&io))
    }
}

/// The three-dimensional id that a linear index numbers.
fn linear_index_source(builtin: BuiltinValue) -> Option<BuiltinValue> {
    match builtin {
        BuiltinValue::GlobalInvocationIndex => Some(BuiltinValue::GlobalInvocationId),
        BuiltinValue::WorkgroupIndex => Some(BuiltinValue::WorkgroupId),
        _ => None,
    }
}

/// Makes the entry point at `index` pass the varyings of its `signature` through `connection`.
/// Each input that the body uses is read once, at the start.
pub fn connect_stage_io(
    shader: &mut Shader,
    index: usize,
    signature: &Signature,
    connection: &mut dyn Connection,
) {
    shader.needs(Form::SEQUENCED).establishes(Form::TARGET_STAGE_IO);
    let EntryPoint { function: id, workgroup_size, .. } = shader.entry_points[index];
    let function = &mut shader.functions[id];
    let reads = find_reads(function);
    let parameters = mem::take(&mut function.parameters);
    let returns_structure = !mem::take(&mut function.result_io).is_bound();
    function.result = Type::VOID;

    edit(shader, |b| {
        b.rebuild(id, |body| {
            connection.begin(b);
            let mut entry = EntryBody { signature, connection, workgroup_size, returns_structure };
            if !reads.is_empty() {
                b.keep_all(Block::with_capacity(signature.inputs.len() + body.len() + 4));
            }
            for parameter in parameters {
                let first = reads.partition_point(|read| read.parameter < parameter.local);
                let count =
                    reads[first..].partition_point(|read| read.parameter == parameter.local);
                entry.bind(b, parameter, &reads[first..][..count]);
            }
            match signature.outputs.is_empty() {
                true => b.keep_all(body),
                false => entry.replace_returns(b, body),
            }
        });
    });
}

/// A use of a parameter.
#[derive(Clone, Copy)]
struct ParameterRead {
    parameter: LocalId,
    /// If it takes only one.
    member: Option<u32>,
    /// The member, or else the parameter.
    id: ExprId,
}

/// In the order of the parameters' locals, with each one's uses as a whole before its members'.
/// Other locals may be among them.
fn find_reads(function: &Function) -> SmallVec<[ParameterRead; 32]> {
    let (exprs, mut reads) = (&function.exprs, SmallVec::<[ParameterRead; _]>::new());
    let Some(last) = function.parameters.iter().map(|it| it.local).max() else { return reads };
    let is_parameter = move |expr: &Expr| matches!(expr.kind, ExprKind::Local(it) if it <= last);
    let is_read = move |expr: &Expr| match expr.kind {
        ExprKind::Member(base, _) => is_parameter(&exprs[base]),
        _ => is_parameter(expr),
    };
    for &id in &function.find_exprs(is_read) {
        match (exprs[id].kind, reads.last_mut()) {
            (ExprKind::Local(parameter), _) => {
                reads.push(ParameterRead { parameter, member: None, id })
            }
            // A member comes just after its operand.
            (ExprKind::Member(_, member), Some(read)) => {
                (read.member, read.id) = (Some(member), id)
            }
            _ => unreachable!("nothing else is searched for"),
        }
    }
    reads.arrange_by_key(|read| (read.parameter, read.member));
    reads
}

struct EntryBody<'a> {
    signature: &'a Signature,
    connection: &'a mut dyn Connection,
    workgroup_size: [u32; 3],
    returns_structure: bool,
}

impl EntryBody<'_> {
    /// Declares a former parameter, or only those of its members that the body reads.
    fn bind(&mut self, b: &Builder, parameter: Parameter, reads: &[ParameterRead]) {
        let whole = b.function().varying_of(parameter);
        if reads.first().is_some_and(|read| read.member.is_none()) {
            let local = self.whole_input(b, whole).pin(whole.name).kind();
            let exprs = &mut b.function_mut().exprs;
            for read in reads {
                let id = exprs[read.id].kind.base().unwrap_or(read.id);
                exprs[id].kind = local;
            }
            return;
        }
        for uses in reads.chunk_by(|left, right| left.member == right.member) {
            let Some(index) = uses[0].member else { continue };
            let Member { name, io, .. } = b.types().members(whole.ty)[index as usize];
            let local = self.input(b, io).pin(name).kind();
            let exprs = &mut b.function_mut().exprs;
            uses.iter().for_each(|read| exprs[read.id].kind = local);
        }
    }

    fn whole_input<'b>(&mut self, b: &'b Builder, whole: Varying) -> Term<'b> {
        if whole.io.is_bound() {
            return self.input(b, whole.io);
        }
        let (count, mut parts) = (b.types().members(whole.ty).len(), Terms::new());
        for index in 0..count {
            let io = b.types().members(whole.ty)[index].io;
            parts.push(self.input(b, io));
        }
        b.construct(whole.ty, &parts)
    }

    /// Emits `body`. Most have one `return`, at their end, and so need no rewriting before it.
    fn replace_returns(&mut self, b: &Builder, mut body: Block) {
        let is_return = |stmt: &Stmt| matches!(stmt.kind, StmtKind::Return(_));
        let (last, mut has_others) = (body.pop_if(|last| is_return(last)), false);
        walk_stmts(&body, &mut |stmt| has_others |= is_return(stmt));
        match has_others {
            true => b.walk_stmts(body, self),
            false => b.keep_all(body),
        }
        if let Some(last) = last {
            b.at(last.span);
            self.stmt(b, last).into_iter().for_each(|kept| b.keep(kept));
        }
    }

    fn input<'b>(&mut self, b: &'b Builder, io: Io) -> Term<'b> {
        let Some(source) = io.builtin.and_then(linear_index_source) else {
            let index = self.signature.find_input(io).expect("the signature has every input");
            b.spend(Work::Step, index);
            return self.connection.read(b, index);
        };
        let id = self.input(b, Io::builtin(source)).pin("id");
        let groups = self.input(b, Io::builtin(BuiltinValue::NumWorkgroups)).pin("groups");
        let extent = |axis: u32| match self.workgroup_size[axis as usize] {
            size if size > 1 && source == BuiltinValue::GlobalInvocationId => {
                groups.part(axis) * size
            }
            _ => groups.part(axis),
        };
        id.part(0) + (id.part(1) + id.part(2) * extent(1)) * extent(0)
    }
}

type Terms<'b> = SmallVec<[Term<'b>; 8]>;

impl Rewriter for EntryBody<'_> {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Return(Some(result)) = stmt.kind else { return Some(stmt) };
        let result = b.term(result);
        let (members, mut outputs) = (0..self.signature.outputs.len() as u32, Terms::new());
        match result.kind() {
            _ if !self.returns_structure => outputs.push(result.without_effects()),
            ExprKind::Construct(parts) => b.terms(parts).for_each(|part| outputs.push(part)),
            ExprKind::Constant(value) => {
                let part = |index| b.shader().constants.part(&b.types(), value, index);
                members.for_each(|index| outputs.push(b.constant(part(index))));
            }
            _ => {
                let result = result.pin("result");
                members.for_each(|index| outputs.push(result.part(index)));
            }
        }
        self.connection.write(b, &outputs);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn structures_and_linear_indices() {
        let source = "
            struct In { @location(0) unread: f32, @location(1) tint: vec4f }
            struct Out { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
            @fragment fn shade(in: In, @builtin(front_facing) is_front: bool) -> Out {
                if is_front { return Out(in.tint, in.tint.a); }
                var out: Out;
                return out;
            }
            @compute @workgroup_size(4, 2) fn count(@builtin(global_invocation_index) index: u32) {
                let next = index + 1;
            }";
        check!(source, |shader| lower_stage_io(shader, |_, varying| varying.ty, None));
    }
}
