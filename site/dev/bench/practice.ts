// What practice costs in each language: the runtime's download, Submit, a second Run, and stepping.
import { readFileSync, statSync } from "node:fs";
import type { Browser } from "playwright-core";
import { PASTED } from "../../practice/engines/testing/pasted.mjs";
import { duration, median, quantile, type Table } from "./measure.js";
import { ON_TIME, scrub } from "./page.js";
import { withSite } from "./rig.js";

/** Milliseconds from the click to the verdict. */
function pressAndWait(button: HTMLElement): Promise<number> {
  const status = (button.getRootNode() as ShadowRoot).querySelector("#message") as Element;
  const start = performance.now();
  button.click();
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      if (status.querySelector(".good")) resolve(performance.now() - start);
      if (status.querySelector(".bad")) reject(new Error(status.textContent));
    }).observe(status, { childList: true, subtree: true });
  });
}

/** On a fresh page, the times of a Submit and of the second Run after it. */
async function visit(browser: Browser, url: string, language: string, puzzle: string): Promise<[number, number]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(url);
  const practice = page.locator(`#${puzzle} topple-practice`);
  await page.locator(`#${puzzle}-practise-tab`).click();
  await practice.getByLabel("Language").selectOption(language);
  await practice.locator(".cm-content").fill(PASTED[language][puzzle][0]);
  await page.evaluate(() => Topple.init());
  await practice.getByRole("progressbar").waitFor({ state: "hidden" });
  const press = (name: string): Promise<number> => practice.getByRole("button", { name }).evaluate(pressAndWait);
  const submit = await press("Submit");
  await press("Run");
  const run = await press("Run");
  await page.close();
  return [submit, run];
}

export const judge = (): Promise<Table> =>
  withSite(async (browser, url) => {
    const puzzles = Object.keys(PASTED.javascript);
    const table = [["Submit of a right solution", ...puzzles, "Slowest second Run", "Runtime"]];
    for (const language of Object.keys(PASTED)) {
      const [submits, runs]: number[][] = [[], []];
      for (const puzzle of puzzles) {
        const visits: [number, number][] = [];
        for (let i = 0; i < 3; i++) visits.push(await visit(browser, url, language, puzzle));
        submits.push(median(visits.map(([submit]) => submit)));
        runs.push(median(visits.map(([, run]) => run)));
      }
      const bytes = statSync(`dist/topple.${language}.pack`, { throwIfNoEntry: false })?.size;
      const times = [...submits, Math.max(...runs)].map((milliseconds) => duration(milliseconds * 1000));
      table.push([language, ...times, bytes ? `${(bytes / 1e6).toFixed(2)} MB` : "None"]);
    }
    return table;
  });

/** The milliseconds from the call to the frame after the first picture, and the number of steps. */
async function timeTrace(practice: HTMLElementTagNameMap["topple-practice"], input: string): Promise<[number, number]> {
  const start = performance.now();
  const { steps } = await practice.trace(input);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return [performance.now() - start, steps.length];
}

const TRACED = [
  ["dominoes", "sentinels", ".L.R...L".repeat(30)],
  ["change", "table", "64"],
  ["cycle", "set", `[${Array.from({ length: 335 }, (_, i) => i)}], pos = 100`],
];

export const stepping = (): Promise<Table> =>
  withSite(async (browser, url) => {
    const table = [["JavaScript", "Steps", "Ready in", "Frames on time", "Script time, 95th percentile"]];
    for (const [puzzle, approach, input] of TRACED) {
      const [times, gaps, work]: number[][] = [[], [], []];
      let steps = 0;
      for (let i = 0; i < 5; i++) {
        const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
        await page.goto(url);
        await page.locator(`#${puzzle}-practise-tab`).click();
        const practice = page.locator(`#${puzzle} topple-practice`);
        await practice
          .locator(".cm-content")
          .fill(readFileSync(`site/practice/exercises/${puzzle}/${approach}/${approach}.js`, "utf8"));
        await practice.scrollIntoViewIfNeeded();
        await page.evaluate(() => Topple.init());
        [times[i], steps] = await practice.evaluate(timeTrace, input);
        if (!i) {
          const frames = await practice.locator("topple-stepper").evaluate(scrub);
          gaps.push(...frames.gaps);
          work.push(...frames.work);
        }
        await page.close();
      }
      const onTime = (100 * gaps.filter((gap) => gap < ON_TIME).length) / gaps.length;
      const [ready, script] = [median(times), quantile(work, 0.95)].map((milliseconds) =>
        duration(milliseconds * 1000),
      );
      table.push([`\`${approach}\``, steps.toLocaleString("en-US"), ready, `${onTime.toFixed(1)}%`, script]);
    }
    return table;
  });
