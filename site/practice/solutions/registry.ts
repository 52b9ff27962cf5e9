// The worked solutions. They are there to be read and stepped through, and no answer comes from them.
import countGo from "text:./count/count.go";
import countJs from "text:./count/count.js";
import countPy from "text:./count/count.py";
import floydGo from "text:./floyd/floyd.go";
import floydJs from "text:./floyd/floyd.js";
import floydPy from "text:./floyd/floyd.py";
import greedyGo from "text:./greedy/greedy.go";
import greedyJs from "text:./greedy/greedy.js";
import greedyPy from "text:./greedy/greedy.py";
import nearestGo from "text:./nearest/nearest.go";
import nearestJs from "text:./nearest/nearest.js";
import nearestPy from "text:./nearest/nearest.py";
import sentinelsGo from "text:./sentinels/sentinels.go";
import sentinelsJs from "text:./sentinels/sentinels.js";
import sentinelsPy from "text:./sentinels/sentinels.py";
import setGo from "text:./set/set.go";
import setJs from "text:./set/set.js";
import setPy from "text:./set/set.py";
import simulateGo from "text:./simulate/simulate.go";
import simulateJs from "text:./simulate/simulate.js";
import simulatePy from "text:./simulate/simulate.py";
import tableGo from "text:./table/table.go";
import tableJs from "text:./table/table.js";
import tablePy from "text:./table/table.py";
import type { PuzzleName } from "../../../wasm/js/puzzles.js";
import type { Texts } from "../../elements/shared/run.js";

export const WRITTEN_IN = ["javascript", "python", "go"] as const;

export interface Approach {
  title: string;
  /** Two sentences. */
  idea: string;
  cost: string;
  example: Texts;
  code: Record<(typeof WRITTEN_IN)[number], string>;
}

/** `usual` is the one to show when none is named. */
export const SOLUTIONS: Record<PuzzleName, { usual: string; approaches: Record<string, Approach> }> = {
  dominoes: {
    usual: "sentinels",
    approaches: {
      simulate: {
        title: "Second by second",
        idea: "Play the fall out: each second, a standing tile that is tipped from one side only falls that way. Write each second to a fresh copy, and stop when nothing changes.",
        cost: "O(n²) time, because one push can take n seconds; O(n) space. It is right, but too slow for the judge.",
        example: { value: ".L.R...L" },
        code: { javascript: simulateJs, python: simulatePy, go: simulateGo },
      },
      nearest: {
        title: "Nearest push",
        idea: "A tile falls the way of the push that reaches it first. One pass measures the distance to an R on the left, a second to an L on the right, and a tie stands.",
        cost: "O(n) time and O(n) space.",
        example: { value: ".L.R...L" },
        code: { javascript: nearestJs, python: nearestPy, go: nearestGo },
      },
      sentinels: {
        title: "Pairs of pushes",
        idea: "A gap depends only on the two pushes around it, so settle it from that pair. An L before the row and an R after it move nothing, and give the outer gaps a pair too.",
        cost: "O(n) time and O(n) space.",
        example: { value: ".L.R...L" },
        code: { javascript: sentinelsJs, python: sentinelsPy, go: sentinelsGo },
      },
    },
  },
  tictactoe: {
    usual: "count",
    approaches: {
      count: {
        title: "Count the marks",
        idea: "X starts, so it has as many marks as O or one more, which tells whose turn it is. That player must have no line, or the game would have ended before the last move.",
        cost: "O(1): nine cells and eight lines.",
        example: { value: "XOX/.X./OO." },
        code: { javascript: countJs, python: countPy, go: countGo },
      },
    },
  },
  change: {
    usual: "greedy",
    approaches: {
      greedy: {
        title: "Largest first",
        idea: "Take as many of the largest coin as fit, and go on with what is left. That is always best with US coins, but with others it can waste coins or get stuck.",
        cost: "O(k) time for k coins, whatever the amount.",
        example: { value: "87" },
        code: { javascript: greedyJs, python: greedyPy, go: greedyGo },
      },
      table: {
        title: "Table",
        idea: "The fewest coins for an amount are one more than the fewest for what some coin leaves. Fill that in from 0 upwards, then walk back to see which coins were used.",
        cost: "O(k × a) time and O(a) space for k coins, where a is the amount, or about the largest coin squared if that is less.",
        example: { value: "6", coins: "4, 3, 1" },
        code: { javascript: tableJs, python: tablePy, go: tableGo },
      },
    },
  },
  cycle: {
    usual: "floyd",
    approaches: {
      set: {
        title: "Set of nodes",
        idea: "Follow the links, and remember each node. Coming to one that is remembered means a loop, and coming to the end means none.",
        cost: "O(n) time and O(n) space.",
        example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
        code: { javascript: setJs, python: setPy, go: setGo },
      },
      floyd: {
        title: "Tortoise and hare",
        idea: "Move one pointer a hop at a time and another two. In a loop the fast one gains a node each round, so it must land on the slow one.",
        cost: "O(n) time and O(1) space.",
        example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
        code: { javascript: floydJs, python: floydPy, go: floydGo },
      },
    },
  },
};
