// The socket to judge/cts/dawn.py, which driver.c shares. Everything on it is synchronous, so the
// judge sees a pipeline's shader modules between the messages that begin and end that pipeline.
"use strict";

const fs = require("node:fs");

const descriptor = Number(process.env.WGSLC_CHANNEL);
const LENGTH_BYTES = 4;

/** @param {object} message */
function send(message) {
  const text = Buffer.from(JSON.stringify(message));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(text.length);
  fs.writeFileSync(descriptor, Buffer.concat([length, text]));
}

/** @param {number} size */
function read(size) {
  const data = Buffer.alloc(size);
  for (let done = 0; done < size; ) {
    const count = fs.readSync(descriptor, data, done, size - done, null);
    if (count === 0) process.exit(0);
    done += count;
  }
  return data;
}

/** @returns {unknown} */
function receive() {
  return JSON.parse(read(read(LENGTH_BYTES).readUInt32LE()).toString());
}

module.exports = { send, receive };
