//! The stable code of each kind of diagnostic. `docs/authors/errors.md` explains each.

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum ErrorCode {
    // Syntax
    InvalidCharacter,
    UnterminatedComment,
    InvalidLiteral,
    ReservedWord,
    UnexpectedToken,
    MissingParentheses,
    MisplacedDirective,
    ForeignSyntax,
    ForeignInput,

    // The preprocessor
    InvalidDirective,
    InvalidMacro,
    UnknownInclude,
    ErrorDirective,

    // WESL
    InvalidCondition,
    UnknownFeature,
    InvalidImport,
    UnknownModule,
    NotVisible,
    WildcardImport,

    // Extensions and filters
    UnknownExtension,
    ExtensionNotEnabled,
    ExtensionNotAllowed,
    UnknownRule,
    ConflictingFilters,

    // Names and declarations
    UnknownName,
    Redeclaration,
    Recursion,
    WrongKindOfName,
    InvalidDeclaration,
    InvalidAddressSpace,
    InvalidStoreType,

    // Types
    InvalidTemplate,
    InvalidElementType,
    InvalidCount,
    InvalidLayout,
    NotConstructible,
    TypeMismatch,

    // Expressions
    InvalidOperands,
    NoMatchingOverload,
    InvalidConstructor,
    WrongArgumentCount,
    UnknownMember,
    InvalidIndex,
    InvalidPointerUse,
    InvalidCall,
    UnusedResult,
    NotConstant,

    // Constant and override expressions
    Overflow,
    DivisionByZero,
    OutOfDomain,
    IndexOutOfBounds,
    InvalidShift,
    InvalidArgument,
    AssertionFailed,

    // Statements
    InvalidAssignment,
    InvalidSwitch,
    MisplacedJump,
    InvalidReturn,
    MissingReturn,
    InfiniteLoop,

    // Attributes and the shader interface
    UnknownAttribute,
    MisplacedAttribute,
    DuplicateAttribute,
    InvalidAttribute,
    MissingAttribute,
    InvalidStageInterface,
    BindingConflict,
    WrongStage,

    // Analyses
    AliasedPointers,
    NonUniform,

    // Lints, each named as its rule is
    UnusedVariable,
    UnusedParameter,
    UnusedFunction,
    UnusedBinding,
    UnreachableCode,
    ShadowedVariable,
    IntegerDivision,
    ConstantComparison,
    UnmatchedFragmentInput,
    UniformPadding,

    // Pipelines and targets
    UnknownEntryPoint,
    InvalidOverride,
    MissingOverride,
    PipelineMismatch,
    UnsupportedByTarget,
    MissingFeature,
    LimitExceeded,
}
