// A draft is never overwritten unseen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useBrowser } from "../../dev/testing/browser.mjs";
import { PHONE } from "../../dev/testing/figures.mjs";

const kit = useBrowser();
const TAG = '<topple-practice puzzle="change"></topple-practice>';

const handlesOn = (place) => ({
  editor: place.locator(".cm-content"),
  code: () => place.locator(".cm-content").innerText(),
  press: (name) => place.getByRole("button", { name }).click(),
});

async function twoTabs(t) {
  const first = await kit.show(t, TAG);
  await handlesOn(first).editor.fill("// from A");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await handlesOn(second).editor.fill("// from B");
  return [first, second].map((page) => ({ page, ...handlesOn(page) }));
}

test("an older tab's keys and Reset leave the newer draft alone, and both can be had after a reload", async (t) => {
  const [a, b] = await twoTabs(t);
  await a.page.getByText("changed in another tab").waitFor();
  await a.editor.press("End");
  await a.editor.press("!");
  await a.press("Reset");
  await b.page.reload();
  assert.equal(await b.code(), "// from B");
  await b.press("Bring it back");
  assert.equal(await b.code(), "// from A!");
  await b.press("Bring it back");
  assert.equal(await b.code(), "// from B");
});

for (const [choice, kept, other] of [
  ["Open the other version", "// from B", "// from A"],
  ["Keep this version", "// from A", "// from B"],
]) {
  test(`"${choice}" sets the other aside`, async (t) => {
    const [a] = await twoTabs(t);
    await a.press(choice);
    await a.page.reload();
    assert.equal(await a.code(), kept);
    await a.press("Bring it back");
    assert.equal(await a.code(), other);
    await a.press("Discard it");
    await eventually(() => a.page.getByRole("alert").count(), 0);
  });
}

test("two exercises of one puzzle do not overwrite each other, and a name gives each its own draft", async (t) => {
  const page = await kit.show(t, TAG + TAG + TAG.replace(">", ' name="second">'), {
    viewport: { width: 1000, height: 2000 },
  });
  const all = [0, 1, 2].map((i) => handlesOn(page.locator("topple-practice").nth(i)));
  for (const [i, { editor }] of all.entries()) await editor.fill(`// ${i}`);
  await page.reload();
  assert.deepEqual(await Promise.all(all.map(({ code }) => code())), ["// 0", "// 0", "// 2"]);
  await all[1].press("Bring it back");
  assert.equal(await all[1].code(), "// 1");
});

test("Reset is undone by a finger, by Ctrl+Z, and after a reload", async (t) => {
  const page = await kit.show(t, TAG, PHONE);
  const { editor, code } = handlesOn(page);
  const tap = (name) => page.getByRole("button", { name }).tap();
  await editor.fill("// mine");
  for (const undo of [
    () => tap("Undo"),
    () => page.keyboard.press("Control+z"),
    () => page.reload().then(() => tap("Bring it back")),
  ]) {
    await tap("Reset");
    assert.match(await code(), /function calculateChange/);
    await undo();
    assert.deepEqual([await code(), await page.getByRole("alert").count()], ["// mine", 0]);
  }
});

test("one's own input outlasts a reload", async (t) => {
  const page = await kit.show(t, TAG);
  await page.getByRole("textbox", { name: /own input/ }).fill("$4");
  await page.reload();
  await eventually(() => page.getByRole("textbox", { name: /own input/ }).inputValue(), "$4");
});
