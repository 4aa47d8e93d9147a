// The browser's half of webgl.py, which appends a call of `answer`.
"use strict";

/* exported answer, linkAll, draw */

/** @typedef {{ name: string, slot: number, kind: string, source: any, sampler?: Sampler }} Bound */
/** @typedef {{ linear: boolean, repeat: boolean }} Sampler */
/** @typedef {{ stage: string, code: string, bindings: Bound[] }} Shader */
/**
 * @typedef {object} Texture
 * @property {"RGBA8"} gl_internal One of the context's constants, as are the next two.
 * @property {"RGBA"} gl_channels
 * @property {keyof ARRAYS} gl_type
 * @property {number[]} size
 * @property {number[]} data Bytes.
 */
/**
 * @typedef {object} Draw
 * @property {Shader[]} shaders
 * @property {Record<string, number[]>} buffers
 * @property {Record<string, Texture>} textures
 * @property {string} target
 * @property {number} vertices
 * @property {number} instances
 */

const gl = /** @type {WebGL2RenderingContext} */ (
  document.createElement("canvas").getContext("webgl2")
);
const ARRAYS = { UNSIGNED_BYTE: Uint8Array, UNSIGNED_INT: Uint32Array, FLOAT: Float32Array };

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @template Request
 * @param {(request: Request) => unknown} work
 * @param {Request} request
 */
function answer(work, request) {
  let reply;
  try {
    if (!gl) throw new Error("there is no WebGL 2 context");
    gl.getSupportedExtensions()?.forEach((name) => gl.getExtension(name));
    reply = { result: work(request) };
  } catch (error) {
    reply = { error: messageOf(error) };
  }
  document.getElementsByTagName("output")[0].textContent = JSON.stringify(reply);
}

/**
 * A lone stage is only compiled.
 * @param {Shader[]} shaders
 */
function link(shaders) {
  const program = gl.createProgram();
  for (const { stage, code } of shaders) {
    const shader = gl.createShader(stage === "vertex" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) throw new Error("the context is lost");
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      throw new Error(gl.getShaderInfoLog(shader) || "a shader does not compile");
    }
    gl.attachShader(program, shader);
  }
  if (shaders.length > 1) {
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      throw new Error(gl.getProgramInfoLog(program) || "the stages do not link");
    }
  }
  return program;
}

/** @param {Shader[][]} programs */
function linkAll(programs) {
  return programs.map((shaders) => {
    try {
      link(shaders);
      return null;
    } catch (error) {
      return messageOf(error);
    }
  });
}

/** @param {Texture} texture */
function texels({ gl_type, data }) {
  return new ARRAYS[gl_type](Uint8Array.from(data).buffer);
}

/** @param {Texture} texture */
function createTexture(texture) {
  const { gl_internal, gl_channels, gl_type, size } = texture;
  const handle = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, handle);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl[gl_internal], size[0], size[1]);
  const transfer = /** @type {const} */ ([gl[gl_channels], gl[gl_type], texels(texture)]);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size[0], size[1], ...transfer);
  return handle;
}

/**
 * @param {WebGLProgram} program
 * @param {Bound} bound
 * @param {number[]} data
 */
function bindBlock(program, { name, slot }, data) {
  gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, name), slot);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, gl.createBuffer());
  gl.bufferData(gl.UNIFORM_BUFFER, Uint8Array.from(data), gl.STATIC_DRAW);
}

/**
 * A unit that one stage only loads from keeps the sampler that the other stage asks for.
 * @param {WebGLProgram} program
 * @param {Bound} bound
 * @param {Texture} texture
 */
function bindTexture(program, { name, slot, sampler }, texture) {
  gl.uniform1i(gl.getUniformLocation(program, name), slot);
  gl.activeTexture(gl.TEXTURE0 + slot);
  createTexture(texture);
  if (!sampler) return;
  const handle = gl.createSampler();
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
    gl.samplerParameteri(handle, filter, sampler.linear ? gl.LINEAR : gl.NEAREST);
  }
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
    gl.samplerParameteri(handle, axis, sampler.repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }
  gl.bindSampler(slot, handle);
}

/**
 * Returns the bytes of the target.
 * @param {Draw} request
 */
function draw({ shaders, buffers, textures, target, vertices, instances }) {
  const { gl_channels, gl_type, size } = textures[target];
  const attachment = createTexture(textures[target]);
  gl.bindTexture(gl.TEXTURE_2D, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, attachment, 0);
  gl.viewport(0, 0, size[0], size[1]);

  const program = link(shaders);
  gl.useProgram(program);
  for (const bound of shaders.flatMap((shader) => shader.bindings)) {
    if (bound.kind === "textures") bindTexture(program, bound, textures[bound.source]);
    else bindBlock(program, bound, buffers[bound.source] ?? bound.source);
  }
  gl.drawArraysInstanced(gl.TRIANGLES, 0, vertices, instances);

  const pixels = texels(textures[target]);
  gl.readPixels(0, 0, size[0], size[1], gl[gl_channels], gl[gl_type], pixels);
  const error = gl.getError();
  if (error) throw new Error(`GL error 0x${error.toString(16)}`);
  return [...new Uint8Array(pixels.buffer)];
}
