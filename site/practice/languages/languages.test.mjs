// Each language, in a real browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually, useBrowser } from "../../dev/testing/browser.mjs";
import { PASTED } from "./testing/pasted.mjs";

const kit = useBrowser();

async function show(t, attributes, options) {
  const page = await kit.show(t, `<topple-practice ${attributes}></topple-practice>`, options);
  const root = page.locator("topple-practice");
  const submit = (code, settings) =>
    root.evaluate((element, [code, settings]) => Object.assign(element, settings, { code }).submit(), [code, settings]);
  return { page, root, submit, text: (selector) => page.locator(selector).first().innerText() };
}

/** Code in each language for `change`, which does not compile, throws on line 2, loops, recurses, floods, or keeps state. */
const TROUBLE = {
  javascript: {
    broken: ["function f(c) {\n  return c +;\n}", /SyntaxError: Unexpected token \(line 2\)/],
    throws: ["function f(c) {\n  return c.a.b;\n}", /TypeError.*\(line 2\)/],
    loops: "function f(c) { for (;;) console.log(c); }",
    recurses: "function f(c) { return f(c) + 1; }",
    keeps: "let n = 0;\nfunction f(c) { console.log('at', c); n += c; return { 1: n }; }",
  },
  typescript: {
    broken: ["function f(c: number) {\n  let a: = 1;\n}", /SyntaxError.*\(line 2\)/],
    throws: ["type A = any; function f(c: A) {\n  return c.a.b;\n}", /TypeError.*\(line 2\)/],
    loops: "function f(c: number) { for (;;) console.log(c); }",
    recurses: "function f(c: number): number { return f(c) + 1; }",
    keeps: "let n: number = 0;\nfunction f(c: number) { console.log('at', c); n += c; return { 1: n }; }",
  },
  python: {
    broken: ["def f(c):\nreturn c", /IndentationError: expected an indented block.*\(line 2\)/],
    throws: ["def f(c):\n    return 1 / c", /ZeroDivisionError.*\(line 2\)/],
    loops: "def f(c):\n    while True: print(c)",
    recurses: "def f(c):\n    return f(c) + 1",
    keeps: "n = [0]\ndef f(c):\n    print('at', c)\n    n[0] += c\n    return {1: n[0]}",
  },
  go: {
    broken: ["func f(c int) int {\n\tunused := 1\n\treturn c\n}", /declared and not used: unused \(line 2\)/],
    throws: ["func f(c int) int {\n\treturn 1 / c\n}", /panic: runtime error: integer divide by zero \(line 2\)/],
    loops: "func f(c int) int { for { fmt.Println(c) } }",
    recurses: "func f(c int) int { return f(c) + 1 }",
    keeps: 'var n int\nfunc f(c int) map[int]int { fmt.Println("at", c); n += c; return map[int]int{1: n} }',
  },
};

for (const [language, puzzles] of Object.entries(PASTED)) {
  test(`${language}: two right styles pass, and two wrong ones and the starter fail on their smallest input`, async (t) => {
    const { root, submit } = await show(t, `language="${language}"`);
    for (const [puzzle, solutions] of Object.entries(puzzles)) {
      const starter = await root.evaluate((element, puzzle) => Object.assign(element, { puzzle }).submit(), puzzle);
      assert.equal(starter.failure.kind, "wrong_answer", starter.failure.message);
      for (const solution of solutions) {
        const { failure } = await submit(solution.code ?? solution);
        assert.deepEqual(
          [failure?.input, failure?.kind],
          [solution.input, solution.kind],
          `${solution.code ?? solution}\n${failure?.message}`,
        );
      }
    }
  });

  test(`${language}: errors are on their line, trouble leaves the next try working, and state is named`, async (t) => {
    const { page, submit, text } = await show(t, `puzzle="change" language="${language}" max-size="100"`);
    const { broken, throws, loops, recurses, keeps } = TROUBLE[language];
    for (const [[code, message], kind, input] of [
      [broken, "does_not_compile", null],
      [throws, "threw", "0"],
    ]) {
      const { failure } = await submit(code);
      assert.deepEqual([failure.kind, failure.input], [kind, input], failure.message);
      assert.match(failure.message, message);
      assert.ok(code.split("\n")[1].includes((await text(".cm-lintRange")).trim()));
    }
    assert.equal((await submit(loops)).failure.kind, "too_slow");
    assert.match(await text("pre"), /^(0\n){100}… the rest is cut\.$/);
    assert.match((await submit(recurses)).failure.message, /ran out of stack/);
    const { failure } = await submit(keeps);
    assert.match(failure.message, /state left over/);
    assert.equal(await text("pre"), `at ${failure.input}`);
    assert.deepEqual(await submit(puzzles.change[0]), { passed: true, cases: 101, failure: null });
    await page.getByText("Passed all 101 cases").waitFor();
  });
}

