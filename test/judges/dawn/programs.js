// Small WebGPU programs of our own, which show without a CTS that the swap works.
// Each has a fault for the judge to plant in its WGSL, and must then fail.
"use strict";

/** @typedef {import("./worker.js").Suite} Suite */
/**
 * @typedef {object} Program
 * @property {string} code
 * @property {[string, string]} fault Text of the code, and what to put in its place.
 * @property {number[]} expected The floats that it leaves in `out`.
 * @property {(scene: Scene) => void | Promise<void>} record
 */
/**
 * @typedef {object} Scene
 * @property {GPUDevice} device
 * @property {GPUShaderModule} module
 * @property {GPUCommandEncoder} encoder
 * @property {GPUBuffer} out
 */

const COVER_TARGET = `
  @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return vec4(select(vec2(-1.0), vec2(3.0), vec2(i) == vec2(4, 5)), 0, 1);
  }`;
// The draws start at a vertex other than 0, which Direct3D leaves out of the index.
const FIRST_VERTEX = 3;

/**
 * @param {Scene} scene
 * @param {GPUPipelineBase} pipeline
 * @param {Record<number, GPUBindingResource>} resources
 */
function bind({ device }, pipeline, resources) {
  const entries = Object.entries(resources).map(([key, resource]) => ({ binding: +key, resource }));
  return device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
}

/**
 * @param {Scene} scene
 * @param {GPUTextureFormat} format
 * @param {number} usage
 */
function createTexture({ device }, format, usage, width = 1) {
  const { COPY_SRC, COPY_DST } = GPUTextureUsage;
  return device.createTexture({ size: [width, 1], format, usage: usage | COPY_SRC | COPY_DST });
}

/**
 * @param {Scene} scene
 * @param {GPUComputePipeline} pipeline
 * @param {Record<number, GPUBindingResource>} resources
 */
function dispatch(scene, pipeline, resources, workgroups = 1) {
  const pass = scene.encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, bind(scene, pipeline, resources));
  pass.dispatchWorkgroups(workgroups);
  pass.end();
}

