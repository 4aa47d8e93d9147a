//! Gives each texture a variable for each sampler that it is used with.
//!
//! ```wgsl
//! let color = textureSample(image, linear, uv); let size = textureDimensions(image);
//! // becomes
//! var image_linear: texture_2d<f32>;
//! let color = textureSample(image_linear, linear, uv); let size = textureDimensions(image_linear);
//! ```
//!
//! OpenGL's uniforms of sampler type stand for both at once. A query or a load needs no sampler,
//! so it borrows one of the texture's pairs, to spare a texture unit; a load cannot use one that
//! compares. If there is none, the texture's own variable stays.
//!
//! Calls keep their sampler arguments, which are dropped when builtins are lowered.

use std::collections::BTreeMap;

use crate::ast::{Expr, ExprId, ExprKind, Form, FunctionId, Global, GlobalId, Shader};
use crate::base::Binding;
use crate::builtins::{Builtin, Family, TextureCall};
use crate::types::Type;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sampler {
    pub compares: bool,
    pub binding: Binding,
}

impl Sampler {
    pub fn of(global: &Global) -> Option<Self> {
        let compares = global.ty == Type::COMPARISON_SAMPLER;
        (compares || global.ty == Type::SAMPLER)
            .then_some(Self { compares, binding: global.binding? })
    }
}

/// The texture and the sampler behind each variable that was added.
#[derive(Default)]
pub struct CombinedSamplers(BTreeMap<GlobalId, (GlobalId, Sampler)>);

impl CombinedSamplers {
    pub fn sampler_of(&self, variable: GlobalId) -> Option<Sampler> {
        self.0.get(&variable).map(|&(_, sampler)| sampler)
    }

    /// The user's texture behind a variable, which may be that texture itself.
    pub fn texture_of(&self, variable: GlobalId) -> GlobalId {
        self.0.get(&variable).map_or(variable, |&(texture, _)| texture)
    }
}

/// A call of a texture builtin.
struct TextureSite {
    function: FunctionId,
    /// The load of the texture's handle.
    handle: ExprId,
    texture: GlobalId,
    sampler: Option<GlobalId>,
    is_load: bool,
}

pub fn combine_samplers(shader: &mut Shader) -> CombinedSamplers {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS).precedes(Form::TARGET_BUILTINS);
    if !shader.globals.items().iter().any(|global| Sampler::of(global).is_some()) {
        return CombinedSamplers::default();
    }
    let sites = find_sites(shader);
    let Shader { names, globals, functions, .. } = shader;
    let mut pairs = BTreeMap::new();
    for &TextureSite { texture, sampler, .. } in &sites {
        let Some(sampler) = sampler.map(|id| globals[id]) else { continue };
        pairs.entry((texture, Sampler::of(&sampler))).or_insert_with(|| {
            let suffix = names.text(sampler.name).to_owned();
            let name = names.derive(globals[texture].name, &suffix);
            globals.push(Global { name, ..globals[texture] })
        });
    }
    for TextureSite { function, handle, texture, sampler, is_load } in sites {
        let wanted = sampler.and_then(|id| Sampler::of(&globals[id]));
        // Without a sampler, this finds the texture's first pair, which compares only if all do.
        let found = pairs.range((texture, wanted)..).next().filter(|&(&(paired, sampler), _)| {
            paired == texture && !(is_load && sampler.is_some_and(|sampler| sampler.compares))
        });
        if let Some((_, &pair)) = found {
            let function = &mut functions[function];
            let Expr { ty, span, .. } = function.exprs[handle];
            let variable = function.add_expr(ExprKind::Global(pair), ty, span);
            function.exprs[handle].kind = ExprKind::Load(variable);
        }
    }
    let by_variable = |((texture, sampler), pair)| Some((pair, Some(texture).zip(sampler)?));
    CombinedSamplers(pairs.into_iter().filter_map(by_variable).collect())
}

fn find_sites(shader: &Shader) -> Vec<TextureSite> {
    let mut sites = Vec::new();
    for (id, function) in shader.functions.iter() {
        let exprs = &function.exprs;
        let is_texture_call = |expr: &Expr| matches!(expr.kind, ExprKind::Builtin(builtin, _) if builtin.row().family == Family::Texture);
        if !exprs.nodes.items().iter().any(is_texture_call) {
            continue;
        }
        for call in function.find_exprs(is_texture_call) {
            if let ExprKind::Builtin(builtin, args) = exprs[call].kind
                && let Some((_, call)) =
                    TextureCall::find(&shader.types, builtin, &exprs[args], |arg| exprs[arg].ty)
                && let Some(texture) = exprs.originating_global(call.texture)
            {
                sites.push(TextureSite {
                    function: id,
                    handle: call.texture,
                    texture,
                    sampler: call.sampler.and_then(|sampler| exprs.originating_global(sampler)),
                    is_load: builtin == Builtin::TextureLoad,
                });
            }
        }
    }
    sites
}
