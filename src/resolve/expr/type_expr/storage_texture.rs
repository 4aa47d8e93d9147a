//! The template list of a storage texture or a texel buffer: its texel format and its access mode.

use strum::VariantNames;
use wgslc_syntax::tree;

use crate::base::Extension;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::Meaning;
use crate::scope::predeclared::Generator;
use crate::types::{Access, Dimension, TexelFormat, Texture, TextureClass};

impl ExprResolver<'_> {
    pub(super) fn storage_texture(
        &mut self,
        shape: Texture,
        written_format: tree::ExprId,
        written_access: tree::ExprId,
    ) -> Resolved<Texture> {
        use TexelFormat::{R32Sint, R32Uint, R64Uint};
        let (format, access) =
            (self.texel_format(written_format), self.texel_access(written_access));
        let (format, access) = (format?, access?);
        if shape.dimension == Dimension::Buffer {
            let mut invalid = |written, message| {
                Err(self.module.error(ErrorCode::InvalidTemplate, self.tree.span(written), message))
            };
            if !matches!(access, Access::Read | Access::ReadWrite) {
                return invalid(written_access, "a texel buffer is either `read` or `read_write`");
            } else if format == R64Uint {
                return invalid(written_format, "a texel buffer cannot hold `r64uint`");
            }
        }
        if access == Access::Atomic && !matches!(format, R32Uint | R32Sint | R64Uint) {
            let message = format!("a texture of `{}` cannot be `atomic`", format.into_str());
            let problem =
                Problem::error(ErrorCode::InvalidTemplate, self.tree.span(written_format), message)
                    .note("only `r32uint`, `r32sint` and `r64uint` can");
            return Err(self.module.report(problem));
        }
        Ok(Texture { class: TextureClass::Storage(format, access), ..shape })
    }

    fn texel_format(&mut self, syntax: tree::ExprId) -> Resolved<TexelFormat> {
        let pick = |meaning| match meaning {
            Meaning::TexelFormat(format) => Some(format),
            _ => None,
        };
        let format = self.enumerant(syntax, "a texel format", TexelFormat::VARIANTS, pick)?;
        if format == TexelFormat::R64Uint {
            self.module.require(Extension::Int64, self.tree.span(syntax))?;
        }
        Ok(format)
    }

    fn texel_access(&mut self, syntax: tree::ExprId) -> Resolved<Access> {
        let tree::Expr { kind, span } = self.tree.exprs[syntax];
        // The access mode has the name of the type generator.
        if let tree::ExprKind::Name(symbol) = kind
            && self.module.text(span) == Access::Atomic.into_str()
            && let Meaning::Generator(Generator::Atomic) = *self.module.lookup(symbol, span)?
        {
            return self.module.require(Extension::TextureAtomics, span).map(|()| Access::Atomic);
        }
        let access = self.access_mode(syntax)?;
        if access.reads() {
            self.module.require(Extension::ReadonlyAndReadwriteStorageTextures, span)?;
        }
        Ok(access)
    }
}
