// Playwright cannot drive a stock Firefox, so the page tests itself and reports to the server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pageOf, serve } from "../testing/browser.mjs";
import { ALL_RIGHT } from "../testing/oracle.mjs";
import { scratch } from "../testing/project.mjs";

async function inPage() {
  const until = async (read) => {
    while (!read()) await new Promise((resolve) => setTimeout(resolve, 50));
    return read();
  };
  const figure = document.querySelector("topple-dominoes");
  const part = (selector) => figure.shadowRoot.querySelector(selector);
  await until(() => figure.result);
  part("textarea").value = "r…l";
  part("textarea").dispatchEvent(new Event("input"));
  part('[aria-label="Step back"]').click();
  await figure.updateComplete;
  const canvas = part("canvas");
  const colours = new Set(
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
  );

  const bench = await until(
    () => document.querySelector("topple-practice").shadowRoot.querySelector("topple-workbench")?.shadowRoot,
  );
  (await until(() => bench.querySelector("button"))).click();
  return {
    functions: (await import("./oracle.mjs")).compare(Topple),
    figure: [part(".caption code").textContent, figure.result.result, colours.size > 50],
    practice: (await until(() => bench.querySelector("#message .bad"))).textContent,
  };
}

const NO_NETWORK = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.forceResolve": "127.0.0.1",
  "datareporting.policy.dataSubmissionEnabled": false,
};

test("the four functions, a figure and practice work in Firefox", async (t) => {
  const site = await serve();
  t.after(site.close);
  site.routes["oracle.mjs"] = readFileSync("site/testing/oracle.mjs", "utf8");
  site.routes["test.html"] = pageOf(
    '<topple-dominoes></topple-dominoes><topple-practice puzzle="dominoes"></topple-practice>',
    `<script src="topple.js"></script><script type="module">
      fetch("/report/" + encodeURIComponent(JSON.stringify(await (${inPage})().catch(String))))
    </script>`,
  );
  const profile = scratch(t);
  const preferences = Object.entries(NO_NETWORK).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), preferences.join(""));
  const flags = ["--headless", "--no-remote", "--profile", profile];
  const firefox = spawn(process.env.FIREFOX, [...flags, `${site.url}test.html`], {
    stdio: "ignore",
    env: { ...process.env, HOME: profile },
  });
  const closed = once(firefox, "close");
  const report = () => site.requests.find((path) => path.startsWith("/report/"));
  for (let waited = 0; !report() && waited < 180; waited++) await sleep(1000);
  firefox.kill();
  await closed;
  assert.ok(report(), "Firefox sent no report");
  assert.deepEqual(JSON.parse(decodeURIComponent(report().slice("/report/".length))), {
    functions: ALL_RIGHT,
    figure: ["R...L", "RR.LL", true],
    practice: "✗ 1 of 3 right",
  });
});
