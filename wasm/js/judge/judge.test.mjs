import assert from "node:assert/strict";
import { test } from "node:test";
import { calculateChange, hasCycle, isValidTicTacToe, pushDominoes } from "topple-wasm";
import { judge } from "topple-wasm/judge";
import { SOLUTIONS } from "../../../site/testing/solutions.mjs";

const PLAIN = { dominoes: pushDominoes, tictactoe: isValidTicTacToe, change: calculateChange, cycle: hasCycle };

for (const [puzzle, { right, wrong }] of Object.entries(SOLUTIONS)) {
  for (const [style, solution] of Object.entries(right)) {
    test(`${puzzle}: ${style} passes`, () => {
      const { passed, cases, failure } = judge(puzzle, solution, { timeLimit: 60_000 });
      assert.deepEqual([passed, failure], [true, null]);
      assert.ok(puzzle === "tictactoe" ? cases === 19_683 : cases > 1000);
    });
  }
  for (const [flaw, [solution, input, message]] of Object.entries(wrong)) {
    test(`${puzzle}: a solution that ${flaw} fails on its smallest input, on every run`, () => {
      const verdict = judge(puzzle, solution, { timeLimit: 60_000 });
      assert.equal(verdict.passed, false);
      if (input instanceof RegExp) assert.match(verdict.failure.input, input);
      else assert.equal(verdict.failure.input, input);
      assert.match(verdict.failure.message, message);
      assert.deepEqual(verdict.failure.expected, PLAIN[puzzle](verdict.failure.input));
      assert.deepEqual(judge(puzzle, solution, { timeLimit: 60_000 }), verdict);
    });
  }
}

test("a failure has the expected and the actual answer", () => {
  assert.deepEqual(
    judge("dominoes", (row) => row),
    {
      passed: false,
      cases: 6,
      failure: {
        input: ".L",
        expected: "LL",
        actual: ".L",
        message: 'Domino 1 should end as "L", but the solution has ".".',
      },
    },
  );
});

test("an endless loop is stopped, with the input that it was on", () => {
  const walksToTheEnd = (head) => {
    for (let node = head; node; ) node = node.next;
    return false;
  };
  const { failure } = judge("cycle", walksToTheEnd, { timeLimit: 1000 });
  assert.equal(failure.input, "[0], pos = 0");
  assert.match(failure.message, /stopped after 1 s/);
  assert.equal(pushDominoes("R."), "RR");
});

test("an async solution and a thrown non-error get their own messages", () => {
  assert.match(judge("cycle", () => Promise.reject(new Error("late"))).failure.message, /returned a promise/);
  assert.match(
    judge("change", () => {
      throw 7;
    }).failure.message,
    /threw 7/,
  );
});

test("a wrong puzzle, solution or limit is refused", () => {
  for (const call of [
    () => judge("chess", () => {}),
    () => judge("toString", () => {}),
    () => judge("cycle", "code"),
    () => judge("cycle", () => {}, { timeLimit: 0 }),
  ]) {
    assert.throws(call, { name: "ToppleError", code: "invalid_input" });
  }
});
