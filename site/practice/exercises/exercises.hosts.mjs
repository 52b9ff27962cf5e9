// The worked solutions on every case, within each language's real time limit. This takes minutes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { judged, practice } from "../testing/sessions.mjs";

for (const { name, approaches } of Object.values(practice.EXERCISES)) {
  for (const [approach, { code }] of Object.entries(approaches)) {
    const kind = approach === "simulate" ? "too_slow" : undefined;
    for (const [language, text] of Object.entries(code)) {
      test(`${name}, ${approach}, ${language}: ${kind ?? "passes"}`, async () => {
        const { failure } = await judged(language, name, text);
        assert.equal(failure?.kind, kind, failure?.message);
      });
    }
  }
}
