// Drives the `out-node` build of a CTS checkout. Tests are named as its queries name them.
"use strict";

const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

/** @typedef {import("./worker.js").Suite} Suite */
/** @typedef {import("./worker.js").Outcome} Outcome */

const MESSAGE_LENGTH = 2000;

/**
 * @param {string} checkout
 * @param {GPU} gpu
 * @returns {Suite}
 */
function openCts(checkout, gpu) {
  /** @param {string} name */
  const load = (name) => require(path.join(checkout, "out-node", name));
  const { Logger } = load("common/internal/logging/logger.js");
  const { parseQuery } = load("common/internal/query/parseQuery.js");
  const { stringifyPublicParams } = load("common/internal/query/stringify_params.js");

  // The judge limits CPU time instead, which a busy machine does not use up.
  load("common/framework/test_config.js").globalTestConfig.noRaceWithRejectOnTimeout = true;
  load("common/util/colors.js").Colors.enabled = false;
  load("common/util/navigator_gpu.js").setGPUProvider(() => gpu);
  const resources = path.join(checkout, "out-node/resources");
  load("common/framework/resources.js").setBaseResourcePath(resources);
  // The CTS computes what it cannot load.
  load("common/framework/data_cache.js").dataCache.setStore({
    load: (/** @type {string} */ name) => fs.promises.readFile(path.join(resources, "cache", name)),
  });

  /**
   * @param {string} file
   * @returns {Map<string, any>}
   */
  function testsOf(file) {
    const tests = [...load(`${file.replaceAll(/[:,]/g, "/")}.spec.js`).g.iterate()];
    const written = tests.filter((test) => !test.isUnimplemented);
    return new Map(written.map((test) => [`${file}:${test.testPath.join(",")}`, test]));
  }

  /**
   * Making a test's cases can take seconds, so those of the last one are kept.
   * @type {{ test: string, cases: Map<string, any> } | undefined}
   */
  let last;

  /** @param {string} test */
  function casesOf(test) {
    if (last?.test !== test) {
      const cases = [...testsOf(test.slice(0, test.lastIndexOf(":"))).get(test).iterate(null)];
      last = { test, cases: new Map(cases.map((it) => [stringifyPublicParams(it.id.params), it])) };
    }
    return last.cases;
  }

  return {
    tests: (file) => [...testsOf(file).keys()],
    cases: (test) => [...casesOf(test).keys()],
    async run(test, parameters, subcases) {
      const query = `${test}:${parameters}`;
      const [recorder, result] = new Logger().record(query);
      const chosen = casesOf(test).get(parameters);
      if (subcases && chosen.subcases) {
        chosen.subcases = sample([...chosen.subcases], subcases, query);
      }
      await chosen.run(recorder, parseQuery(query), []);
      return outcome(result);
    },
  };
}

/**
 * The same `count` items for the same `seed`, in their order.
 * @template T
 * @param {T[]} items
 * @param {number} count
 * @param {string} seed
 */
function sample(items, count, seed) {
  const ranks = items.map((_, index) => createHash("md5").update(`${index} ${seed}`).digest("hex"));
  const chosen = new Set([...ranks].sort().slice(0, count));
  return items.filter((_, index) => chosen.has(ranks[index]));
}

/**
 * @param {{ status: string, logs?: Error[] }} result
 * @returns {Outcome}
 */
function outcome({ status, logs = [] }) {
  if (status === "pass" || status === "warn") return { status: "pass", message: "" };
  const skipped = status === "skip";
  const reason = logs.find(({ name }) => (skipped ? /SKIP/ : /FAILED|EXCEPTION/).test(name));
  const message = (reason?.message ?? status).slice(0, MESSAGE_LENGTH);
  return { status: skipped ? "skip" : "fail", message };
}

module.exports = { openCts };