/** @type {Record<string, Program>} */
const PROGRAMS = {
  "overrides and workgroup counts": {
    code: `
      @group(0) @binding(7) var<storage, read_write> out: array<f32>;
      override scale: f32;
      @compute @workgroup_size(1)
      fn main(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) count: vec3u) {
        out[id.x] = scale * f32(id.x + count.x);
      }`,
    fault: ["id.x + count.x", "id.x + count.y"],
    expected: [1.5, 2, 2.5],
    async record(scene) {
      const compute = { module: scene.module, constants: { scale: 0.5 } };
      const pipeline = await scene.device.createComputePipelineAsync({ layout: "auto", compute });
      dispatch(scene, pipeline, { 7: scene.out }, 3);
    },
  },

  "derivatives and sampling": {
    code: `${COVER_TARGET}
      @group(0) @binding(0) var linear: sampler;
      @group(0) @binding(1) var ramp: texture_2d<f32>;
      @fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec2f {
        let between = textureSample(ramp, linear, vec2(0.5)).r;
        return vec2(dpdx(at.x + 2 * at.y), round(between * 255));
      }`,
    fault: ["dpdx", "dpdy"],
    expected: [1, 30],
    record(scene) {
      const { device, module, encoder, out } = scene;
      const ramp = createTexture(scene, "r8unorm", GPUTextureUsage.TEXTURE_BINDING, 2);
      device.queue.writeTexture({ texture: ramp }, Uint8Array.of(20, 40), {}, [2]);
      const sampler = device.createSampler({ magFilter: "linear" });
      const view = createTexture(scene, "rg32float", GPUTextureUsage.RENDER_ATTACHMENT);
      const pipeline = device.createRenderPipeline({
        layout: "auto",
        vertex: { module },
        fragment: { module, targets: [{ format: view.format }] },
      });
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
      });
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bind(scene, pipeline, { 0: sampler, 1: ramp }));
      pass.draw(3, 1, FIRST_VERTEX);
      pass.end();
      encoder.copyTextureToBuffer({ texture: view }, { buffer: out }, [1]);
    },
  },

  "the depth range beside immediate data": {
    code: `${COVER_TARGET}
      var<immediate> depths: vec3f;
      @fragment fn sink(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
        return depths[u32(at.x)];
      }`,
    fault: ["u32(at.x)", "u32(at.y)"],
    expected: [0.25, 0.5, 0.75],
    record(scene) {
      const { device, module, encoder, out } = scene;
      const format = "depth32float";
      const view = createTexture(scene, format, GPUTextureUsage.RENDER_ATTACHMENT, 3);
      const pipeline = device.createRenderPipeline({
        layout: "auto",
        vertex: { module },
        fragment: { module, targets: [] },
        depthStencil: { format, depthWriteEnabled: true, depthCompare: "always" },
      });
      const pass = encoder.beginRenderPass({
        colorAttachments: [],
        depthStencilAttachment: { view, depthLoadOp: "load", depthStoreOp: "store" },
      });
      pass.setPipeline(pipeline);
      pass.setViewport(0, 0, 3, 1, 0.25, 0.75);
      pass.setImmediates(0, Float32Array.of(0.125, 0.5, 0.875));
      pass.draw(3, 1, FIRST_VERTEX);
      pass.end();
      encoder.copyTextureToBuffer({ texture: view }, { buffer: out }, [3]);
    },
  },

  "bgra8unorm storage": {
    code: `
      @group(0) @binding(0) var image: texture_storage_2d<bgra8unorm, write>;
      @compute @workgroup_size(1) fn paint() { textureStore(image, vec2(0), vec4(1, 0, 0, 1)); }

      @group(0) @binding(1) var painted: texture_2d<f32>;
      @group(0) @binding(2) var<storage, read_write> out: vec4f;
      @compute @workgroup_size(1) fn look() { out = textureLoad(painted, vec2(0), 0); }`,
    fault: ["bgra8unorm", "rgba8unorm"],
    expected: [1, 0, 0, 1],
    record(scene) {
      const { device, module, out } = scene;
      const { STORAGE_BINDING, TEXTURE_BINDING } = GPUTextureUsage;
      const image = createTexture(scene, "bgra8unorm", STORAGE_BINDING | TEXTURE_BINDING);
      const [paint, look] = ["paint", "look"].map((entryPoint) =>
        device.createComputePipeline({ layout: "auto", compute: { module, entryPoint } }),
      );
      dispatch(scene, paint, { 0: image });
      dispatch(scene, look, { 1: image, 2: out });
    },
  },
};

/**
 * @param {GPUDevice} device
 * @param {Program} program
 * @returns {Promise<string | undefined>} What went wrong.
 */
async function check(device, { code, expected, record }) {
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const size = expected.length * Float32Array.BYTES_PER_ELEMENT;
  device.pushErrorScope("validation");
  const out = device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST });
  const readable = device.createBuffer({ size, usage: MAP_READ | COPY_DST });
  const encoder = device.createCommandEncoder();
  await record({ device, module: device.createShaderModule({ code }), encoder, out });
  encoder.copyBufferToBuffer(out, readable);
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) return error.message;
  await readable.mapAsync(GPUMapMode.READ);
  const got = new Float32Array(readable.getMappedRange());
  return got.every((value, index) => value === expected[index]) ? undefined : `it gave ${got}`;
}

/**
 * A program has no parameters, so `cases` gives the two halves of its fault.
 * @param {GPU} gpu
 * @returns {Suite}
 */
function openPrograms(gpu) {
  return {
    tests: () => Object.keys(PROGRAMS),
    cases: (test) => PROGRAMS[test].fault,
    async run(test) {
      const adapter = await gpu.requestAdapter();
      if (!adapter) return { status: "fail", message: "Dawn finds no adapter" };
      const device = await adapter.requestDevice({ requiredFeatures: ["bgra8unorm-storage"] });
      const message = await check(device, PROGRAMS[test]);
      device.destroy();
      return { status: message ? "fail" : "pass", message: message ?? "" };
    },
  };
}

module.exports = { openPrograms };
