import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as topple from "topple-wasm";
import { ALL_RIGHT, compare } from "./testing/oracle.mjs";

const { calculateChange, dominoesAt, explainChange, explainCycle, explainDominoes, explainTicTacToe } = topple;
const { hasCycle, isValidTicTacToe, makeList, pushDominoes, readList, ToppleError } = topple;

test("the four functions agree with brute force", () => assert.deepEqual(compare(topple), ALL_RIGHT));

test("require gives the same functions as import", () => {
  assert.equal(createRequire(import.meta.url)("topple-wasm").pushDominoes, pushDominoes);
});

test("explainDominoes and dominoesAt", () => {
  assert.deepEqual(explainDominoes("row = “.r…l”"), {
    start: ".R...L",
    result: ".RR.LL",
    seconds: 1,
    fallsAt: Int32Array.of(-1, 0, 1, -1, 1, 0),
    balanced: Int32Array.of(3),
    message: "2 pushed dominoes tip 2 more in 1 second, leaving 2 standing, 1 of them held from both sides.",
  });
  assert.deepEqual(explainDominoes("").fallsAt, new Int32Array());
  assert.deepEqual(
    [0, 1, 2, 2 ** 32, Infinity].map((second) => dominoesAt(["R", ".", "."], second)),
    ["R..", "RR.", "RRR", "RRR", "RRR"],
  );
});

test("explainTicTacToe", () => {
  assert.deepEqual(explainTicTacToe("XXX/OOX/OOX"), {
    valid: true,
    board: [
      ["X", "X", "X"],
      ["O", "O", "X"],
      ["O", "O", "X"],
    ],
    status: "x_won",
    reason: null,
    lines: [
      [0, 1, 2],
      [2, 5, 8],
    ],
    moves: [0, 3, 1, 4, 5, 6, 8, 7, 2],
    nearest: null,
    message: "A real game reaches this board: X won on move 9, which completed two lines at once.",
  });
  const { reason, moves, lines, nearest } = explainTicTacToe([["o", null, " "], "...", ["", "", ""]]);
  assert.deepEqual([reason, moves, lines, nearest.flat().join("")], ["too_many_o", null, [], ""]);
  assert.deepEqual(explainTicTacToe(Array(9).fill("")).moves, []);
});

test("explainChange", () => {
  assert.deepEqual(explainChange("6¢", "1, 3, 4"), {
    amount: 6,
    coins: [4, 3, 1],
    change: { 4: 0, 3: 2, 1: 0 },
    count: 2,
    greedy: { change: { 4: 1, 3: 0, 1: 2 }, count: 3 },
    stuck: null,
    greedyFailsAt: 6,
    message: "Making 6 cents takes 2 coins, but taking the largest coin first would use 3.",
  });
  const { coins, change, count, greedy, greedyFailsAt } = explainChange(1, []);
  assert.deepEqual([coins, change, count, greedy, greedyFailsAt], [[], null, null, null, null]);
  assert.deepEqual([explainChange(0, []).change, explainChange(0).count], [{}, 0]);
  assert.deepEqual(explainChange(100, [40, 60, 70]).stuck, { 70: 1, 60: 0, 40: 0 });
  assert.deepEqual(
    [explainChange(6, [2 ** 53 - 1, 3]).count, explainChange(6, [2 ** 53 - 1, 3]).greedyFailsAt],
    [2, null],
  );
  assert.equal(explainChange(0, new Set([1, 3, 6, 12, 24, 30])).greedyFailsAt, 48);
});

test("large amounts and coins stay exact", () => {
  for (const amount of [-0, 2 ** 28 - 1, 2 ** 28, 2 ** 31, 2 ** 32 + 41, Number.MAX_SAFE_INTEGER]) {
    const rest = BigInt(amount) % 25n;
    const expected = [BigInt(amount) / 25n, rest / 10n, (rest % 10n) / 5n, rest % 5n].map(Number);
    assert.deepEqual(
      [25, 10, 5, 1].map((coin) => calculateChange(amount)[coin]),
      expected,
    );
  }
  assert.deepEqual(calculateChange(2 ** 52 + 2, Float64Array.of(1, 2 ** 52)), { [2 ** 52]: 1, 1: 2 });
});

