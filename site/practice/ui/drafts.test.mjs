// A draft is never overwritten unseen.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { practice } from "../testing/sessions.mjs";

const open = (id = "change") => new practice.Draft(id, "// starter");

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
});

function twoTabs() {
  const older = open();
  older.save("// from A");
  open().save("// from B");
  return older;
}

test("an older tab's keys leave the newer draft alone, and both can be had after a reload", () => {
  assert.equal(twoTabs().save("// from A!"), "conflict");
  assert.deepEqual([open().text, open().aside], ["// from B", ["// from A!"]]);
});

test("choosing either version sets the other aside", () => {
  for (const [chosen, other] of [
    ["// from B", "// from A"],
    ["// from A", "// from B"],
  ]) {
    twoTabs().choose(chosen, "// from A");
    assert.deepEqual([open().text, open().aside], [chosen, [other]]);
    open().discard(other);
    assert.deepEqual(open().aside, []);
  }
});

test("a name gives an exercise a draft of its own, and the starter is not stored", () => {
  open().save("// first");
  open("change:second").save("// second");
  assert.deepEqual([open().text, open("change:second").text], ["// first", "// second"]);
  open().save("// starter");
  assert.equal(localStorage.getItem("topple:draft:v1:change"), null);
});
