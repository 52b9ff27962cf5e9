// What every test runner must be able to do, with its own `test` and `expect`.
module.exports = ({ test, expect }, topple, { judge }) => {
  test("the functions answer and refuse", () => {
    expect(topple.pushDominoes("R...L")).toBe("RR.LL");
    expect(topple.calculateChange(6, new Set([1, 3, 4]))).toStrictEqual({ 4: 0, 3: 2, 1: 0 });
    expect(topple.explainDominoes("R.").fallsAt).toStrictEqual(Int32Array.of(0, 1));
    expect(() => topple.pushDominoes("?")).toThrow(topple.ToppleError);
  });

  test("the judge passes a Map and an object, and names what was thrown", () => {
    const options = { timeLimit: 60_000 };
    expect(judge("change", (cents) => new Map(Object.entries(topple.calculateChange(cents))), options).failure).toBe(
      null,
    );
    expect(judge("change", topple.calculateChange, options).failure).toBe(null);
    expect(judge("cycle", (head) => head.next).failure.message).toMatch(/threw TypeError/);
  }, 60_000);

  if (typeof document === "undefined") return;
  test("every element mounts", async () => {
    const tags = ["dominoes", "tictactoe", "change", "cycle", "practice"].map(
      (name) => `<topple-${name}></topple-${name}>`,
    );
    document.body.innerHTML = tags.join("");
    const [dominoes, ...others] = document.body.children;
    dominoes.value = "R.";
    const editor = () =>
      others.at(-1).shadowRoot.querySelector("topple-workbench")?.shadowRoot.querySelector(".cm-content");
    while (!editor()) await new Promise((resolve) => setTimeout(resolve, 10));
    expect(dominoes.shadowRoot.querySelector("[part=answer]").textContent).toBe("RR");
    expect(others.slice(0, 3).every(({ result }) => result)).toBe(true);
    document.body.replaceChildren();
  }, 60_000);
};
