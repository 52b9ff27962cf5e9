// The npm package and the Go module, used from outside the checkout.
import assert from "node:assert/strict";
import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { eventually, serve, useBrowser } from "../testing/browser.mjs";
import { figureIn } from "../testing/figures.mjs";
import { run } from "../testing/process.mjs";
import { install, pack, scratch, tool } from "../testing/project.mjs";

const kit = useBrowser();

/** A repository of the files as they are now, so that uncommitted work is tested too. */
async function repository(cwd) {
  const files = (await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])).split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(cwd, file));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    [...identity, "commit", "-qm", "Snapshot"],
  ])
    await run("git", args, { cwd });
  return `git+file://${cwd}`;
}

for (const [origin, source] of [
  ["a tarball", async (t) => (await pack(scratch(t))).tarball],
  ["a git URL", (t) => repository(scratch(t))],
]) {
  test(`installed from ${origin}, it answers in Node, Vite and webpack`, async (t) => {
    const cwd = scratch(t, "bundler");
    await install(cwd, await source(t));
    const use = 'console.log(topple.pushDominoes("R."), judge("cycle", topple.hasCycle).passed)';
    const programs = {
      module: `import * as topple from "topple-wasm"; import { judge } from "topple-wasm/judge"; import "topple-wasm/elements"; ${use}`,
      commonjs: `const topple = require("topple-wasm"), { judge } = require("topple-wasm/judge"); require("topple-wasm/elements"); ${use}`,
    };
    for (const [type, program] of Object.entries(programs)) {
      assert.equal(await run(process.execPath, [`--input-type=${type}`, "-e", program], { cwd }), "RR true\n");
    }

    await tool(cwd, "vite", ["build", "--base", "./", "--outDir", "vite"]);
    await tool(cwd, "webpack", [
      "./main.js",
      "--mode",
      "production",
      "--output-path",
      "webpack",
      "--output-public-path",
      "./",
    ]);
    copyFileSync(join(cwd, "index.html"), join(cwd, "webpack/index.html"));
    for (const bundler of ["vite", "webpack"]) {
      const site = await serve(join(cwd, bundler));
      t.after(site.close);
      const page = await kit.open(t, site.url);
      await eventually(() => page.locator("#change").innerText(), '{"1":2,"5":0,"10":1,"25":3}');
      assert.equal(await (await figureIn(page, "dominoes")).answer(), "RR.LL");
      await page.getByRole("button", { name: "Run" }).click();
      await page.getByText("1 of 3 right").waitFor();
      assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
    }
  });
}

test("the package is lean, passes publint and Are the Types Wrong, and its types check a user's code", async (t) => {
  const cwd = scratch(t);
  const { tarball, files } = await pack(cwd);
  assert.deepEqual(
    files.filter((file) => /\.(br|gz|go)$|test|index\.html|site\.(js|css)/.test(file)),
    [],
  );
  await tool(".", "publint", ["--strict", tarball]);
  await tool(".", "attw", [tarball]);

  writeFileSync(join(cwd, "package.json"), "{}");
  await install(cwd, tarball);
  const notices = readFileSync(join(cwd, "node_modules/topple-wasm/dist/NOTICES.txt"), "utf8");
  for (const work of ["Go Authors", "safejs", "lit-html", "@codemirror/view", "acorn"])
    assert.ok(notices.includes(work), work);

  const program = `
    import { explainChange, hasCycle, makeList, pushDominoes, type ToppleError } from "topple-wasm";
    import { judge } from "topple-wasm/judge";
    import "topple-wasm/elements";
    import type {} from "topple-wasm/global";
    const count: number | null = explainChange("$1", [1, 3]).count;
    const looped: boolean = hasCycle(makeList([1]), { next: (node) => node.next });
    const passed: boolean = judge("dominoes", (row) => row.toUpperCase()).passed;
    const row: string = Topple.pushDominoes("R.");
    const seconds: number | undefined = document.querySelector("topple-dominoes")?.result?.seconds;
    document.addEventListener("topple-error", ({ detail }) => detail satisfies ToppleError);
    // @ts-expect-error
    pushDominoes(5);
    // @ts-expect-error
    document.createElement("topple-cycle").coins;`;
  for (const file of ["use.mts", "use.cts"]) writeFileSync(join(cwd, file), program);
  await run(resolve("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "node16", "use.mts", "use.cts"], {
    cwd,
  });
});

test("a separate Go module uses core", async (t) => {
  const cwd = scratch(t, "go");
  await run("go", ["mod", "edit", `-replace=topple=${resolve(".")}`], { cwd });
  assert.equal(await run("go", ["run", "."], { cwd }), "RR.LL\n");
});
