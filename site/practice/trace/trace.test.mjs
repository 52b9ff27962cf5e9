// Stepping through one's own code, in a real browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SOLUTIONS } from "../../../wasm/js/testing/solutions.mjs";
import { eventually, useBrowser } from "../../dev/testing/browser.mjs";
import { assertAccessible, PHONE, swipe } from "../../dev/testing/figures.mjs";
import { PASTED } from "../languages/testing/pasted.mjs";
import { AWKWARD, BY_VALUE, ENDLESS, IN_FIELD, PADDED, THROWS } from "./testing/traced.mjs";

const kit = useBrowser();
const INPUTS = { dominoes: ".L.R...LR..L..", tictactoe: "XOX/.X./OO.", change: "87", cycle: "[1, 2, 1, 3], pos = 1" };

async function show(t, attributes, options) {
  const page = await kit.show(
    t,
    `<meta name="viewport" content="width=device-width"><h1>Practice</h1><topple-practice ${attributes}></topple-practice>`,
    options,
  );
  const root = page.locator("topple-practice");
  const slider = page.getByRole("slider", { name: "Step" });
  return {
    page,
    root,
    slider,
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    text: (selector) => page.locator(selector).first().innerText(),
    trace: (puzzle, code, input) =>
      root.evaluate(
        (element, [puzzle, code, input]) => Object.assign(element, { puzzle, code }).trace(input),
        [puzzle, code, input],
      ),
    tags: (scope = "") =>
      page
        .locator(`topple-stepper ${scope} .tag`)
        .evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.name, Number(dataset.at)]))),
  };
}

/** What the code returns, throws and prints on an input: untraced, as Run has it, and then traced. */
async function bothWays(element, [puzzle, code, input]) {
  await Object.assign(element, { puzzle, code }).trace(input);
  const { inside } = element;
  const { recording, subject } = inside.runner.trace;
  let plain;
  await inside.start(async ({ session }) => {
    [plain] = await session.attempt([subject.input]);
    return { headline: "", cases: 1 };
  });
  const text = (found) => JSON.stringify(found, (_, value) => (value instanceof Map ? [...value] : value));
  return [text([plain, inside.runner.output]), text([recording.outcome, recording.output]), recording.steps.length];
}

