// Describes each pipeline to the judge just before Dawn compiles it.
"use strict";

const channel = require("./channel.js");

/** @typedef {GPUComputePipelineDescriptor | GPURenderPipelineDescriptor} Descriptor */
/** @typedef {(this: GPUDevice, descriptor: any) => any} Method */

/** @type {WeakMap<GPUShaderModule, string>} */
const sources = new WeakMap();
/** @type {WeakMap<GPUPipelineLayout, number>} */
const immediateSizes = new WeakMap();
/**
 * For each pipeline that reached the driver without being swapped, whether Dawn accepted it.
 * @type {Promise<boolean>[]}
 */
const unswapped = [];

/** @param {GPUProgrammableStage | undefined} stage */
function describeStage(stage) {
  if (!stage) return undefined;
  const constants = Object.entries(stage.constants ?? {}).map(([name, value]) => [
    name,
    Object.is(value, -0) ? "-0.0" : String(Number(value)),
  ]);
  return { code: sources.get(stage.module), entry_point: stage.entryPoint, constants };
}

/** @param {Descriptor} descriptor */
function describe(descriptor) {
  if ("compute" in descriptor) return { stages: { compute: describeStage(descriptor.compute) } };
  const { vertex, fragment, primitive, layout } = descriptor;
  return {
    stages: { vertex: describeStage(vertex), fragment: describeStage(fragment) },
    draws_points: primitive?.topology === "point-list",
    unclipped_depth: primitive?.unclippedDepth,
    immediate_size: layout === "auto" ? undefined : immediateSizes.get(layout),
  };
}

/**
 * @param {GPUDevice} device
 * @param {() => unknown} work
 */
async function isValid(device, work) {
  device.pushErrorScope("validation");
  device.pushErrorScope("internal");
  try {
    work();
  } catch {
    await Promise.all([device.popErrorScope(), device.popErrorScope()]);
    return false;
  }
  const errors = await Promise.all([device.popErrorScope(), device.popErrorScope()]);
  return errors.every((error) => error === null);
}

/**
 * @param {Method} create
 * @returns {Method}
 */
function announced(create) {
  return function (descriptor) {
    channel.send({ begin: describe(descriptor) });
    try {
      return create.call(this, descriptor);
    } finally {
      channel.send({ end: true });
      // Only an invalid pipeline may go unswapped. Making it again tells, and leaves the first
      // error for the test to see.
      if (!channel.receive()) unswapped.push(isValid(this, () => create.call(this, descriptor)));
    }
  };
}

/**
 * Dawn would compile on another thread, so it is left to make only the rejections.
 * @param {Method} create
 * @param {Method} createAsync
 * @returns {Method}
 */
function onThisThread(create, createAsync) {
  return async function (descriptor) {
    let pipeline;
    const valid = await isValid(this, () => (pipeline = create.call(this, descriptor)));
    return valid ? pipeline : createAsync.call(this, descriptor);
  };
}

/** @param {GPUDevice} prototype */
function announcePipelines(prototype) {
  const { createShaderModule, createPipelineLayout } = prototype;
  prototype.createShaderModule = function (descriptor) {
    const shader = createShaderModule.call(this, descriptor);
    sources.set(shader, descriptor.code);
    return shader;
  };
  prototype.createPipelineLayout = function (descriptor) {
    const layout = createPipelineLayout.call(this, descriptor);
    immediateSizes.set(layout, descriptor.immediateSize ?? 0);
    return layout;
  };
  for (const kind of /** @type {const} */ (["Compute", "Render"])) {
    const create = announced(prototype[`create${kind}Pipeline`]);
    prototype[`create${kind}Pipeline`] = create;
    prototype[`create${kind}PipelineAsync`] = onThisThread(
      create,
      prototype[`create${kind}PipelineAsync`],
    );
  }
}

/** Whether a valid pipeline has kept Tint's code since the last call. */
async function anyUnswapped() {
  return (await Promise.all(unswapped.splice(0))).includes(true);
}

module.exports = { announcePipelines, anyUnswapped };
