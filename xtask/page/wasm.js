// Runs a WebAssembly program that imports nothing. A panic is a trap, which throws.

import { readFileSync } from "node:fs";

const [, , path] = process.argv;
const bytes = readFileSync(path);
WebAssembly.instantiate(bytes).then(({ instance }) => {
  const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
  process.exitCode = main(0, 0);
  console.log(`${path} ended with status ${process.exitCode}`);
});