test("explainCycle, readList and other links", () => {
  const { steps, ...rest } = explainCycle(makeList([3, 2, 0, -4], 1));
  assert.deepEqual(rest, {
    hasCycle: true,
    length: 4,
    entry: 1,
    cycleLength: 3,
    message: explainCycle("[3,2,0,-4] 1").message,
  });
  assert.equal(
    steps.map(({ phase, slow, fast }) => `${phase} ${slow} ${fast}`).join(),
    "meet 0 0,meet 1 2,meet 2 1,meet 3 3,entry 0 3,entry 1 1",
  );
  assert.deepEqual([explainCycle(null).steps, explainCycle(makeList(Array(1001))).steps], [[], null]);
  assert.deepEqual(
    [readList("a → é, pos = 0"), readList("[]")],
    [
      { values: ["a", "é"], pos: 0 },
      { values: [], pos: -1 },
    ],
  );

  const key = Symbol("up");
  const node = { next: null };
  Object.assign(node, { parent: node, [key]: node });
  assert.deepEqual(
    [undefined, "parent", key].map((next) => hasCycle(node, { next })),
    [false, true, true],
  );
  assert.equal(hasCycle(TypeError, { next: Object.getPrototypeOf }), false);
});

test("the readers give what the functions would read, and take text alone", () => {
  const { readAmount, readBoard, readChange, readCoins, readListValues, readRow, readValue } = topple;
  assert.deepEqual([readRow("row = “r…l”"), readRow(""), readAmount("$2.53")], ["R...L", "", 253]);
  assert.deepEqual(readBoard("xo./.x./..."), [
    ["X", "O", ""],
    ["", "X", ""],
    ["", "", ""],
  ]);
  assert.deepEqual([readCoins("dime, 1¢"), readCoins("")], [[10, 1], []]);
  assert.deepEqual(readChange("£1.50"), { amount: 150, currency: "£", coins: null });
  assert.deepEqual(readChange("coins = [2,5], amount = 11"), { amount: 11, currency: null, coins: [5, 2] });
  assert.deepEqual(["-4", '"7"', "é", "'a \"b\"\t'"].map(readValue), [-4, "7", "é", 'a "b"\t']);
  for (const [text, values, pos] of [
    [`[-4, "7", é, 'a "b"', "", "#1"], pos = 2`, [-4, "7", "é", 'a "b"', "", "#1"], 2],
    ['[""]', [""], -1],
    ["[]", [], -1],
  ])
    assert.deepEqual(readListValues(text), { values, pos });
  for (const read of [readAmount, readBoard, readChange, readCoins, readListValues, readRow, readValue])
    assert.throws(() => read(5), { code: "invalid_input", message: /is 5, but it must be text/ });
  assert.throws(() => readCoins("1, é"), { argument: "coins", position: 3, length: 1 });
});

test("a pos beside a written list is followed or refused, and other objects keep their answer", () => {
  assert.deepEqual([hasCycle(readList("[1,2], pos = 0")), hasCycle(readList("[1,2]"))], [true, false]);
  assert.deepEqual(explainCycle(readList("[1,2], pos = 1")), explainCycle("[1,2], pos = 1"));
  for (const f of [hasCycle, explainCycle]) {
    for (const pos of [{ pos: 1 }, 1]) assert.throws(() => f("[3,2,0]", pos), /makeList\(values, pos\)/);
    assert.throws(() => f({ values: [1], pos: 1 }), /from 0 to 0/);
  }
  assert.deepEqual(["[1]", "[1], pos = 0"].map(hasCycle), [false, true]);
  for (const node of [{}, { pos: 0 }, { values: [1], pos: 0, next: null }, { values: [1], pos: 0, name: "a" }])
    assert.equal(hasCycle(node), false);
});

test("the largest inputs are answered", () => {
  const n = 10_000_000;
  assert.ok(pushDominoes(`R${".".repeat(n - 2)}L`) === "R".repeat(n / 2) + "L".repeat(n / 2));
  assert.ok(explainDominoes("r..l".repeat(n / 4)).result === "RRLL".repeat(n / 4));
  const head = makeList({ length: n }, n - 1);
  assert.deepEqual([hasCycle(head), explainCycle(head).entry], [true, n - 1]);
});

