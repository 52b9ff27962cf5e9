// What the site costs: frames, Submit and loading.
import type { Page } from "playwright-core";
import { duration, median, quantile, randomRow, type Table } from "./measure.js";
import { withSite } from "./rig.js";
import * as rivals from "./rivals.js";

const VIEWPORT = { width: 1280, height: 900 };
/** Frames come 16.7 ms apart, give or take. One that is late comes after 33 ms. */
const ON_TIME = 25;
const ms = (milliseconds: number): string => duration(milliseconds * 1000);

/** Moves the slider on every frame, and gives the gaps between frames and the script's time in each. */
async function scrub(figure: Element): Promise<{ gaps: number[]; work: number[] }> {
  const slider = figure.shadowRoot?.querySelector("[type=range]") as HTMLInputElement;
  const [gaps, work]: number[][] = [[], []];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 300; frame++) {
    const start = performance.now();
    slider.valueAsNumber = (frame * Math.ceil(Number(slider.max) / 100)) % Number(slider.max);
    slider.dispatchEvent(new Event("input"));
    await (figure as Element & { updateComplete: unknown }).updateComplete;
    work.push(performance.now() - start);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return { gaps, work };
}

export const frames = (): Promise<Table> =>
  withSite(async (browser, url) => {
    const table = [["Scrubbing", "Zoom", "Frames on time", "Script time, 95th percentile"]];
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(url);
    const figure = page.locator("topple-dominoes");
    for (const [length, density] of [
      [100_000, 0.1],
      [100_000, 0.001],
      [1_000_000, 0.1],
    ]) {
      await figure.evaluate(
        (element, value) => Topple.init().then(() => void Object.assign(element, { autoplay: false, value })),
        randomRow(length, density),
      );
      for (const [zoom, presses] of [
        ["whole row", 0],
        ["smallest tiles", Math.ceil(Math.log2(length / 145))],
      ] as const) {
        for (let i = 0; i < presses; i++) await figure.getByRole("slider", { name: "Dominoes" }).press("+");
        const { gaps, work } = await figure.evaluate(scrub);
        const onTime = (100 * gaps.filter((gap) => gap < ON_TIME).length) / gaps.length;
        table.push([
          `${length.toLocaleString("en-US")} dominoes, 1 in ${(1 / density).toLocaleString("en-US")} pushed`,
          zoom,
          `${onTime.toFixed(1)}%`,
          ms(quantile(work, 0.95)),
        ]);
      }
      await figure.getByRole("button", { name: "Show all" }).click();
    }
    return table;
  });

const SOLUTIONS = {
  dominoes: String(rivals.splitAndJoin),
  tictactoe: `const WINS = [7, 56, 448, 73, 146, 292, 273, 84];\n${rivals.isValidTicTacToe}`,
  change: String(rivals.calculateChange),
  cycle: String(rivals.hasCycle),
};

/** Milliseconds from the click to the verdict. */
function submitAndWait(button: HTMLElement): Promise<number> {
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

export const judge = (): Promise<Table> =>
  withSite(async (browser, url) => {
    const table = [["Submit of a right solution", "From click to verdict"]];
    for (const [puzzle, code] of Object.entries(SOLUTIONS)) {
      const runs: number[] = [];
      for (let i = 0; i < 3; i++) {
        const page = await browser.newPage({ viewport: VIEWPORT });
        await page.goto(url);
        const practice = page.locator(`#${puzzle} topple-practice`);
        await practice.scrollIntoViewIfNeeded();
        await practice.locator(".cm-content").fill(code);
        await page.evaluate(() => Topple.init());
        runs.push(await practice.getByRole("button", { name: "Submit" }).evaluate(submitAndWait));
        await page.close();
      }
      table.push([puzzle, ms(median(runs))]);
    }
    return table;
  });

async function visit(page: Page, url: string): Promise<string[]> {
  await page.goto("about:blank");
  await page.goto(url);
  const marks = await page.waitForFunction(() => {
    const found = ["first-contentful-paint", "answer"].flatMap(
      (name) => performance.getEntriesByName(name)[0]?.startTime ?? [],
    );
    return found.length === 2 && found;
  });
  return ((await marks.jsonValue()) as number[]).map(ms);
}

export const load = (): Promise<Table> =>
  withSite(async (browser, url) => {
    const table = [["The site", "First paint", "First answer"]];
    for (const [megabits, latency] of [
      [1.6, 150],
      [9, 60],
    ]) {
      const page = await browser.newPage({ viewport: VIEWPORT });
      await page.addInitScript(() => addEventListener("topple-result", () => performance.mark("answer")));
      const throughput = (megabits * 1e6) / 8;
      const network = await page.context().newCDPSession(page);
      await network.send("Network.enable");
      await network.send("Network.emulateNetworkConditions", {
        offline: false,
        latency,
        downloadThroughput: throughput,
        uploadThroughput: throughput,
      });
      for (const cache of ["cold", "cached"]) {
        table.push([`${megabits} Mbit/s, ${latency} ms round trip, ${cache}`, ...(await visit(page, url))]);
        await page.waitForLoadState("networkidle");
      }
      await page.close();
    }
    return table;
  });