const REACHES = {
  typescript: (
    url,
  ) => `const names: string[] = ["document", "localStorage", "parent", "Topple"].filter((name) => name in self);
    let sent = true; try { const r = new XMLHttpRequest(); r.open("GET", "${url}", false); r.send() } catch { sent = false }
    fetch("${url}").catch(() => {}); console.log(origin, names.length, sent); function f(c: number) {}`,
  python: (url) => `import js
names = [name for name in ["document", "localStorage", "parent", "Topple"] if hasattr(js, name)]
def works(act):
    try: act(); return True
    except Exception: return False
r = js.XMLHttpRequest.new()
sent = works(lambda: (r.open("GET", "${url}", False), r.send())) or works(lambda: js.indexedDB.open("x"))
js.fetch("${url}").catch(lambda _: None)
print(js.origin, len(names), str(sent).lower())
def calculate_change(c): pass`,
};

for (const [language, reach] of Object.entries(REACHES)) {
  test(`${language} reaches neither the page, its storage, nor its server`, async (t) => {
    const { page, root, text } = await show(t, `puzzle="change" language="${language}"`, {
      allow: /Content Security Policy/,
    });
    await root.evaluate((element, code) => Object.assign(element, { code }), reach(`${kit.site.url}reached`));
    await page.getByRole("button", { name: "Run" }).click();
    await page.getByText("0 of 3 right").waitFor({ timeout: 90_000 });
    assert.deepEqual(
      [await text("pre"), kit.site.requests.filter((path) => path.includes("reached"))],
      ["null 0 false", []],
    );
  });
}

test("go has no package that reaches out", async (t) => {
  const { submit } = await show(t, 'puzzle="change" language="go"');
  for (const [path, use] of [
    ["net/http", `http.Get("${kit.site.url}reached")`],
    ["syscall/js", `js.Global().Call("fetch", "${kit.site.url}reached")`],
    ["unsafe", "_ = unsafe.Pointer(nil)"],
  ]) {
    const { failure } = await submit(`import "${path}"\nfunc f(c int) int { ${use}; return c }`);
    assert.match(failure.message, new RegExp(`package ${path} is not available.*line 1`));
  }
  assert.ok(!kit.site.requests.some((path) => path.includes("reached")));
});

test("a runtime loads only when chosen, each language has its draft, and a missing file is named", async (t) => {
  kit.site.routes["topple.go.pack"] = { status: 404, body: "" };
  const { page, root } = await show(t, 'puzzle="change" languages="javascript go"', { allow: /404/ });
  await page.locator(".cm-content").fill("// mine");
  assert.ok(!kit.site.requests.some((path) => path.endsWith(".pack")));
  await page.getByLabel("Language").selectOption("go");
  assert.match(await page.getByRole("alert").innerText(), /Copy topple.go.pack/);
  delete kit.site.routes["topple.go.pack"];
  await page.getByRole("button", { name: "Try again" }).click();
  await eventually(() => page.getByRole("alert").count(), 0);
  await page.locator(".cm-content").fill("// in Go");
  await page.reload();
  assert.deepEqual(await root.evaluate(({ language, code }) => [language, code]), ["go", "// in Go"]);
  assert.equal(await page.evaluate(() => localStorage.getItem("topple:draft:v1:change")), "// mine");
});

test("from disk, the site offers the languages that can load, and says why not the others", async (t) => {
  const page = await kit.open(t, pathToFileURL(resolve("dist/index.html")).href);
  const practice = page.locator("topple-practice").first();
  await page.locator("#dominoes-practise-tab").click();
  await practice.getByText("Python and Go cannot load").waitFor();
  assert.deepEqual(await practice.locator("option:enabled").allInnerTexts(), ["JavaScript", "TypeScript"]);
});

test("the notices cover the runtimes", () => {
  const lines = readFileSync("dist/NOTICES.txt", "utf8").split("\n");
  for (const name of ["sucrase", "Pyodide", "github.com/goplus/ixgo", "golang.org/x/tools"])
    assert.ok(lines.includes(name), name);
});
