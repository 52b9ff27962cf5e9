// Ways to use a figure as a person would.
import assert from "node:assert/strict";
import axe from "axe-core";
import { eventually } from "./browser.mjs";

/** Scrolls to a figure, waits for its first answer or error, and returns handles on it. */
export async function figureIn(page, puzzle) {
  const root = page.locator(`topple-${puzzle}:not(topple-workbench *)`).first();
  await root.scrollIntoViewIfNeeded();
  await eventually(() => root.evaluate((element) => Boolean(element.result ?? element.error)), true);
  const text = (part) => async () => (await root.locator(`[part=${part}]`).innerText()).replace(/\s+/g, " ").trim();
  return {
    root,
    field: root.getByRole("textbox").first(),
    answer: text("answer"),
    caption: text("caption"),
    error: text("error"),
    press: (name) => root.getByRole("button", { name, exact: true }).click(),
    get: (property) => root.evaluate((element, name) => element[name], property),
    set: (properties) => root.evaluate((element, values) => void Object.assign(element, values), properties),
  };
}

/** How light a figure is: the red channel of its card. */
export const lightness = (root) =>
  root
    .locator("[part=card]")
    .first()
    .evaluate((card) => (Number(getComputedStyle(card).backgroundColor.match(/\d+/)[0]) > 128 ? "light" : "dark"));

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`),
    [],
  );
}