for (const language of Object.keys(PASTED)) {
  test(`${language}: tracing changes no result, and draws the code's own variables`, async (t) => {
    const { page, root, slider, trace, tags, text } = await show(t, `language="${language}"`);
    const cases = Object.entries(PASTED[language]).flatMap(([puzzle, solutions]) =>
      solutions.map((each) => [puzzle, each.code ?? each, each.input ?? INPUTS[puzzle]]),
    );
    for (const [puzzle, code, input] of [...cases, ...AWKWARD[language].map((code) => ["change", code, "7"])]) {
      const [plain, traced, steps] = await root.evaluate(bothWays, [puzzle, code, input]);
      assert.equal(traced, plain, code);
      assert.ok(steps > 0, code);
    }

    await trace("cycle", BY_VALUE[language], "[5, 7, 7]");
    await slider.press("End");
    await eventually(() => text("[part=ending]"), /Returned\s+[tT]rue\s+Right answer\s+[fF]alse/);
    assert.deepEqual(await tags(), { start: 0, ant: 1, bee: 2 });

    const { steps } = await trace("dominoes", PADDED[language], "R.L");
    await slider.fill(String(steps.findIndex(({ variables }) => variables.quux === "4" && variables.zig === "3")));
    await eventually(() => tags('.exhibit[aria-label^="banana"]'), { zig: 3, quux: 4 });
    assert.deepEqual(await tags('.exhibit[aria-label^="given"]'), {});

    await trace("dominoes", IN_FIELD[language], "R.L");
    await slider.press("End");
    await page.getByRole("img", { name: /^\w+\.row: 3 tiles, R # L\..* k is at 1/ }).waitFor();

    const thrown = await trace("change", THROWS[language], "0");
    assert.equal(thrown.steps.at(-1).line, 3);
    assert.equal(thrown.steps.at(-1).variables.n, "1");
    await slider.press("End");
    await page.locator(".cm-threw").waitFor();

    const endless = await trace("cycle", ENDLESS[language], "[1, 2, 3], pos = 0");
    assert.deepEqual([endless.steps.length, endless.truncated], [5000, true]);
    assert.equal(new Set(endless.steps.slice(-20).map(({ variables }) => variables.at)).size, 3);
    await eventually(() => text(".cut"), /first 5,000 steps/);
    assert.equal((await trace("cycle", ENDLESS[language], "[1]")).truncated, false);
  });
}

test("tracing changes the result of none of the judge's test solutions", async (t) => {
  const { root } = await show(t, "");
  const source = readFileSync("wasm/js/testing/solutions.mjs", "utf8");
  const names = {
    dominoes: "pushDominoes",
    tictactoe: "isValidTicTacToe",
    change: "calculateChange",
    cycle: "hasCycle",
  };
  for (const [puzzle, { right, wrong }] of Object.entries(SOLUTIONS)) {
    const cases = [
      ...Object.keys(right).map((name) => [`right[${JSON.stringify(name)}]`]),
      ...Object.entries(wrong).map(([name, [, input]]) => [`wrong[${JSON.stringify(name)}][0]`, input]),
    ];
    for (const [path, input] of cases) {
      const code = `${source}\nfunction ${names[puzzle]}(given) { return SOLUTIONS.${puzzle}.${path}(given); }`;
      const [plain, traced] = await root.evaluate(bothWays, [
        puzzle,
        code,
        typeof input === "string" ? input : INPUTS[puzzle],
      ]);
      assert.equal(traced, plain, path);
    }
  }
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
]) {
  test(`at ${width} px, ${colorScheme}: a failure is stepped through by keyboard, and an edit dates it`, async (t) => {
    const { page, root, press, text } = await show(t, 'puzzle="cycle"', {
      viewport: { width, height: 800 },
      colorScheme,
    });
    await root.evaluate((element, code) => Object.assign(element, { code }).submit(), BY_VALUE.javascript);
    await page.getByRole("button", { name: "Watch it fail" }).press("Enter");
    await eventually(
      () =>
        page
          .getByRole("slider", { name: "Step" })
          .first()
          .evaluate((slider) => slider.matches(":focus")),
      true,
    );
    assert.ok((await page.getByRole("button", { name: "Close the steps" }).boundingBox()).y >= 0);
    await page.keyboard.press("ArrowRight");
    await eventually(
      () => page.locator("topple-stepper [part=caption]").textContent(),
      /Step 1 of \d+\. ant is now node 0.*Line 3 is about to run, in hasCycle: while/s,
    );
    assert.match(await text(".cm-step"), /while/);
    await press("Next change");
    await eventually(() => text(".variables .changed"), /ant\s+node 1/);
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);

    await page.locator(".cm-content").press("Space");
    await page.getByText("Out of date").waitFor();
    assert.equal(await page.locator(".cm-step").count(), 0);
    assert.doesNotMatch(await text("topple-stepper [part=caption]"), /Line/);
    await press("Record again");
    await page.locator(".cm-step").waitFor();
    await press("Close the steps");
    await page.locator(".variables").waitFor({ state: "detached" });
  });
}

test("a link that the code changes is redrawn and announced, and no answer is shown as it is", async (t) => {
  const { page, slider, trace, text } = await show(t, "");
  const edits = ["const b = a.next", "b.next = a", "a.next = { val: 0, next: null }", "a.next = b", "a.val = 7"];
  await trace("cycle", `function f(a) {\n${edits.join(";\n")} }`, "[1, 2]");
  const links = () =>
    page.locator(".relink").evaluateAll((all) => all.map(({ dataset }) => `${dataset.at}>${dataset.to}`));
  for (const [step, sentence, drawn] of [
    [2, /Node 1 now links to node 0/, ["1>0"]],
    [3, /5\. Node 0 now links to a node outside the list\. Line/, ["0>-2", "1>0"]],
    [4, /Node 0 now links to node 1/, ["1>0"]],
    [5, /Node 0 now holds 7/, ["1>0"]],
  ]) {
    await slider.fill(String(step));
    await eventually(() => text("[part=caption]"), sentence);
    assert.deepEqual(await links(), drawn);
  }
  assert.match(await text("[part=ending]"), /Returned\s+undefined/);
});

test("a finger steps and scrubs, on controls that are large enough", async (t) => {
  const { page, root, slider, text } = await show(t, 'puzzle="cycle"', PHONE);
  await root.evaluate((element, code) => void Object.assign(element, { code }), BY_VALUE.javascript);
  await page.getByRole("button", { name: "Step through" }).tap();
  await page.getByRole("button", { name: "Step forward" }).tap();
  await eventually(() => text("[part=caption]"), /^Step 1 of/);
  const { x, y, width, height } = await slider.boundingBox();
  await swipe(page, [x + width / 4, y + height / 2], width);
  await page.locator("[part=ending]").waitFor();
  const heights = await page
    .locator("topple-stepper :is(button, select, input)")
    .evaluateAll((all) => all.map((control) => control.offsetHeight));
  assert.ok(heights.length > 5 && Math.min(...heights) >= 44, String(heights));
});

test("a line that never ends keeps every step before it", async (t) => {
  const { trace } = await show(t, "");
  const code = 'function f(c) {\n  for (let i = 0; i < 60; i++) c++;\n  /(a+)+b/.test("a".repeat(c));\n}';
  const { steps, truncated } = await trace("change", code, "7");
  assert.deepEqual([steps.length, steps.at(-1), truncated], [122, { line: 3, variables: { c: "67" } }, true]);
});

test("each step has its own values, as a list grows, shrinks and changes inside", async (t) => {
  const { trace } = await show(t, "");
  const edits = [
    "a.push(head)",
    "a.push(1, [2])",
    "a[2].push(3)",
    "head.val = 9",
    "a.shift()",
    "a.pop()",
    "return true",
  ];
  const { steps } = await trace("cycle", `function f(head) { const a = []; ${edits.join("; ")} }`, "[4]");
  assert.deepEqual(
    steps.slice(1).map(({ variables }) => variables.a),
    ["[]", "[node(4)]", "[node(4), 1, [2]]", "[node(4), 1, [2, 3]]", "[node(9), 1, [2, 3]]", "[1, [2, 3]]", "[1]"],
  );
});

test("a refused input and code that does not compile reject, and the next trace works", async (t) => {
  const { trace } = await show(t, "");
  await assert.rejects(trace("dominoes", PADDED.javascript, "R?L"), /"\?"/);
  await assert.rejects(trace("dominoes", "function f( {", "R.L"), /SyntaxError/);
  const { steps } = await trace("dominoes", PADDED.javascript, "R".repeat(100_000));
  assert.ok(JSON.stringify(steps.at(-1)).length < 1000);
});
