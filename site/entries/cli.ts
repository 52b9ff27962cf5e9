// The `topple` command.
import { readFileSync } from "node:fs";
import { ToppleError } from "../../wasm/js/index.js";
import { PUZZLE_CHOICES, type PuzzleName } from "../../wasm/js/puzzles.js";
import { toSvg } from "./svg.js";

const USAGE = `Usage: topple svg PUZZLE VALUE [--coins COINS] [--step N] [--theme light|dark] [--predict]

Writes a puzzle's picture to standard output, as an SVG file.
PUZZLE is ${PUZZLE_CHOICES}. A VALUE of - is read from standard input.
`;

class Misuse extends Error {}

/** Not parseArgs, which would take a board such as --X/-O-/--- for a flag. */
function parse(args: string[]): { words: string[]; flags: Record<string, string> } {
  const [words, flags]: [string[], Record<string, string>] = [[], {}];
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    const [, name, given] = arg.match(/^--([a-z]{4,})(?:=(.*))?$/s) ?? [];
    if (arg === "--") words.push(...args.splice(0));
    else if (!name) words.push(arg);
    else if (name === "predict" || name === "help") flags[name] = "";
    else if (!["coins", "step", "theme"].includes(name)) throw new Misuse(`There is no option --${name}.`);
    else if (given === undefined && !args.length) throw new Misuse(`--${name} needs a value.`);
    else flags[name] = given ?? (args.shift() as string);
  }
  return { words, flags };
}

function run(args: string[]): string {
  const { words, flags } = parse(args);
  const [command, puzzle, value, extra] = words;
  if ("help" in flags || command === "help" || command === "-h") return USAGE;
  if (command !== "svg") throw new Misuse(command ? `There is no command ${command}.` : "Name a command.");
  if (value === undefined) throw new Misuse("Give a puzzle and a value.");
  if (extra !== undefined) throw new Misuse("Put a value with spaces in quotes.");
  // toSvg names a step or a theme that it cannot use.
  const step = /^\d+$/.test(flags.step) ? Number(flags.step) : (flags.step as never);
  const options = { coins: flags.coins, step, theme: flags.theme as never, predict: "predict" in flags };
  return toSvg(puzzle as PuzzleName, value === "-" ? readFileSync(0, "utf8") : value, options);
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", ({ code }) => process.exit(code === "EPIPE" ? 0 : 1));
try {
  process.stdout.write(run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof ToppleError || error instanceof Misuse)) throw error;
  process.stderr.write(`topple: ${error.message}\n${error instanceof Misuse ? `\n${USAGE}` : ""}`);
  process.exitCode = error instanceof Misuse ? 2 : 1;
}
