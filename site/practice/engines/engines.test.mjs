// One table of calls, which every engine must pass: each form of argument going in, and of value coming out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { practice, sessionOf } from "../testing/sessions.mjs";

const { LANGUAGES, Output, readCase } = practice;

/** `outcome` has the fields that must come back. `written` is the arguments, in JavaScript, Python and Go. */
const CALLS = [
  {
    about: "text goes in and comes out",
    input: ["dominoes", "R.L"],
    javascript: 'const f = (row) => row + "é";',
    python: 'def f(row): return row + "é"',
    go: 'func f(row string) string { return row + "é" }',
    outcome: { value: "R.Lé" },
    written: ['"R.L"', "'R.L'", '"R.L"'],
  },
  {
    about: "a board is three rows of three strings",
    input: ["tictactoe", "XO./.../..X"],
    javascript: 'const f = (b) => b[0][1] === "O" && b[1][1] === "" && b[2][2] === "X";',
    python: 'def f(b): return b[0][1] == "O" and b[1][1] == "" and b[2][2] == "X"',
    go: 'func f(b [3][3]string) bool { return b[0][1] == "O" && b[1][1] == "" && b[2][2] == "X" }',
    outcome: { value: true },
  },
  {
    about: "under its other name, a board is three strings",
    input: ["tictactoe", "XO./.../..X"],
    javascript: 'const validTicTacToe = (b) => b[0] !== "XO ";',
    python: 'def validTicTacToe(b): return b[0] != "XO "',
    go: 'func validTicTacToe(b []string) bool { return b[0] != "XO " }',
    outcome: { value: false },
    written: ['["XO ", "   ", "  X"]', "['XO ', '   ', '  X']", '[]string{"XO ", "   ", "  X"}'],
  },
  {
    about: "the largest amount arrives exactly, and counts come back",
    input: ["change", "9007199254740991"],
    javascript: "const f = (cents) => ({ 1: cents });",
    python: "def f(cents): return {1: cents}",
    go: "func f(cents int) map[int]int { return map[int]int{1: cents} }",
    outcome: { value: { 1: 2 ** 53 - 1 } },
  },
  {
    about: "two arguments arrive, with the coins in their own order and fresh for each call",
    input: ["coins", "coins = [3, 4, 1], amount = 6"],
    javascript: "const f = (cents, coins) => ({ [coins[0]++]: cents });",
    python: "def f(cents, coins):\n    coins[0] += 1\n    return {coins[0] - 1: cents}",
    go: "func f(cents int, coins []int) map[int]int { coins[0]++; return map[int]int{coins[0] - 1: cents} }",
    outcome: { value: { 3: 6 } },
    written: ["6, [3, 4, 1]", "6, [3, 4, 1]", "6, []int{3, 4, 1}"],
  },
  {
    about: "no counts at all are null",
    input: ["coins", "coins = [2], amount = 1"],
    javascript: "const f = (cents, coins) => null;",
    python: "def f(cents, coins): return None",
    go: "func f(cents int, coins []int) map[int]int { return nil }",
    outcome: { value: null },
  },
  {
    about: "a list has its values and its loop, and a node comes back as its index",
    input: ["entry", "[5, 7, 9], pos = 1"],
    javascript: "const f = (head) => head.next.val === 7 ? head.next.next.next : null;",
    python: "def f(head): return head.next.next.next if head.next.val == 7 else None",
    go: "func f(head *ListNode) *ListNode { if head.Next.Val == 7 { return head.Next.Next.Next }; return nil }",
    outcome: { value: 1, damage: undefined },
    written: ["", "", ""],
  },
  {
    about: "the empty list is no node",
    input: ["entry", "[]"],
    javascript: "const f = (head) => head;",
    python: "def f(head): return head",
    go: "func f(head *ListNode) *ListNode { return head }",
    outcome: { value: -1 },
  },
  {
    about: "a new node is not one of the list's",
    input: ["entry", "[5]"],
    javascript: "const f = (head) => new ListNode(5);",
    python: "def f(head): return ListNode(5)",
    go: "func f(head *ListNode) *ListNode { return &ListNode{Val: 5} }",
    outcome: { value: undefined, description: "a node that is not in the list" },
  },
  {
    about: "a changed link is noticed",
    input: ["cycle", "[5, 7], pos = 0"],
    javascript: "const f = (head) => { head.next.next = null; return true; };",
    python: "def f(head):\n    head.next.next = None\n    return True",
    go: "func f(head *ListNode) bool { head.Next.Next = nil; return true }",
    outcome: { value: true, damage: "changed the link of node 1" },
  },
  {
    about: "a changed value is noticed",
    input: ["cycle", "[5, 7]"],
    javascript: "const f = (head) => { head.val = 0; return false; };",
    python: "def f(head):\n    head.val = 0\n    return False",
    go: "func f(head *ListNode) bool { head.Val = 0; return false }",
    outcome: { damage: "changed the value of node 0" },
  },
  {
    about: "a throw has its line",
    input: ["cycle", "[]"],
    javascript: "function f(head) {\n  return head.next;\n}",
    python: "def f(head):\n    return head.next",
    go: "func f(head *ListNode) bool {\n\treturn head.Next == nil\n}",
    outcome: { value: undefined, line: 2 },
  },
  {
    about: "output is whole lines",
    input: ["change", "7"],
    javascript: 'const f = (cents) => { console.log("at", cents); return {}; };',
    python: 'def f(cents):\n    print("at", end=" ")\n    print(cents, end="")\n    return {}',
    go: 'func f(cents int) map[int]int { fmt.Print("at "); fmt.Print(cents); return nil }',
    outcome: { value: {} },
    printed: "at 7\n",
  },
];

const fieldsOf = (outcome, wanted) =>
  Object.fromEntries(
    Object.keys(wanted).map((key) => [key, key === "value" ? outcome[key] : (outcome[key] ?? undefined)]),
  );

for (const language of Object.keys(LANGUAGES)) {
  const column = language === "typescript" ? "javascript" : language;
  for (const { about, input, outcome, written, printed = "", [column]: code } of CALLS) {
    test(`${language}: ${about}`, async () => {
      const session = await sessionOf(language, input[0], code);
      const { args } = readCase(session.spec, input[1]);
      const outcomes = [...(await session.call([args])), ...(await session.call([args, args]))];
      assert.equal(session.printed, printed);
      if (written) assert.equal(await session.describe(args), written[["javascript", "python", "go"].indexOf(column)]);
      outcomes.push((await session.trace(args)).outcome);
      for (const each of outcomes) assert.deepEqual(fieldsOf(each, outcome), outcome);
    });
  }
}

test("output keeps 100 lines of 500 characters, however it is split", () => {
  const text = `${"x".repeat(600)}\n`.repeat(120);
  for (const size of [7, 601, text.length]) {
    const output = new Output();
    for (let at = 0; at < text.length; at += size) output.add(text.slice(at, at + size));
    assert.equal(output.text, `${`${"x".repeat(500)}\n`.repeat(100)}… the rest is cut.\n`);
  }
});
