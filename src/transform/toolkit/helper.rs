//! Helper functions, which transforms build once for each type and call wherever they are needed.

use smallvec::SmallVec;

use super::{Builder, Term};
use crate::ast::{Function, FunctionId, GlobalId, HelperKey, Shader};
use crate::types::{Io, Name, Type};

const USUAL_EXPRESSIONS: usize = 12;

impl Builder {
    /// Calls the helper `name` for these arguments' types. The first time, `body` builds it.
    pub fn call_helper<'b, const N: usize>(
        &'b self,
        name: &'static str,
        args: [(&'static str, Term); N],
        result: Type,
        body: impl FnOnce([Term<'b>; N]),
    ) -> Term<'b> {
        let parameters = args.map(|(name, arg)| (name, arg.ty));
        let helper = self.helper(name, 0, &parameters, result, |values| {
            body(std::array::from_fn(|index| values[index]));
        });
        self.call(helper, &args.map(|(_, arg)| arg))
    }

    /// The helper `name` with this signature; `variant` tells apart those that differ otherwise.
    /// The first time, `body` builds it from the values of its parameters.
    pub fn helper<'b>(
        &'b self,
        name: &'static str,
        variant: u64,
        parameters: &[(&'static str, Type)],
        result: Type,
        body: impl FnOnce(&[Term<'b>]),
    ) -> FunctionId {
        let signature = parameters.iter().map(|&(_, ty)| ty).chain([result]).collect();
        let key = HelperKey { name, variant, signature };
        if let Some(&known) = self.shader().helpers.get(&key) {
            return known;
        }
        let mut function = Function::new(name.into(), result);
        function.exprs.nodes.reserve(USUAL_EXPRESSIONS);
        let id = self.add_function(function, |_| {
            let declare = |&(name, ty)| self.parameter(Name::Fixed(name), ty, Io::default());
            body(&parameters.iter().map(declare).collect::<SmallVec<[_; 4]>>());
        });
        self.shader_mut().helpers.insert(key, id);
        id
    }

    /// Names the open helper `{global}_{suffix}`, after the one variable that it serves.
    pub fn name_after(&self, global: GlobalId, suffix: &str) {
        let Shader { names, globals, .. } = &mut *self.shader_mut();
        self.function_mut().name = names.derive(globals[global].name, suffix);
    }
}
