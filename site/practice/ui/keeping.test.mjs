// A reader's work stays where they left it, and so does their place.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, pageOf, useBrowser } from "../../dev/testing/browser.mjs";
import { press, retype } from "../../dev/testing/figures.mjs";
import { assertSeen } from "../../dev/testing/sight.mjs";

const kit = useBrowser();

const stateOf = (root) =>
  root.evaluate(({ language, code, versions }) => ({ language, code, texts: versions.map((each) => each.code) }));

test("a choice of language elsewhere hides no draft", async (t) => {
  const tag = (puzzle) => `<topple-practice puzzle="${puzzle}" languages="javascript typescript go"></topple-practice>`;
  const page = await kit.show(t, tag("change") + tag("cycle"));
  const [first, second] = await page.locator("topple-practice").all();
  await page.evaluate(() => localStorage.setItem("topple:draft:v1:change/typescript", "// mine"));
  await second.scrollIntoViewIfNeeded();
  await second.getByLabel("Language").selectOption("go");
  await page.reload();
  await first.scrollIntoViewIfNeeded();
  await eventually(() => stateOf(first), { language: "typescript", code: "// mine", texts: ["// mine"] });
});

test("each homework has its own draft, which starts as the shared one and outlasts a correction", async (t) => {
  const page = await kit.show(t, "");
  const visit = async (path, task) => {
    const body = `<topple-practice puzzle="change"><p slot="task">${task}</p></topple-practice>`;
    kit.site.routes[path] = pageOf(body, '<script src="topple.js"></script>');
    await page.goto(kit.site.url + path);
    await page.locator(".cm-content").waitFor();
    return stateOf(page.locator("topple-practice"));
  };
  await page.evaluate(() => localStorage.setItem("topple:draft:v1:change", "// shared"));
  const shared = { language: "javascript", code: "// shared", texts: ["// shared"] };
  assert.deepEqual(await visit("1.html", "Week 1: pay an amuont with few coins."), shared);
  await retype(page.locator(".cm-content"), "// week 1");
  assert.deepEqual(await visit("2.html", "Week 2: pay an amuont with few coins."), shared);
  const own = { language: "javascript", code: "// week 1", texts: ["// week 1", "// shared"] };
  assert.deepEqual(await visit("moved.html", "Week 1: pay an amuont with few coins."), own);
  assert.deepEqual(await visit("1.html", "Week 1: pay an amount with few coins."), own);
});

test("a tab says that its draft has changed in another, and loads that as an edit", async (t) => {
  const first = await kit.show(t, '<topple-practice puzzle="change"></topple-practice>');
  await retype(first.locator(".cm-content"), "// first");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await retype(second.locator(".cm-content"), "// second");
  await first.bringToFront();
  await assertSeen(first.getByText("has changed in another tab"));
  await press(first, "Load the newer text");
  assert.deepEqual(
    [await first.locator(".cm-content").innerText(), await first.getByRole("alert").count()],
    ["// second", 0],
  );
  await press(first, "Undo");
  assert.equal(await first.locator(".cm-content").innerText(), "// first");
});

test("Save writes the code, and Open reads a file in its own language, as an edit", async (t) => {
  const page = await kit.show(t, '<topple-practice puzzle="change"></topple-practice>');
  const root = page.locator("topple-practice");
  await retype(page.locator(".cm-content"), "// é");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["change.js", "// é"]);
  const open = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
    await chooser.setFiles({ name, buffer, mimeType: "text/plain" });
  };
  await open("a.ts", Buffer.from("\ufeff// ü\r\n", "utf16le"));
  await eventually(() => stateOf(root), { language: "typescript", code: "// ü\n", texts: ["// ü\n"] });
  for (const [name, text, message] of [
    ["a.py", "pass", "in Python, which is not on offer"],
    ["a.pdf", "%PDF\0", "not text"],
  ]) {
    await open(name, Buffer.from(text));
    await assertSeen(page.getByText(message));
  }
  assert.equal((await stateOf(root)).code, "// ü\n");
});

test("a bad own input is named, and is not used once it is folded", async (t) => {
  const page = await kit.show(t, '<topple-practice puzzle="change"></topple-practice>');
  await press(page, "Own input");
  await page.getByRole("textbox", { name: /own input/ }).fill("coins = [2], amount = 4");
  await press(page, "Run");
  await page.getByText("Your own input cannot be used. The text names other coins").waitFor();
  for (const name of ["Own input", "Run"]) await press(page, name);
  await page.getByText("of 3 right").waitFor();
});

test("an author's statement keeps the drawn samples and its language, and the starter names the function", async (t) => {
  const page = await kit.show(
    t,
    `<topple-practice lang="fr" puzzle="change" max-size="4"><p slot="task">Payez.</p><data slot="sample" value="3"></data>
      <script slot="starter" type="text/plain">const payer = (c) => ({ 1: c });</script></topple-practice>`,
  );
  await page.getByRole("img", { name: /3 of 1/ }).waitFor();
  await page.getByRole("textbox", { name: "Your payer" }).waitFor();
  const { judged, notes } = await page.locator("topple-practice").evaluate((element) => element.submit());
  assert.deepEqual([judged, notes, await page.locator("ol:empty").count()], ["payer", undefined, 0]);
  const isIn = (selector, language) =>
    page.locator(selector).evaluate((element, tag) => element.matches(`:lang(${tag})`), language);
  assert.deepEqual([await isIn("[slot=task]:not(slot)", "fr"), await isIn("[part=actions]", "en")], [true, true]);
});

test("Next puzzle takes the focus along", async (t) => {
  const page = await kit.open(t, "#puzzle=change&tab=practise");
  const code = readFileSync("site/practice/exercises/change/greedy/greedy.js", "utf8");
  await page
    .locator("topple-practice:visible")
    .evaluate((element, code) => Object.assign(element, { code }).submit(), code);
  await page.getByRole("link", { name: /^Follow-up/ }).press("Enter");
  await assertSeen(page.locator("#change-follow-up-tab:focus"));
});
