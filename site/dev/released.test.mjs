// The layout's rules, and the names that programs may rely on. Add to these lists; never take from them.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import * as topple from "topple-wasm";
import { run } from "../../wasm/js/testing/process.mjs";

const FILES = `
  NOTICES.txt cli.cjs custom-elements.json early.js elements.cjs elements.d.cts elements.d.mts elements.mjs
  elements.node.mjs embed.css embed.html embed.js fonts.js icon.svg index.html judge.cjs judge.d.cts judge.d.mts
  judge.mjs judge.node.mjs practice.cjs practice.mjs react.cjs react.d.cts react.d.mts react.mjs site.css site.js
  svg.cjs svg.d.cts svg.d.mts svg.mjs svg.node.mjs topple.cjs topple.d.cts topple.d.mts topple.go.pack
  topple.inline.js topple.js topple.mjs topple.node.mjs topple.practice.js topple.python.pack topple.wasm
  types/package.json types/site/elements/jsx.d.ts types/site/elements/types.d.ts types/site/entries/global.d.ts
  types/site/entries/react.d.ts types/site/entries/svg-types.d.ts types/site/scripts/global.d.ts
  types/wasm/js/boundary.d.ts types/wasm/js/buffer.d.ts types/wasm/js/change.d.ts types/wasm/js/cycle.d.ts
  types/wasm/js/describe.d.ts types/wasm/js/dominoes.d.ts types/wasm/js/error.d.ts types/wasm/js/go.d.ts
  types/wasm/js/index.d.ts types/wasm/js/instance.d.ts types/wasm/js/judge/attempt.d.ts
  types/wasm/js/judge/change.d.ts types/wasm/js/judge/cycle.d.ts types/wasm/js/judge/dominoes.d.ts
  types/wasm/js/judge/examine.d.ts types/wasm/js/judge/judge.d.ts types/wasm/js/judge/puzzle.d.ts
  types/wasm/js/judge/registry.d.ts types/wasm/js/judge/tictactoe.d.ts types/wasm/js/judge/types.d.ts
  types/wasm/js/literal.d.ts types/wasm/js/node.d.ts types/wasm/js/puzzles.d.ts types/wasm/js/runtime/boundary.d.ts
  types/wasm/js/runtime/buffer.d.ts types/wasm/js/runtime/describe.d.ts types/wasm/js/runtime/error.d.ts
  types/wasm/js/runtime/host.d.ts types/wasm/js/runtime/instance.d.ts types/wasm/js/runtime/literal.d.ts
  types/wasm/js/runtime/loader.d.ts types/wasm/js/runtime/node.d.ts types/wasm/js/runtime/protocol.d.ts
  types/wasm/js/runtime/realm.d.ts types/wasm/js/runtime/source.d.ts types/wasm/js/runtime/walker.d.ts
  types/wasm/js/source.d.ts types/wasm/js/tictactoe.d.ts types/wasm/js/types.d.ts types/wasm/js/walker.d.ts`;

const EXPORTS = `ToppleError calculateChange dominoesAt explainChange explainCycle explainDominoes explainTicTacToe hasCycle
  init isValidTicTacToe makeList pushDominoes readList readAmount readBoard readChange readCoins readRow readValue`;

const GO_NAMES = `AppendCounts AppendPushed AtEnd AtMark Board CalculateChange Cells Change ChangeExplanation Coins
  CycleExplanation DetectCycle DominoesAt DominoesExplanation ErrInvalidInput ErrNoSolution ErrTooLarge Error ExplainChange
  ExplainCycle ExplainDominoes ExplainList ExplainTicTacToe GreedyFailsAt HasCycle IsValidTicTacToe List MaxAmount MaxCoins
  MaxDominoes MaxNodes MaxShortText MaxStepNodes MaxText Measure NewCoins OutOfHops Phase PushDominoes ReadAmount ReadBoard
  ReadChange ReadCoins ReadList ReadRow ReadValue Reason Shape Status Step Stop TicTacToeExplanation USCoins USCounts Walk Walker`;

const missing = (names, exists) => names.match(/\S+/g).filter((name) => !exists(name));

test("every released file and export is there", () => {
  assert.deepEqual(
    missing(FILES, (name) => existsSync(`dist/${name}`)),
    [],
  );
  assert.deepEqual(
    missing(EXPORTS, (name) => name in topple),
    [],
  );
});

test("go doc has every released name, and reads as a Go library", async () => {
  const doc = await run("go", ["doc", "-all", "./core"]);
  const declares = (name) => new RegExp(`^(func (\\(.+?\\) )?|type |const |\\t)${name}\\b`, "m").test(doc);
  assert.deepEqual(missing(GO_NAMES, declares), []);
  assert.doesNotMatch(doc, /wasm|webassembly|javascript|browser/i);
});

test("imports run one way, in tests too", async () => {
  const practice = ["engines", "trace", "run", "exercises", "ui", "testing"].map((part) => `site/practice/${part}/`);
  const layers = [
    "wasm/js/",
    "site/elements/",
    ...practice,
    "site/command/",
    "site/entries/",
    "site/pages/",
    "site/dev/",
    "docs/",
  ];
  const layerOf = (file) => layers.findIndex((layer) => file.startsWith(layer));
  const files = (await run("git", ["ls-files", "-co", "--exclude-standard", "*.ts", "*.mjs"]))
    .split("\n")
    .filter(existsSync);
  const backwards = files.flatMap((file) =>
    Array.from(
      readFileSync(file, "utf8").matchAll(/^(?:import|export|\}).*?"(?:script:)?(\.\.\/[^"]+)";$/gm),
      ([, path]) => posix.join(file, "..", path),
    )
      // The site's tests share the helpers that start a browser or a session.
      .filter((target) => !(/^site\/.*\.(test|hosts)\.mjs$/.test(file) && /^site\/\w+\/testing\//.test(target)))
      .filter((target) => layerOf(target) > layerOf(file))
      .map((target) => `${file} → ${target}`),
  );
  assert.ok(files.length > 50);
  assert.deepEqual(backwards, []);
});
