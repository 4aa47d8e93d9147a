"use strict";

const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  // tsc finds undefined names, and knows WebGPU's.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["judge/webgl.js"], languageOptions: { sourceType: "script" } },
];
