// The worked solutions, and the element that shows them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { explainChange } from "topple-wasm";
import { eventually, useBrowser } from "../../dev/testing/browser.mjs";
import { calculateChange as byTable } from "./table/table.js";

const kit = useBrowser();
const APPROACHES = {
  dominoes: ["simulate", "nearest", "sentinels"],
  tictactoe: ["count"],
  change: ["greedy", "table"],
  cycle: ["set", "floyd"],
};
const SUFFIXES = { javascript: "js", python: "py", go: "go" };
const source = (approach, language) =>
  readFileSync(`site/practice/solutions/${approach}/${approach}.${SUFFIXES[language]}`, "utf8");

/** Seeded amounts and coins, largest first. */
function coinSets(count) {
  let seed = 15;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  return Array.from({ length: count }, () => {
    const coins = new Set(Array.from({ length: 1 + below(4) }, () => 1 + below(12)));
    return [below(200), [...coins].sort((a, b) => b - a)];
  });
}

const set = (root, settings) => root.evaluate((element, settings) => void Object.assign(element, settings), settings);

/** Waits for the run of those settings, and gives the words at its end. */
async function endingOf(page, settings) {
  await set(page.locator("topple-solution"), { ...settings, step: 1e6 });
  return page.locator(".view:not(.stale) [part=ending]").innerText({ timeout: 60_000 });
}

for (const language of Object.keys(SUFFIXES)) {
  test(`${language}: every worked solution passes the judge, but simulate is too slow`, async (t) => {
    const page = await kit.show(t, `<topple-practice language="${language}"></topple-practice>`);
    for (const [puzzle, approaches] of Object.entries(APPROACHES)) {
      for (const approach of approaches) {
        const { failure } = await page
          .locator("topple-practice")
          .evaluate((element, settings) => Object.assign(element, settings).submit(), {
            puzzle,
            code: source(approach, language),
          });
        assert.equal(
          failure?.kind,
          approach === "simulate" ? "too_slow" : undefined,
          `${approach}: ${failure?.message}`,
        );
      }
    }
  });

  test(`${language}: each is stepped through to the right answer, and table with any coins`, async (t) => {
    const page = await kit.show(t, `<topple-solution language="${language}"></topple-solution>`);
    for (const [puzzle, approaches] of Object.entries(APPROACHES)) {
      for (const approach of approaches) assert.match(await endingOf(page, { puzzle, approach }), /^✓/, approach);
    }
    for (const [amount, coins] of coinSets(12)) {
      const settings = { puzzle: "change", approach: "table", value: String(amount % 60), coins: coins.join(", ") };
      assert.match(await endingOf(page, settings), /^✓/, JSON.stringify(settings));
    }
    for (const [value, coins, ending] of [
      ["6", "1, 3, 4", /^✗ The count of 4-cent coins should be 0, but the solution has 1/],
      ["8", "1, 3, 4", /^✓/],
      ["6", "3, 4", /^✗ The solution found no way/],
      ["5", "3, 4", /^✓/],
    ])
      assert.match(await endingOf(page, { approach: "greedy", value, coins }), ending, `${value} from ${coins}`);
  });
}

test("table agrees with core on seeded coin sets", () => {
  const used = (change) => change && Object.entries(change).filter(([, count]) => count);
  for (const [amount, coins] of coinSets(2000))
    assert.deepEqual(
      used(byTable(amount, coins)),
      used(explainChange(amount, coins).change),
      `${amount} from ${coins}`,
    );
});

test("code is read with no runtime, which loads on request", async (t) => {
  const page = await kit.show(t, '<topple-solution puzzle="cycle" language="go"></topple-solution>');
  await page.getByText("func HasCycle").waitFor();
  await page.getByLabel("Language").selectOption("python");
  await page.getByText("def has_cycle").waitFor();
  assert.deepEqual(
    kit.site.requests.filter((path) => path.endsWith(".pack")),
    [],
  );
  await page.getByRole("button", { name: "Step through" }).click();
  await page.locator(".tag[data-name=head]").waitFor();
});

test("the reader's input is traced, refused in place, and undone", async (t) => {
  const page = await kit.show(t, '<topple-solution puzzle="change" value="87" step="3"></topple-solution>');
  await eventually(() => page.locator("[part=caption]").innerText(), /^Step 3 of/);
  const field = page.getByRole("textbox", { name: "Input" });
  await field.fill("coins = [2,5], amount = 11");
  await eventually(() => page.getByRole("textbox", { name: "Coins" }).inputValue(), "2, 5");
  await eventually(() => page.locator(".variables").innerText(), /cents\s+11/);
  await field.fill("1?");
  await page.locator("#message .bad").waitFor();
  assert.equal(await field.inputValue(), "1?");
  await page.getByRole("button", { name: "Undo" }).click();
  await eventually(() => field.inputValue(), "11");
  // As from a menu, or a phone's keyboard.
  await field.evaluate((area) =>
    area.dispatchEvent(new InputEvent("beforeinput", { inputType: "historyUndo", bubbles: true, cancelable: true })),
  );
  await eventually(() => field.inputValue(), "87");
});

test("practice offers them, and its draft stays as it was", async (t) => {
  const page = await kit.show(t, '<topple-practice puzzle="cycle"></topple-practice>');
  const code = `${source("set", "javascript")}// mine`;
  await page.locator("topple-practice").evaluate((element, code) => Object.assign(element, { code }).submit(), code);
  await page.getByText("See how else").waitFor();
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await page.getByRole("button", { name: "Worked solutions" }).click();
  await page.getByRole("button", { name: "Set of nodes" }).click();
  await page.locator("topple-solution .variables").waitFor();
  assert.deepEqual(await stored(), before);
  assert.equal(await page.locator("topple-practice").evaluate((element) => element.code), code);

  const field = page.getByRole("textbox", { name: "Input", exact: true });
  const toggle = () => page.getByRole("button", { name: "Worked solutions" }).click();
  await field.fill("[7, 8], pos = 0");
  for (const leave of [toggle, () => page.reload()]) {
    await leave();
    await toggle();
    await eventually(() => field.inputValue(), "[7, 8], pos = 0");
    await page.getByRole("button", { name: "Set of nodes", pressed: true }).waitFor();
  }
});
