"""Runs workloads on OpenGL 4.6 through surfaceless EGL. The context takes ES shaders too.

Each shader says what is bound where. Shaders flip Y, so row 0 is the top one.
"""

import ctypes
import struct
from collections.abc import Sequence
from typing import Any

from OpenGL import EGL, GL
from OpenGL.GL.OVR.multiview import glFramebufferTextureMultiviewOVR

from .tools import Failure, first_error
from .workload import Bound, Contents, Dispatch, Draw, Sampler, Shader, Texture, Workload

EGL_PLATFORM_SURFACELESS_MESA = 0x31DD
PLAIN_UNIFORMS = "immediates", "first_instance"
TEXTURE_TARGETS = {"cube": "cube_map", "cube_array": "cube_map_array"}


def constant(name: str) -> Any:
    return getattr(GL, f"GL_{name.upper()}")


def transfer_format(texture: Texture) -> tuple[Any, Any]:
    return constant(texture.format.gl_channels), constant(texture.format.gl_type)


class Device:
    def __init__(self) -> None:
        self.display = EGL.eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, None, None)
        EGL.eglInitialize(self.display, None, None)
        EGL.eglBindAPI(EGL.EGL_OPENGL_API)

    def run(self, workload: Workload) -> Contents:
        """Each workload gets a context of its own, which takes all of its objects with it."""
        version = [EGL.EGL_CONTEXT_MAJOR_VERSION, 4, EGL.EGL_CONTEXT_MINOR_VERSION, 6, EGL.EGL_NONE]
        context = EGL.eglCreateContext(self.display, EGL.EGLConfig(), EGL.EGL_NO_CONTEXT, version)
        nowhere = EGL.EGL_NO_SURFACE, EGL.EGL_NO_SURFACE
        EGL.eglMakeCurrent(self.display, *nowhere, context)
        try:
            return Run(workload).finish()
        finally:
            EGL.eglMakeCurrent(self.display, *nowhere, EGL.EGL_NO_CONTEXT)
            EGL.eglDestroyContext(self.display, context)


