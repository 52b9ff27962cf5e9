// Solutions as learners write them. A right one stands alone, so that its text can go in the editor.
// A wrong one comes with its smallest failing input and a part of the message.

function byForces(row) {
  const force = new Array(row.length).fill(0);
  for (let i = 0, f = 0; i < row.length; i++) {
    f = row[i] === "R" ? row.length : row[i] === "L" ? 0 : Math.max(f - 1, 0);
    force[i] += f;
  }
  for (let i = row.length - 1, f = 0; i >= 0; i--) {
    f = row[i] === "L" ? row.length : row[i] === "R" ? 0 : Math.max(f - 1, 0);
    force[i] -= f;
  }
  return force.map((f) => (f > 0 ? "R" : f < 0 ? "L" : ".")).join("");
}

function byGaps(row, fill = (n) => "R".repeat(n >> 1) + ".".repeat(n & 1) + "L".repeat(n >> 1)) {
  return row.replace(/\.+/g, (gap, at) => {
    const [before, after] = [row[at - 1] ?? "L", row[at + gap.length] ?? "R"];
    return before === after ? before.repeat(gap.length) : before === "L" ? gap : fill(gap.length);
  });
}

function byFronts(row) {
  const tiles = [...row];
  let front = tiles.flatMap((mark, i) => (mark === "." ? [] : i));
  while (front.length) {
    const tips = new Map();
    for (const i of front) {
      const next = tiles[i] === "R" ? i + 1 : i - 1;
      if (tiles[next] === ".") tips.set(next, tips.has(next) ? "held" : tiles[i]);
    }
    front = [...tips.keys()].filter((i) => tips.get(i) !== "held");
    for (const i of front) tiles[i] = tips.get(i);
  }
  return tiles.join("");
}

function byCounting(board) {
  const cells = board.flat();
  const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
  const wins = (mark) => lines.some((line) => [...line].every((cell) => cells[cell] === mark));
  const lead = cells.filter((cell) => cell === "X").length - cells.filter((cell) => cell === "O").length;
  return (lead === 0 && !wins("X")) || (lead === 1 && !wins("O"));
}

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const tally = (board, lines = LINES) => {
  const cells = board.flat();
  const count = (mark) => cells.filter((cell) => cell === mark).length;
  const wins = (mark) => lines.filter((line) => [...line].every((cell) => cells[cell] === mark)).length;
  const lead = count("X") - count("O");
  return { lead, fair: lead === 0 || lead === 1, x: wins("X"), o: wins("O") };
};
const withTally = (rule, lines) => (board) => rule(tally(board, lines));

function byUndoing(board) {
  const undo = (cells) => {
    const mover = cells.filter(Boolean).length % 2 ? "X" : "O";
    const before = cells.flatMap((mark, i) => (mark === mover ? [cells.with(i, "")] : []));
    return !cells.some(Boolean) || before.some((earlier) => !tally(earlier).x && !tally(earlier).o && undo(earlier));
  };
  return tally(board).fair && undo(board.flat());
}

function byDividing(cents, coins = [25, 10, 5, 1], divide = (a, b) => Math.floor(a / b)) {
  const change = {};
  for (const coin of coins) {
    change[coin] = divide(cents, coin);
    cents %= coin;
  }
  return change;
}

function byFloyd(head) {
  for (let slow = head, fast = head; fast?.next; ) {
    [slow, fast] = [slow.next, fast.next.next];
    if (slow === fast) return true;
  }
  return false;
}

const bySeeing = (keyOf) => (head) => {
  const seen = new Set();
  for (let node = head; node; node = node.next) {
    if (seen.has(keyOf(node))) return true;
    seen.add(keyOf(node));
  }
  return false;
};

function byReversingTwice(head) {
  const reverse = (node) => {
    let previous = null;
    while (node) [node.next, previous, node] = [previous, node, node.next];
    return previous;
  };
  const last = reverse(head);
  reverse(last);
  return Boolean(head?.next) && last === head;
}

function byMemo(cents, coins) {
  const memo = new Map([[0, []]]);
  const best = (amount) => {
    if (!memo.has(amount)) {
      const ways = coins.flatMap((coin) =>
        coin <= amount && best(amount - coin) ? [[coin, ...best(amount - coin)]] : [],
      );
      memo.set(amount, ways.sort((a, b) => a.length - b.length)[0] ?? null);
    }
    return memo.get(amount);
  };
  const way = best(cents);
  return way && Object.fromEntries(coins.map((coin) => [coin, way.filter((each) => each === coin).length]));
}