test("one bad character in a long row is located", () => {
  const row = "R...L..".repeat(20_000);
  for (const position of [0, 63, 64, 70_001, row.length]) {
    for (const bad of ["X", "Ō", "😀", "\ud800"]) {
      const expected = {
        code: "invalid_input",
        argument: "row",
        position,
        length: bad.length,
        message: new RegExp(`character ${position + 1},`),
      };
      assert.throws(() => pushDominoes(row.slice(0, position) + bad + row.slice(position)), expected);
    }
  }
  assert.throws(() => hasCycle("[😀, 😀], pos = 2"), { position: 16, length: 1 });
});

class Endless {
  get next() {
    return new Endless();
  }
}

const REFUSALS = {
  invalid_input: [
    [() => pushDominoes(null), /row is null/],
    [() => pushDominoes(5n), /BigInt/],
    [() => pushDominoes({ toString: () => "R" }), /an object/],
    [() => pushDominoes(["R", 1]), /Domino 1 .* is 1/],
    [() => pushDominoes(["R", "Q"]), /Domino 1 .* "Q"/],
    [() => dominoesAt("R", 1.9), /second is 1.9/],
    [() => dominoesAt("R", -1), /second is -1/],
    [() => dominoesAt("R"), /second is undefined/],
    [() => isValidTicTacToe(Symbol("board")), /a symbol/],
    [
      () =>
        isValidTicTacToe([
          ["X", "O"],
          ["", "", ""],
          ["", "", ""],
        ]),
      /Row 1 .* 2 cells/,
    ],
    [
      () =>
        isValidTicTacToe([
          ["", "", ""],
          ["", "", ""],
          ["", 1n, ""],
        ]),
      /row 3, column 2/,
    ],
    [() => isValidTicTacToe(Array(1e9)), /3 rows of 3/],
    [() => isValidTicTacToe([]), /0 items/],
    [() => calculateChange(1.9), /"\$1.90" or the number 190/],
    [() => calculateChange(2.53 * 100), /whole cents/],
    [() => calculateChange(Number.NaN), /NaN/],
    [() => calculateChange(-5), /negative/],
    [() => calculateChange(-1e30), /negative/],
    [() => calculateChange(87n), /BigInt/],
    [() => calculateChange(5, [1, 2.5]), /Coin 2 .* 2.5/],
    [() => calculateChange(5, [1, 0]), /Coin 2 .* 0/],
    [() => explainChange(5, null), /coins is null/],
    [() => hasCycle([3, 2]), /makeList/],
    [() => hasCycle(0), /head of the list is 0/],
    [() => hasCycle({ next: { next: 5n } }), /link from node 1 .* BigInt/],
    [() => hasCycle({ next: "" }), /link from node 0 /],
    [() => explainCycle({ next: { next: { next: false } } }), /link from node 2 /],
    [() => hasCycle({ up: { up: 0 } }, { next: "up" }), /link from node 1 /],
    [() => hasCycle({}, "parent"), /next: "parent"/],
    [() => hasCycle({}, { next: true }), /property name or a function/],
    [() => makeList([1], 1), /from 0 to 0/],
    [() => makeList(null), /an array/],
  ],
  no_solution: [[() => calculateChange(3, [5, 10]), /3 cents cannot be made/]],
  too_large: [
    [() => pushDominoes(".".repeat(10_000_001)), /10,000,000/],
    [() => explainDominoes("é".repeat(2 ** 27)), /64,000,000 bytes/],
    [() => pushDominoes(Array(1e9)), /10,000,000/],
    [() => calculateChange(2 ** 53), /9,007,199,254,740,991/],
    [() => calculateChange(1e300), /limit/],
    [() => calculateChange(1, [1e300]), /limit/],
    [
      () =>
        calculateChange(
          1,
          Array.from({ length: 101 }, (_, i) => i + 1),
        ),
      /100/,
    ],
    [() => hasCycle({}, { next: () => ({}) }), /10,000,000/],
    [() => explainCycle(new Endless()), /10,000,000/],
  ],
};

for (const [code, refusals] of Object.entries(REFUSALS)) {
  test(`${code} names its cause, and the next call works`, () => {
    for (const [call, message] of refusals) {
      assert.throws(
        call,
        (error) => error instanceof ToppleError && error.code === code && message.test(error.message),
        String(call),
      );
      assert.equal(pushDominoes("R.."), "RRR");
    }
  });
}
