// The page remembers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { some } from "../../wasm/js/testing/thorough.mjs";
import { eventually, useBrowser } from "../dev/testing/browser.mjs";
import { CLIPBOARD, figureIn, lightness, paste, STILL, valuesOn } from "../dev/testing/figures.mjs";

const kit = useBrowser();

test("edits to two figures outlast a header link and an instant reload, and a second tab has its own", async (t) => {
  const page = await kit.open(t, "", STILL);
  await (await figureIn(page, "dominoes")).field.fill("R..");
  await page.getByRole("link", { name: "Cycle", exact: true }).click();
  const other = await page.context().newPage();
  await other.goto(kit.site.url);
  await (await figureIn(other, "change")).field.fill("7");
  await (await figureIn(page, "change")).field.fill("41 (");
  await Promise.all([page.reload(), other.reload()]);
  assert.deepEqual(await valuesOn(page, "dominoes", "change"), ["R..", "41 ("]);
  assert.deepEqual(await valuesOn(other, "dominoes", "change"), [".L.R.........L", "7"]);
});

for (const length of some([250_000, 6_000_000])) {
  test(`a row of ${length} outlasts a reload`, async (t) => {
    const page = await kit.open(t, "", { ...STILL, ...CLIPBOARD });
    await paste(page, (await figureIn(page, "dominoes")).field, "R".padEnd(length, "."));
    // One that is too large for sessionStorage is there once its ticket is.
    if (length > 5e6) await eventually(() => page.evaluate(() => Object.values(sessionStorage).join()), /#\d/);
    await page.reload();
    await eventually(() => page.evaluate(() => document.querySelector("topple-dominoes").value.length), length);
  });
}

test("the step is in a copied link, and outlasts a reload", async (t) => {
  const page = await kit.open(t, "#puzzle=dominoes&value=R....", { ...STILL, ...CLIPBOARD });
  const figure = await figureIn(page, "dominoes");
  await figure.press("Step back");
  await figure.press("Copy link");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), /#puzzle=dominoes&value=R....&step=3$/);
  await page.reload();
  assert.equal(await (await figureIn(page, "dominoes")).caption(), "Second 3 of 4: RRRR.");
});

test("the theme outlasts a reload, and its switch works after the system's theme changes", async (t) => {
  const page = await kit.open(t, "");
  const theme = page.getByRole("button", { name: "Dark theme" });
  const shade = async () => [
    await lightness(page.locator("topple-dominoes")),
    await theme.getAttribute("aria-pressed"),
  ];
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(shade, ["dark", "true"]);
  await theme.click();
  await eventually(shade, ["light", "false"]);
  await page.reload();
  await eventually(shade, ["light", "false"]);
});
