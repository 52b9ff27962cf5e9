import { Change } from "./change/change.js";
import { Cycle } from "./cycle/cycle.js";
import { Dominoes } from "./dominoes/dominoes.js";
import { Practice } from "./practice/practice.js";
import { TicTacToe } from "./tictactoe/tictactoe.js";

/** Defines the tags that are not defined yet. Docs themes run a page's scripts again when they navigate. */
export function register(loadWorkbench: () => Promise<unknown>): void {
  Practice.loadWorkbench = loadWorkbench;
  const elements = { dominoes: Dominoes, tictactoe: TicTacToe, change: Change, cycle: Cycle, practice: Practice };
  for (const [name, element] of Object.entries(elements)) {
    if (!customElements.get(`topple-${name}`)) customElements.define(`topple-${name}`, element);
  }
}