class Run:
    """The objects of one workload."""

    def __init__(self, workload: Workload) -> None:
        self.workload = workload
        GL.glPixelStorei(GL.GL_UNPACK_ALIGNMENT, 1)
        GL.glPixelStorei(GL.GL_PACK_ALIGNMENT, 1)
        GL.glEnable(GL.GL_TEXTURE_CUBE_MAP_SEAMLESS)
        has_1d = b" es\n" not in workload.steps[0].shaders[0].code
        self.buffers = {
            name: create_buffer(GL.GL_COPY_WRITE_BUFFER, each.data)
            for name, each in workload.buffers.items()
        }
        self.textures = {
            name: add_texture(each, has_1d) for name, each in workload.textures.items()
        }

    def finish(self) -> Contents:
        for step in self.workload.steps:
            self.use_program(step.shaders)
            if isinstance(step, Dispatch):
                GL.glDispatchCompute(*step.workgroups)
            else:
                self.draw(step)
            GL.glMemoryBarrier(GL.GL_ALL_BARRIER_BITS)
        contents = {}
        for name, buffer in self.workload.buffers.items():
            data = ctypes.create_string_buffer(len(buffer.data))
            GL.glGetNamedBufferSubData(self.buffers[name], 0, len(data), data)
            contents[name] = data.raw
        for name, texture in self.workload.textures.items():
            if texture.samples == 1:
                contents[name] = read_texture(texture, self.textures[name])
        return contents

    def use_program(self, shaders: Sequence[Shader]) -> None:
        program = link(shaders)
        GL.glUseProgram(program)
        self.first_instance_location = -1
        for shader in shaders:
            # Where the code fixes its slots, they must be the ones that were reported.
            if b"binding = " not in shader.code:
                for bound in shader.bindings:
                    if bound.kind not in PLAIN_UNIFORMS:
                        set_slot(program, bound)
        # A unit that one stage only loads from keeps the sampler that the other stage asks for.
        bindings = [bound for shader in shaders for bound in shader.bindings]
        for bound in sorted(bindings, key=lambda bound: bound.sampler is not None):
            if bound.kind not in PLAIN_UNIFORMS:
                self.bind(bound)
            elif bound.kind == "immediates":
                assert isinstance(bound.source, bytes)
                words = memoryview(bound.source).cast("I").tolist()
                location = GL.glGetUniformLocation(program, bound.name)
                GL.glUniform4uiv(location, len(words) // 4, words)
            elif b" es\n" in shaders[0].code:
                self.first_instance_location = GL.glGetUniformLocation(program, bound.name)

    def bind(self, bound: Bound) -> None:
        slot, source = bound.slot, bound.source
        if isinstance(source, bytes):
            buffer = create_buffer(GL.GL_UNIFORM_BUFFER, source)
            GL.glBindBufferBase(GL.GL_UNIFORM_BUFFER, slot, buffer)
        elif bound.kind == "textures":
            GL.glBindTextureUnit(slot, self.textures[source])
            GL.glBindSampler(slot, create_sampler(bound.sampler) if bound.sampler else 0)
        elif bound.kind == "images":
            internal = constant(self.workload.textures[source].format.gl_internal)
            texture = self.textures[source]
            GL.glBindImageTexture(slot, texture, 0, True, 0, GL.GL_READ_WRITE, internal)
        else:
            target = "uniform" if bound.kind == "uniform_blocks" else "shader_storage"
            GL.glBindBufferBase(constant(f"{target}_buffer"), slot, self.buffers[source])

    def draw(self, step: Draw) -> None:
        self.bind_targets(step)
        bind_attributes(step)
        GL.glFrontFace(GL.GL_CW)  # Flipping Y reversed the winding.
        GL.glProvokingVertex(GL.GL_FIRST_VERTEX_CONVENTION)
        GL.glEnable(GL.GL_DEPTH_TEST)
        if step.dual_source:
            GL.glEnable(GL.GL_BLEND)
            GL.glBlendFunc(GL.GL_ONE, GL.GL_SRC1_COLOR)
        else:
            GL.glDisable(GL.GL_BLEND)
        clips = b"gl_ClipDistance" in step.shaders[0].code
        for plane in range(8):
            (GL.glEnable if clips else GL.glDisable)(GL.GL_CLIP_DISTANCE0 + plane)
        # As wgpu does on ES, which has no base instance.
        GL.glUniform1ui(self.first_instance_location, step.first_instance)
        base_instance = step.first_instance if self.first_instance_location < 0 else 0
        if step.draws == 1:
            GL.glDrawArraysInstancedBaseInstance(
                GL.GL_TRIANGLES, step.first_vertex, step.vertices, step.instances, base_instance
            )
            return
        record = struct.pack("4I", step.vertices, step.instances, step.first_vertex, base_instance)
        create_buffer(GL.GL_DRAW_INDIRECT_BUFFER, record * step.draws)
        GL.glMultiDrawArraysIndirect(GL.GL_TRIANGLES, None, step.draws, 0)

    def bind_targets(self, step: Draw) -> None:
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, GL.glGenFramebuffers(1))
        points = [GL.GL_COLOR_ATTACHMENT0 + index for index in range(len(step.targets))]
        for point, name in zip(points, step.targets, strict=True):
            self.attach(point, name)
        if step.depth:
            self.attach(GL.GL_DEPTH_ATTACHMENT, step.depth)
        GL.glDrawBuffers(len(points), points)
        first = self.workload.textures[step.targets[0]]
        GL.glViewport(0, 0, *first.size[:2])
        # Nothing can be copied into a multisampled texture, so each draw clears it.
        if first.samples > 1:
            GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT)

    def attach(self, point: Any, name: str) -> None:
        attachment = GL.GL_FRAMEBUFFER, point, self.textures[name], 0
        views = self.workload.textures[name].size[2]
        if views > 1:
            glFramebufferTextureMultiviewOVR(*attachment, 0, views)
        else:
            GL.glFramebufferTexture(*attachment)


def link(shaders: Sequence[Shader]) -> int:
    program = int(GL.glCreateProgram())
    for shader in shaders:
        handle = GL.glCreateShader(constant(f"{shader.entry.stage}_shader"))
        GL.glShaderSource(handle, shader.code)
        GL.glCompileShader(handle)
        if not GL.glGetShaderiv(handle, GL.GL_COMPILE_STATUS):
            raise Failure(first_error(GL.glGetShaderInfoLog(handle).decode()))
        GL.glAttachShader(program, handle)
    GL.glLinkProgram(program)
    if not GL.glGetProgramiv(program, GL.GL_LINK_STATUS):
        raise Failure(first_error(GL.glGetProgramInfoLog(program).decode()))
    return program


