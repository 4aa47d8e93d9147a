"""Gives a module what our output expects of its host, from what Dawn's Vulkan backend provides.

GLSL and HLSL read immediate data, the depth range and the helper block from uniform buffers. Dawn
has the first two in push constants, and Vulkan has the third in builtins. HLSL also takes a storage
texture that is only read for a plain one, and Dawn binds a storage image.
"""

from collections.abc import Callable

from ..tools import Failure
from .module import Decoration, Instruction, Module, Op, Storage, Variable, decode, encode
from .translation import Json, Output

Fitted = tuple[Module, dict[int, str]]
"""A module, and for each resource that Dawn binds, its name in the WGSL."""

NUM_WORKGROUPS, BASE_VERTEX, BASE_INSTANCE = 24, 4424, 4425
READ_WITHOUT_FORMAT, DRAW_PARAMETERS = 55, 4427
CHAINS = Op.ACCESS_CHAIN, Op.IN_BOUNDS_ACCESS_CHAIN


def fit(
    module: Module,
    output: Output,
    resource: Callable[[Variable], Json],
    immediate_size: Callable[[], int] = lambda: 0,
) -> Fitted:
    """`resource` says what a variable holds, as an output's slots do in reflection."""
    names, pushed = {}, {}
    for variable in module.resources():
        bound = resource(variable)
        match bound["resource"]:
            case "declared":
                declared = output.declared(bound)
                names[variable.id] = declared["name"]
                if declared["kind"] == "storage_texture" and variable.kind == "texture":
                    read_as_storage(module, variable)
            case "immediates":
                pushed[variable] = 0
            case "depth_range":
                pushed[variable] = immediate_size()
            case "helper_block":
                fill_helper_block(module, variable)
            case other:
                raise Failure(f"Dawn binds no {other}")
    if pushed:
        move_to_push_constants(module, pushed)
    return module, names


def move_to_push_constants(module: Module, offsets: dict[Variable, int]) -> None:
    """A stage has one block of push constants, so each buffer becomes a member of it."""
    variables = sorted(offsets, key=offsets.__getitem__)
    block, block_type = module.new_id(), module.type(Op.TYPE_STRUCT, *(it.type for it in variables))
    module.add_variable(block, Storage.PUSH_CONSTANT, block_type)
    module.annotate([Op.DECORATE, block_type, Decoration.BLOCK])
    members = {}
    for index, variable in enumerate(variables):
        module.declarations.remove([Op.DECORATE, variable.type, Decoration.BLOCK])
        module.annotate(
            [Op.MEMBER_DECORATE, block_type, index, Decoration.OFFSET, offsets[variable]]
        )
        module.remove(variable.id)
        members[variable.id] = module.constant(index)

    pointees = {each[1]: each[3] for each in module.all(Op.TYPE_POINTER)}
    pushed = {block}
    code = list(decode(module.functions, 0))
    for chain in (each for each in code if each[0] in CHAINS):
        if chain[3] in members:
            chain[3:4] = block, members[chain[3]]
        if chain[3] in pushed:
            pushed.add(chain[2])
            chain[1] = module.pointer(Storage.PUSH_CONSTANT, pointees[chain[1]])
    module.functions = encode(code)


def fill_helper_block(module: Module, variable: Variable) -> None:
    """Builds each row where it is loaded, which is how dxil-spirv reads a `cbuffer`."""
    word = module.type(Op.TYPE_INT, 32, 0)
    row_type = module.type(Op.TYPE_VECTOR, word, 4)
    constants = {each[2]: each[3] for each in module.all(Op.CONSTANT)}
    rows: dict[int, int] = {}
    code: list[Instruction] = []

    def emit(opcode: Op, result_type: int, *operands: int) -> int:
        code.append([opcode, result_type, result := module.new_id(), *operands])
        return result

    def parts(row: int) -> list[int]:
        if module.stage == "compute":
            size = module.type(Op.TYPE_VECTOR, word, 3)
            counts = emit(Op.LOAD, size, module.builtin(NUM_WORKGROUPS, size))
            return [counts, emit(Op.COMPOSITE_EXTRACT, word, counts, 0)]
        module.require(DRAW_PARAMETERS)
        return [
            emit(Op.LOAD, word, module.builtin(BASE_INSTANCE if row else BASE_VERTEX, word))
        ] * 4

    for instruction in decode(module.functions, 0):
        if instruction[0] in CHAINS and instruction[3] == variable.id:
            rows[instruction[2]] = constants[instruction[5]]
        elif instruction[0] == Op.LOAD and instruction[3] in rows:
            row = emit(Op.COMPOSITE_CONSTRUCT, row_type, *parts(rows[instruction[3]]))
            code.append([Op.BITCAST, *instruction[1:3], row])
        else:
            code.append(instruction)
    module.functions = encode(code)
    module.remove(variable.id)


def read_as_storage(module: Module, variable: Variable) -> None:
    (image,) = (each for each in module.all(Op.TYPE_IMAGE) if each[1] == variable.type)
    storage_image = module.type(Op.TYPE_IMAGE, *image[2:7], 2, *image[8:])
    pointer = module.pointer(Storage.UNIFORM_CONSTANT, storage_image)
    (declaration,) = (each for each in module.all(Op.VARIABLE) if each[2] == variable.id)
    module.declarations.remove(declaration)
    module.declarations.append([Op.VARIABLE, pointer, *declaration[2:]])
    module.require(READ_WITHOUT_FORMAT)

    handles = set()
    code = list(decode(module.functions, 0))
    for each in code:
        if each[0] == Op.LOAD and each[3] == variable.id:
            each[1] = storage_image
            handles.add(each[2])
        elif each[0] == Op.IMAGE_FETCH and each[3] in handles:
            each[:] = Op.IMAGE_READ, *each[1:5]
        elif each[0] == Op.IMAGE_QUERY_SIZE_LOD and each[3] in handles:
            each[:] = Op.IMAGE_QUERY_SIZE, *each[1:4]
    module.functions = encode(code)
