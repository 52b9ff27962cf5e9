import assert from "node:assert/strict";
import { test } from "node:test";
import { explainDominoes } from "topple-wasm";
import { seeded } from "../../../wasm/js/testing/oracle.mjs";
import { run as execute } from "../../../wasm/js/testing/process.mjs";

const source = await execute("node_modules/.bin/esbuild", ["site/elements/dominoes/pose.ts"]);
const { leans, outline } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

/** The gap between two convex shapes along the best separating edge; negative where they overlap. */
function clearance(a, b) {
  const beyond = (shape, other) =>
    shape.map(([x, y], i) => {
      const dx = shape[(i + 1) % 4][0] - x;
      const dy = shape[(i + 1) % 4][1] - y;
      return Math.min(...other.map(([px, py]) => ((px - x) * dy - (py - y) * dx) / Math.hypot(dx, dy)));
    });
  return Math.max(...beyond(a, b), ...beyond(b, a));
}

const random = seeded(5);
const ROWS = [
  "R",
  "RL",
  "R.L",
  "R........",
  "RRR.LLL",
  ...Array.from({ length: 50 }, () => Array.from({ length: 14 }, () => "...LR"[random(5)]).join("")),
];
const shapesAt = (run, time) =>
  Array.from(leans(run, time, 0, run.start.length), (lean, i) => outline(lean).map(([x, y]) => [x + i, y]));

test("no tile ever passes through the floor or another tile", () => {
  for (const run of ROWS.map((row) => explainDominoes(row))) {
    for (let time = -1; time <= run.seconds; time += 1 / 16) {
      const shapes = shapesAt(run, time);
      for (const [i, shape] of shapes.entries()) {
        assert.ok(shape.every(([, y]) => y > -1e-9));
        for (const other of shapes.slice(i + 1, i + 4))
          if (!(clearance(shape, other) > -1e-9)) assert.fail(`${run.start} at ${time}, tile ${i}`);
      }
    }
  }
});

test("at rest, each fallen tile leans on its neighbour or lies flat, and the others stand", () => {
  for (const run of ROWS.map((row) => explainDominoes(row))) {
    const shapes = shapesAt(run, run.seconds);
    leans(run, run.seconds, 0, shapes.length).forEach((lean, i) => {
      assert.equal("L.R"[Math.sign(lean) + 1], run.result[i]);
      const ahead = shapes[i + Math.sign(lean)];
      if (lean)
        assert.ok(
          Math.abs(ahead ? clearance(shapes[i], ahead) : Math.abs(lean) - Math.PI / 2) < 1e-9,
          `${run.start}, tile ${i}`,
        );
    });
  }
});