def create_buffer(target: Any, data: bytes) -> int:
    handle = int(GL.glGenBuffers(1))
    GL.glBindBuffer(target, handle)
    GL.glBufferData(target, len(data), data, GL.GL_STATIC_DRAW)
    return handle


def set_slot(program: int, bound: Bound) -> None:
    if bound.kind == "textures":
        GL.glUniform1i(GL.glGetUniformLocation(program, bound.name), bound.slot)
    else:
        block = GL.glGetUniformBlockIndex(program, bound.name.encode())
        GL.glUniformBlockBinding(program, block, bound.slot)


def add_texture(texture: Texture, has_1d: bool) -> int:
    dimension = "2d" if texture.dimension == "1d" and not has_1d else texture.dimension
    kind = "2d_multisample" if texture.samples > 1 else TEXTURE_TARGETS.get(dimension, dimension)
    internal = constant(texture.format.gl_internal)
    handle = int(GL.glGenTextures(1))
    GL.glBindTexture(constant(f"texture_{kind}"), handle)
    if dimension == "buffer":
        GL.glTextureBuffer(handle, internal, create_buffer(GL.GL_TEXTURE_BUFFER, texture.levels[0]))
        return handle
    if texture.samples > 1:
        GL.glTextureStorage2DMultisample(handle, texture.samples, internal, *texture.size[:2], True)
        return handle
    axes = {"1d": 1, "2d": 2}.get(dimension, 3)
    # A cube is allocated as one face, and filled as six layers.
    allocated_axes = 2 if dimension == "cube" else axes
    allocate = getattr(GL, f"glTextureStorage{allocated_axes}D")
    allocate(handle, len(texture.levels), internal, *texture.size[:allocated_axes])
    for level, data in enumerate(texture.levels):
        region = *[0] * axes, *texture.level_size(level)[:axes]
        upload = getattr(GL, f"glTextureSubImage{axes}D")
        upload(handle, level, *region, *transfer_format(texture), data)
    # With the default filters, an integer texture that has no sampler reads as zero.
    GL.glTextureParameteri(handle, GL.GL_TEXTURE_MIN_FILTER, GL.GL_NEAREST_MIPMAP_NEAREST)
    GL.glTextureParameteri(handle, GL.GL_TEXTURE_MAG_FILTER, GL.GL_NEAREST)
    return handle


def read_texture(texture: Texture, handle: int) -> bytes:
    data = ctypes.create_string_buffer(len(texture.levels[0]))
    if texture.dimension == "buffer":
        buffer = ctypes.c_int()
        GL.glGetTextureLevelParameteriv(handle, 0, GL.GL_TEXTURE_BUFFER_DATA_STORE_BINDING, buffer)
        GL.glGetNamedBufferSubData(buffer.value, 0, len(data), data)
    else:
        GL.glGetTextureImage(handle, 0, *transfer_format(texture), len(data), data)
    return data.raw


def create_sampler(sampler: Sampler) -> int:
    filtering = "linear" if sampler.linear else "nearest"
    edges = "repeat" if sampler.repeat else "clamp_to_edge"
    parameters = {
        "mag_filter": filtering,
        "min_filter": f"{filtering}_mipmap_{filtering}",
        "compare_mode": "compare_ref_to_texture" if sampler.compare_less else "none",
        "compare_func": "less",
        **{f"wrap_{axis}": edges for axis in "str"},
    }
    handle = int(GL.glGenSamplers(1))
    for name, value in parameters.items():
        GL.glSamplerParameteri(handle, constant(f"texture_{name}"), constant(value))
    return handle


def bind_attributes(step: Draw) -> None:
    GL.glBindVertexArray(GL.glGenVertexArrays(1))
    for location, (texel, data) in step.attributes.items():
        create_buffer(GL.GL_ARRAY_BUFFER, data)
        shape = location, len(texel.layout), constant(texel.gl_type)
        stride = struct.calcsize(texel.layout)
        if texel.gl_channels.endswith("INTEGER"):
            GL.glVertexAttribIPointer(*shape, stride, None)
        else:
            GL.glVertexAttribPointer(*shape, True, stride, None)
        GL.glEnableVertexAttribArray(location)
