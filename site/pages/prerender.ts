// Runs during the build, so that each of the site's figures has its picture and its answer before the wasm arrives.
import { PUZZLES } from "../../wasm/js/puzzles.js";
import { DEPICTIONS } from "../elements/depictions.js";
import { svgFile } from "../elements/shared/svg-file.js";
import { paletteOf } from "../elements/themes.js";

/** Gives each figure of a page a poster in either theme, and the run that Go works out for its example. */
export function prerender(page: string): string {
  const palette = paletteOf((light, dark) => `light-dark(${light},${dark})`);
  return PUZZLES.reduce((html, puzzle) => {
    const depiction = DEPICTIONS[puzzle];
    const run = depiction.solve(depiction.example);
    const poster = svgFile(depiction, { run, step: run.last, concealed: false }, palette).replace(
      "<svg",
      '<svg slot="poster"',
    );
    const json = JSON.stringify(run, (_, value) => (value instanceof Int32Array ? { int32: [...value] } : value));
    const example = `<script type="application/json" data-example>${json.replaceAll("<", "\\u003c")}</script>`;
    return html.replace(`</topple-${puzzle}>`, (end) => poster + example + end);
  }, page);
}
