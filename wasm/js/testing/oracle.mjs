// Brute force that shares nothing with core. It runs in Node and in a page.

export const seeded = (seed) => (n) => {
  seed = (seed * 48271) % 2147483647;
  return seed % n;
};

export function simulate(row) {
  for (;;) {
    const next = row.replace(/R\.L|R\.|\.L/g, (tip) => (tip === "R." ? "RR" : tip === ".L" ? "LL" : tip));
    if (next === row) return row;
    row = next;
  }
}

function reachableBoards() {
  const won = /^(?:...)*([XO])\1\1|([XO])..\2..\2|^([XO])...\3...\3|^..([XO]).\4.\4/;
  const seen = new Set();
  const play = (cells, mark) => {
    if (seen.has(cells)) return;
    seen.add(cells);
    for (let i = 0; i < 9 && !won.test(cells); i++) {
      if (cells[i] === ".") play(cells.slice(0, i) + mark + cells.slice(i + 1), mark === "X" ? "O" : "X");
    }
  };
  play(".........", "X");
  return seen;
}

function bestChange(amount, coins) {
  const [coin, ...rest] = coins;
  if (coin === undefined) return amount === 0 ? { count: 0, change: {} } : null;
  let best = null;
  for (let n = Math.floor(amount / coin); n >= 0; n--) {
    const other = bestChange(amount - n * coin, rest);
    if (other && !(best?.count <= other.count + n))
      best = { count: other.count + n, change: { ...other.change, [coin]: n } };
  }
  return best;
}

function allStrings(marks, length) {
  return length === 0 ? [""] : allStrings(marks, length - 1).flatMap((start) => [...marks].map((mark) => start + mark));
}

/** Holds the four functions to brute force. Returns the first differences, and how much was tried. */
export function compare(topple) {
  const wrong = [];
  const tried = { boards: 0, rows: 0, lists: 0, amounts: 0 };
  const expect = (kind, input, actual, expected) => {
    tried[kind]++;
    if (JSON.stringify(actual) !== JSON.stringify(expected) && wrong.length < 5)
      wrong.push({ input, actual, expected });
  };
  const random = seeded(7);

  const valid = reachableBoards();
  for (const cells of allStrings(".XO", 9)) {
    const board = cells.match(/.../g).map((row) => [...row].map((cell) => cell.replace(".", "")));
    expect("boards", cells, topple.isValidTicTacToe(board), valid.has(cells));
  }

  const longRow = (gap) => Array.from({ length: 40 }, () => ".".repeat(random(gap)) + "LR"[random(2)]).join("");
  const shortRows = Array.from({ length: 11 }, (_, length) => allStrings(".LR", length)).flat();
  for (const row of [...shortRows, ...Array.from({ length: 600 }, (_, i) => longRow([3, 12, 70, 140][i % 4]))]) {
    expect("rows", row, topple.pushDominoes(row), simulate(row));
  }

  for (let length = 0; length <= 64; length++) {
    for (let pos = -1; pos < length; pos++) {
      const nodes = Array.from({ length }, () => ({ val: 1 }));
      for (const [i, node] of nodes.entries())
        Object.freeze(Object.assign(node, { next: nodes[i + 1] ?? nodes[pos] ?? null }));
      const e = topple.explainCycle(nodes[0], { next: (node) => node.next });
      expect("lists", [length, pos], [topple.hasCycle(nodes[0]), e.length, e.entry], [pos >= 0, length, pos]);
    }
  }

  const sets = [
    [20, [1, 10, 11]],
    [100, [40, 60, 70]],
    [2, [1, 2147483647]],
  ];
  for (let i = 0; i < 1000; i++) sets.push([random(90), Array.from({ length: random(5) }, () => 1 + random(30))]);
  for (let amount = 0; amount < 130; amount++) sets.push([amount, undefined]);
  for (const [amount, coins] of sets) {
    let actual;
    try {
      actual = topple.calculateChange(amount, coins);
    } catch (error) {
      actual = error.code;
    }
    const largestFirst = [...new Set(coins ?? [25, 10, 5, 1])].sort((a, b) => b - a);
    expect("amounts", [amount, coins], actual, bestChange(amount, largestFirst)?.change ?? "no_solution");
  }
  return { wrong, tried, valid: valid.size };
}

export const ALL_RIGHT = { wrong: [], tried: { boards: 19683, rows: 89173, lists: 2145, amounts: 1133 }, valid: 5478 };
