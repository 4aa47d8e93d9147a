//! Nested scopes. Symbols are dense, so the scopes are one table and a list of what inner
//! declarations have shadowed, and a lookup costs the same at any depth.

use std::mem;
use std::ops::{Index, IndexMut};

use wgslc_syntax::Symbol;

/// A `T` for each name: that of its innermost declaration, or the default if it has none.
#[derive(Default)]
pub struct Scopes<T> {
    innermost: Vec<Scoped<T>>,
    shadowed: Vec<(Symbol, Scoped<T>)>,
    /// How many scopes are open inside the module's.
    depth: u32,
}

#[derive(Clone, Copy, Default)]
struct Scoped<T> {
    value: T,
    /// One more than the depth of the scope that declares it, or 0 if none does.
    level: u32,
}

/// What [`Scopes::leave`] must undo.
#[derive(Clone, Copy)]
pub struct ScopeStart(usize);

impl<T: Copy + Default> Scopes<T> {
    pub fn new(symbol_count: usize) -> Self {
        let innermost = vec![Scoped::default(); symbol_count];
        Self { innermost, shadowed: Vec::with_capacity(16), depth: 0 }
    }

    /// Makes room for the symbols of files that have been read since.
    pub fn grow(&mut self, symbol_count: usize) {
        self.innermost.resize(symbol_count, Scoped::default());
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    pub fn enter(&mut self) -> ScopeStart {
        self.depth += 1;
        ScopeStart(self.shadowed.len())
    }

    pub fn leave(&mut self, start: ScopeStart) {
        self.depth -= 1;
        for (symbol, outer) in self.shadowed.drain(start.0..).rev() {
            self.innermost[symbol.index()] = outer;
        }
    }

    /// Declares `symbol` in the innermost scope. False if that scope has the name already, in which
    /// case the first declaration stands.
    pub fn declare(&mut self, symbol: Symbol, value: T) -> bool {
        let (known, level) = (&mut self.innermost[symbol.index()], self.depth + 1);
        if known.level == level {
            return false;
        }
        let outer = mem::replace(known, Scoped { value, level });
        if self.depth > 0 {
            self.shadowed.push((symbol, outer));
        }
        true
    }

    pub fn is_declared(&self, symbol: Symbol) -> bool {
        self.innermost.get(symbol.index()).is_some_and(|known| known.level > 0)
    }

    /// The names that the scopes inside the module's declare.
    pub fn locals(&self) -> impl Iterator<Item = Symbol> {
        self.shadowed.iter().map(|&(symbol, _)| symbol)
    }

    /// Calls `update` for each name that has been declared since `start` and is still in scope.
    pub fn update_since(&mut self, start: ScopeStart, mut update: impl FnMut(&mut T)) {
        for (symbol, _) in &self.shadowed[start.0..] {
            update(&mut self.innermost[symbol.index()].value);
        }
    }
}

impl<T> Index<Symbol> for Scopes<T> {
    type Output = T;

    fn index(&self, symbol: Symbol) -> &T {
        &self.innermost[symbol.index()].value
    }
}

impl<T> IndexMut<Symbol> for Scopes<T> {
    fn index_mut(&mut self, symbol: Symbol) -> &mut T {
        &mut self.innermost[symbol.index()].value
    }
}

#[cfg(test)]
mod tests {
    use wgslc_syntax::Symbols;

    use super::*;

    #[test]
    fn an_inner_declaration_shadows_until_its_scope_ends() {
        let mut symbols = Symbols::default();
        let [outer, inner] = ["outer", "inner"].map(|name| symbols.intern(name));
        let mut scopes = Scopes::new(symbols.count());
        assert!(scopes.declare(outer, 1));

        let start = scopes.enter();
        assert!(scopes.declare(outer, 2) && scopes.declare(inner, 3));
        assert!(!scopes.declare(inner, 4));
        assert_eq!((scopes[outer], scopes[inner]), (2, 3));

        scopes.leave(start);
        assert_eq!((scopes[outer], scopes.is_declared(inner)), (1, false));
    }
}
