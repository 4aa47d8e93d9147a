//! Has vertex shaders fetch their own inputs, from vertex buffers that are bound as storage.
//!
//! ```wgsl
//! @vertex fn main(@location(0) uv: vec2f) -> ... { ... }
//! // becomes, for a `unorm16x2` at offset 4 of elements of 12 bytes,
//! var<storage> vertex_buffer_0: array<u32>;
//! @vertex fn main(@builtin(vertex_index) vertex_index: u32) -> ... {
//!     var word_1: u32;
//!     let length = arrayLength(&vertex_buffer_0);
//!     if length >= 2 & vertex_index <= (length - 2) / 3 {
//!         word_1 = vertex_buffer_0[vertex_index * 3 + 1];
//!     }
//!     let uv = unpack2x16unorm(word_1);
//!     ...
//! }
//! ```
//!
//! Nothing else bounds a vertex fetch on Metal. An element that its buffer does not hold reads as
//! zero bytes. A clamp would not do, since WebGPU lets a vertex buffer be empty. WGSL's indices count
//! from the draw's first vertex and instance on every target, so those need nothing here.

mod decode;

use std::collections::BTreeMap;
use std::mem;

use self::decode::{decode, words_of};
use super::toolkit::{Builder, Term, edit};
use crate::analysis::vertex_inputs::AttributeTable;
use crate::ast::{Form, Global, GlobalId, Shader, StmtKind, Varying};
use crate::base::{Arrange, BinaryOp, Resource};
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::options::{VertexAttribute, VertexBufferLayout, VertexStepMode};
use crate::types::{AddressSpace, BuiltinValue, Count, Stage, Type};

pub fn pull_vertices(
    shader: &mut Shader,
    layouts: &[Option<VertexBufferLayout>],
    checks_bounds: bool,
) -> Result<(), Problem> {
    shader.needs(Form::SEQUENCED).precedes(Form::GUARDED | Form::TARGET_STAGE_IO);
    let table = AttributeTable::new(layouts)?;
    let mut variables = BTreeMap::new();
    for index in 0..shader.entry_points.len() {
        let entry = &shader.entry_points[index];
        if entry.stage != Stage::Vertex || shader.budget.is_exhausted() {
            continue;
        }
        let id = entry.function;
        let mut by_buffer = BTreeMap::<_, Vec<_>>::new();
        for input in shader.functions[id].inputs(&shader.types) {
            let Some(location) = input.io.location else { continue };
            let (buffer, attribute) =
                table.source_of((&shader.names, &shader.types), input, location)?;
            by_buffer.entry(buffer).or_default().push(attribute);
        }
        let fetch = |(position, attributes): (u32, _)| Fetch {
            variable: *variables.entry(position).or_insert_with(|| declare(shader, position)),
            layout: layouts[position as usize].as_ref().expect("it has attributes"),
            attributes,
            checks_bounds,
        };
        let fetches: Vec<_> = by_buffer.into_iter().map(fetch).collect();
        shader.entry_points[index].globals.extend(fetches.iter().map(|it| it.variable));
        edit(shader, |b| {
            b.rebuild(id, |body| {
                b.at(b.function().name.span().unwrap_or_default());
                replace_parameters(b, &fetches);
                b.keep_all(body);
            });
        });
    }
    Ok(())
}

fn declare(Shader { names, types, globals, .. }: &mut Shader, index: u32) -> GlobalId {
    let name = names.derive("vertex_buffer".into(), &index.to_string());
    let words = Global::new(name, AddressSpace::Storage, types.array(Type::U32, Count::Runtime));
    globals.push(Global { added: Some(Resource::VertexBuffer { index }), ..words })
}

/// Leaves only builtins as parameters, and declares each that held a location as a `let`.
fn replace_parameters(b: &Builder, fetches: &[Fetch]) {
    let parameters = mem::take(&mut b.function_mut().parameters);
    let flatten = |whole: Varying| whole.flatten(&b.types()).collect::<Vec<_>>();
    let mut replaced = Vec::new();
    for parameter in parameters {
        let whole = b.function().varying_of(parameter);
        let inputs = flatten(whole);
        if inputs.iter().all(|input| input.io.location.is_none()) {
            b.function_mut().parameters.push(parameter);
            continue;
        }
        let keep = |it: Varying| (it, it.io.builtin.map(|_| b.parameter(it.name, it.ty, it.io)));
        replaced.push((parameter, whole, inputs.into_iter().map(keep).collect::<Vec<_>>()));
    }

    let mut fetched = BTreeMap::new();
    for fetch in fetches {
        let words = fetch.load(b);
        let with_words = |&it: &VertexAttribute| {
            let own: Vec<_> = words_of(it).map(|word| words[&word]).collect();
            (it.shader_location, (it, own))
        };
        fetched.extend(fetch.attributes.iter().map(with_words));
    }
    for (parameter, whole, inputs) in replaced {
        let parts: Vec<_> = (inputs.into_iter())
            .map(|(input, builtin)| {
                builtin.unwrap_or_else(|| {
                    let (attribute, words) = &fetched[&input.io.location.unwrap_or_default()];
                    decode(*attribute, words, input.ty)
                })
            })
            .collect();
        let value = if whole.io.is_bound() { parts[0] } else { b.construct(whole.ty, &parts) };
        b.emit(StmtKind::Let(parameter.local, value.id));
    }
}

/// What one entry point takes from one buffer.
struct Fetch<'a> {
    variable: GlobalId,
    layout: &'a VertexBufferLayout,
    attributes: Vec<VertexAttribute>,
    checks_bounds: bool,
}

impl Fetch<'_> {
    /// The words that the attributes touch, by their position in the element.
    fn load<'b>(&self, b: &'b Builder) -> BTreeMap<u32, Term<'b>> {
        let mut wanted: Vec<_> = self.attributes.iter().flat_map(|&it| words_of(it)).collect();
        wanted.arrange();
        wanted.dedup();
        let stride = self.layout.array_stride / 4;
        let element = (stride != 0).then(|| match self.layout.step_mode {
            VertexStepMode::Vertex => b.stage_input(BuiltinValue::VertexIndex, "vertex_index"),
            VertexStepMode::Instance => {
                b.stage_input(BuiltinValue::InstanceIndex, "instance_index")
            }
        });
        let load_all = || {
            let first = element.map(|element| (element * stride).pin("first_word"));
            wanted.iter().map(move |&word| {
                let index = match first {
                    Some(first) if word == 0 => first,
                    Some(first) => first + word,
                    None => b.u32(word),
                };
                b.global(self.variable).index(index).load()
            })
        };
        let name = |word: u32| b.shader_mut().names.derive("word".into(), &word.to_string());
        if !self.checks_bounds {
            let pin = |(&word, value): (&u32, Term<'b>)| (word, value.pin(name(word)));
            return wanted.iter().zip(load_all()).map(pin).collect();
        }

        let places: Vec<_> =
            wanted.iter().map(|&word| b.var(name(word), Type::U32, None)).collect();
        let buffer = b.global(self.variable).address();
        let length = b.builtin(Builtin::ArrayLength, &[buffer], Type::U32).pin("length");
        let end = wanted.last().map_or(0, |last| last + 1);
        let has_one = length.binary(BinaryOp::GreaterEqual, end);
        // Dividing the length cannot overflow, as multiplying the index could.
        let is_held = element.map_or(has_one, |element| {
            has_one & element.binary(BinaryOp::LessEqual, (length - end) / stride)
        });
        b.if_(is_held, || places.iter().zip(load_all()).for_each(|(&to, word)| b.assign(to, word)));
        wanted.iter().copied().zip(places).collect()
    }
}
