import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs a program to its end, and returns what it printed. */
export async function run(program, args, options = {}) {
  const { stdout } = await promisify(execFile)(program, args, {
    timeout: 900_000,
    maxBuffer: 1 << 26,
    ...options,
  }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Runs a function of the API in a Node process of its own, and returns its result. */
export async function inFreshNode(scenario, flags = []) {
  const source = `console.log(JSON.stringify(await (${scenario})(await import("topple-wasm"))))`;
  return JSON.parse(await run(process.execPath, [...flags, "--input-type=module", "-e", source]));
}