function largestFirst(cents, coins) {
  const change = byDividing(
    cents,
    coins.toSorted((a, b) => b - a),
  );
  return coins.reduce((sum, coin) => sum + coin * change[coin], 0) === cents ? change : null;
}

function firstRepeated(head, keyOf = (node) => node) {
  const seen = new Map();
  let node = head;
  for (; node && !seen.has(keyOf(node)); node = node.next) seen.set(keyOf(node), node);
  return node && seen.get(keyOf(node));
}

function meetingPlace(head) {
  for (let slow = head, fast = head; fast?.next; ) {
    [slow, fast] = [slow.next, fast.next.next];
    if (slow === fast) return slow;
  }
  return null;
}

const recursive = (node, seen = new Set()) => Boolean(node) && (seen.has(node) || recursive(node.next, seen.add(node)));
const reused = {};

export const SOLUTIONS = {
  dominoes: {
    right: {
      "summing forces": byForces,
      "filling gaps": byGaps,
      "moving fronts": byFronts,
      "reading the first domino": (row) => row[0].length && byGaps(row),
    },
    wrong: {
      "tips the middle one": [
        (row) => byGaps(row, (n) => "R".repeat(n - (n >> 1)) + "L".repeat(n >> 1)),
        "R.L",
        /Domino 1 should end as "."/,
      ],
      "plays one second": [
        (row) => row.replace(/R\.L|R\.|\.L/g, (s) => ({ "R.": "RR", ".L": "LL" })[s] ?? s),
        "..L",
        /Domino 0/,
      ],
      "lets standing ends fall": [(row) => byGaps(`R${row}`).slice(1), ".", /has "R"/],
      "fails one sample": [(row) => (row === ".L.R...LR..L.." ? row : byGaps(row)), ".L.R...LR..L..", /Domino 0/],
      "returns an array": [(row) => [...byGaps(row)], ".", /returned an array, but it must return the row as a string/],
      "expects a push": [(row) => row.match(/[LR]/g).length && byGaps(row), ".", /threw TypeError/],
      "counts in 8 bits": [
        (row) => byGaps(row, (n) => "R".repeat((n >> 1) & 255).padEnd(n - (n >> 1), ".") + "L".repeat(n >> 1)),
        /^R\.{512}L$/,
        /Domino 1 /,
      ],
      "stops at 16 bits": [
        (row) => byGaps(row).slice(0, 65_535),
        /^[.LR]{65536}$/,
        /length 65535, but it should have length 65536/,
      ],
    },
  },
  tictactoe: {
    right: {
      "counting marks": byCounting,
      "undoing moves": byUndoing,
      "wiping the board afterwards": (board) => [byCounting(board), board[0].fill("X"), board.pop()][0],
    },
    wrong: {
      "lets O start": [withTally(({ lead }) => Math.abs(lead) <= 1), "O../.../...", /O can never be ahead/],
      "only counts": [withTally(({ fair }) => fair), "XXX/OOO/...", /Both X and O/],
      "only forbids two winners": [
        withTally(({ fair, x, o }) => fair && !(x && o)),
        "XXX/OO./O..",
        /X had already won/,
      ],
      "lets X move after O won": [
        withTally(({ fair, lead, x, o }) => fair && !(x && (o || lead === 0))),
        "XXO/XXO/..O",
        /O had already won/,
      ],
      "forbids two lines": [(board) => byCounting(board) && tally(board).x < 2, "XXX/XOO/XOO", /two lines at once/],
      "misses a diagonal": [
        withTally(({ lead, x, o }) => (lead === 0 && !x) || (lead === 1 && !o), LINES.slice(0, 7)),
        "OOX/OX./X..",
        /returned true/,
      ],
      "returns a number": [
        (board) => Number(byCounting(board)),
        ".../.../...",
        /returned 1, but it must return true or false/,
      ],
    },
  },
  change: {
    right: {
      "dividing, by value": byDividing,
      "naming the coins": (cents) => {
        const change = byDividing(cents);
        return { quarters: change[25], Dimes: change[10], nickel: change[5], pennies: change[1] };
      },
      "a Map without zeros": (cents) => new Map(Object.entries(byDividing(cents)).filter(([, count]) => count)),
      "reusing one object": (cents) => Object.assign(reused, byDividing(cents)),
    },
    wrong: {
      "forgets nickels": [
        (cents) => byDividing(cents, [25, 10, 1]),
        "5",
        /5-cent coins should be 1, but the solution has 0/,
      ],
      rounds: [(cents) => byDividing(cents, undefined, (a, b) => Math.round(a / b)), "3", /5-cent/],
      "uses a half dollar": [(cents) => byDividing(cents, [50, 25, 10, 5, 1]), "50", /has "50", but the coins are/],
      "goes through dollars": [
        (cents) => byDividing(Math.floor((cents / 100) * 100)),
        "29",
        /1-cent coins should be 4/,
      ],
      "cuts to 32 bits": [(cents) => byDividing(cents | 0), String(2 ** 31), /25-cent/],
      "divides in 32 bits": [
        (cents) => byDividing(cents, undefined, (a, b) => ~~(a / b)),
        String(25 * 2 ** 31),
        /25-cent/,
      ],
      "says that its stack has overflowed": [
        () => {
          throw new Error("stack overflow");
        },
        "0",
        /^The solution threw Error: stack overflow/,
      ],
      "returns a count": [(cents) => cents, "0", /must return an object of counts/],
    },
  },
  coins: {
    right: { "memoised recursion": byMemo, "with another tie": (cents, coins) => byMemo(cents, coins.reverse()) },
    wrong: {
      "takes the largest first": [
        largestFirst,
        "coins = [3, 2], amount = 4",
        /found no way, but there is one: 2 coins of 2 cents/,
      ],
      "falls back on the best": [
        (cents, coins) => largestFirst(cents, coins) ?? byMemo(cents, coins),
        /^coins = \[[134, ]{7}\], amount = 6$/,
        /uses 3 coins, but the fewest is 2, as with 2 coins of 3 cents/,
      ],
      "knows no large coin": [
        (cents, coins) => (coins.every((coin) => coin <= 10_000) ? byMemo(cents, coins) : null),
        /\d{5}/,
        /found no way/,
      ],
      "never says no": [(cents, coins) => byMemo(cents, coins) ?? {}, "coins = [2], amount = 1", /cannot make/],
      "returns a count": [() => 0, "coins = [1], amount = 0", /must return an object of counts/],
    },
  },
  entry: {
    right: { "a map of nodes": (head) => firstRepeated(head) },
    wrong: {
      "returns the meeting place": [meetingPlace, "[0, 1, 2], pos = 1", /node 2, but the loop starts at node 1/],
      "returns an equal value": [
        (head) => meetingPlace(head) && firstRepeated(head, (node) => node.val),
        "[1, 1], pos = 1",
        /equal values, but they are different nodes/,
      ],
      "marks nodes with a minus": [
        (head) => {
          let node = head;
          const marked = [];
          for (; node && node.val >= 0; node = node.next) marked.push(Object.assign(node, { val: -1 - node.val }));
          for (const each of marked) each.val = -1 - each.val;
          return node;
        },
        /^\[-\d+\], pos = -1$/,
        /node 0, but the list has no loop/,
      ],
      "returns a copy": [
        (head) => firstRepeated(head) && { ...firstRepeated(head) },
        "[0], pos = 0",
        /not in the list/,
      ],
    },
  },
  cycle: {
    right: {
      "tortoise and hare": byFloyd,
      "a set of nodes": bySeeing((node) => node),
      "reversing it twice": byReversingTwice,
    },
    wrong: {
      "compares values": [bySeeing((node) => node.val), "[1, 1], pos = -1", /returned true.*ends after 2 nodes/],
      "forgets the empty list": [(head) => Boolean(head.next) && byFloyd(head), "[], pos = -1", /threw TypeError/],
      "marks the nodes": [
        (head) => Boolean(head) && byFloyd(Object.assign(head, { seen: true })),
        "[0], pos = -1",
        /added a property to node 0/,
      ],
      "cuts the links": [
        (head) => [byFloyd(head), head && Object.assign(head, { next: null })][0],
        "[0], pos = 0",
        /changed the link of node 0/,
      ],
      "gives up after 10,000 hops": [
        (head) => {
          let node = head;
          for (let hops = 0; node && hops < 10_000; hops++) node = node.next;
          return Boolean(node);
        },
        /^\[0, .*, 10000\], pos = -1$/,
        /ends after 10,001 nodes/,
      ],
      recurses: [recursive, /99999\], pos = 0$/, /ran out of stack/],
      "returns nothing at the end": [(head) => byFloyd(head) || undefined, "[], pos = -1", /returned undefined/],
    },
  },
};
