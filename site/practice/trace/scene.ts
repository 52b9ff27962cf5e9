// Decides what is drawn at each step: which variables become pictures, and which stand on them as markers.

import { isKind, isSame, type Value } from "../engines/value.js";
import { withFields } from "./fields.js";
import type { Indexes } from "./indexes.js";
import type { Scope, Step } from "./recording.js";
import { type Cells, looseRow, SHAPES, type ShapeName } from "./shapes.js";

/** A variable that stands at a place. */
export interface Marker {
  name: string;
  at: number;
  /** It has just moved. */
  changed: boolean;
}

/** `inner` and `row` are as in IndexUse. */
export interface IndexMarker extends Marker {
  inner: boolean;
  row: string | undefined;
}

/** A variable that has a picture. */
export interface DrawnVariable extends Cells {
  shape: ShapeName;
  /** A caller's name for it comes first. */
  names: string[];
  value: Value;
  /** The cells that have just been written. */
  lit: number[];
  markers: IndexMarker[];
}

export interface Scene {
  variables: DrawnVariable[];
  /** The variables that hold a node of the input, or at -1 its end. */
  pointers: Marker[];
}

/** Each of the step's scopes, from the first call's to the running one's. */
const scopesOf = (step: Step): Scope[] => [...step.callers, step];

export class SceneBuilder {
  private readonly cache = new Map<ShapeName, Map<Value, Cells | undefined>>();
  /** What each name is drawn as. The whole run decides, so that `""` or `[]` is drawn as what it will become. */
  private readonly shapeOf = new Map<string, ShapeName>();
  private readonly pointerNames = new Set<string>();

  /** `wanted` are the shapes that suit the puzzle, the most telling first. */
  constructor(
    steps: Step[],
    wanted: ShapeName[],
    private readonly indexes: Indexes,
    private readonly coins: number[],
  ) {
    const history = new Map<string, Set<Value>>();
    for (const { variables } of steps)
      for (const [name, value] of withFields(variables))
        history.set(name, (history.get(name) ?? new Set<Value>()).add(value));
    for (const [name, values] of history) {
      const isArgument = steps[0].variables.has(name);
      const shape = wanted.find((each) => this.suits(each, [...values], isArgument));
      if (shape) this.shapeOf.set(name, shape);
      if ([...values].some((value) => isKind(value, "node") && value.index >= 0)) this.pointerNames.add(name);
    }
  }

  sceneAt(step: Step): Scene {
    const variables: DrawnVariable[] = [];
    const pointers = new Map<string, Marker>();
    for (const scope of scopesOf(step)) {
      const [inherited, own] = [[...variables], new Map<string, DrawnVariable>()];
      const before = withFields(scope === step ? step.before : scope.variables);
      for (const [name, value] of withFields(scope.variables)) {
        const variable = this.drawingOf(name, value, before.get(name), inherited);
        if (variable) own.set(name, variable);
        if (variable && !variables.includes(variable)) variables.push(variable);
        const at = isKind(value, "node") && value.index >= 0 ? value.index : value === null ? -1 : undefined;
        if (at !== undefined && this.pointerNames.has(name))
          pointers.set(name, { name, at, changed: !isSame(value, before.get(name)) });
      }
      for (const [name, at] of scope.variables) {
        if (typeof at !== "number" || !Number.isInteger(at)) continue;
        for (const { of, inner, row } of this.indexes(name, scope.line)) {
          const variable = own.get(of) ?? variables.find(({ names }) => names.includes(of));
          if (!variable || (inner && variable.shape !== "board")) continue;
          // A running function's variable hides its caller's of the same name.
          variable.markers = variable.markers.filter(
            (other) => other.name !== name || (other.at === at && (other.inner !== inner || other.row !== row)),
          );
          variable.markers.push({ name, at, changed: at !== before.get(name), inner, row });
        }
      }
    }
    return { variables, pointers: [...pointers.values()] };
  }

  /** A value that a caller holds too is drawn once, under both names. */
  private drawingOf(
    name: string,
    value: Value,
    before: Value | undefined,
    inherited: DrawnVariable[],
  ): DrawnVariable | undefined {
    const shape = this.shapeOf.get(name);
    if (!shape) return undefined;
    const cellsOf = (each: Value): Cells | undefined =>
      this.cellsOf(shape, each) ?? (shape === "row" ? looseRow(each) : undefined);
    const now = cellsOf(value);
    if (!now) return undefined;
    const was = before === undefined ? now : (cellsOf(before) ?? now);
    const lit = was === now ? [] : now.cells.flatMap((cell, i) => (cell === was.cells[i] ? [] : i));
    const same = inherited.filter((other) => other.value === value);
    const shared = same.find(({ names }) => names.includes(name)) ?? same[0];
    if (!shared) return { ...now, shape, names: [name], value, lit, markers: [] };
    return Object.assign(shared, { names: [...new Set([...shared.names, name])], lit });
  }

  private suits(shape: ShapeName, values: Value[], isArgument: boolean): boolean {
    const fits = (value: Value): Cells | undefined => this.cellsOf(shape, value);
    // A memo's keys may be coins for a while, by chance.
    if (shape === "stacks" && values.some((value) => isKind(value, "map") && !fits(value))) return false;
    if (shape === "row" && isArgument) return values.some(fits);
    const startsEmpty = shape === "row" && values.includes("");
    return values.some((value) => {
      const { cells, length } = fits(value) ?? {};
      if (!cells) return false;
      if (startsEmpty) return value !== "";
      // A string that is only ever one mark is a domino, and no row.
      return (shape === "board" || cells.some(Boolean)) && !(typeof value === "string" && length === 1);
    });
  }

  private cellsOf(shape: ShapeName, value: Value): Cells | undefined {
    const known = this.cache.get(shape) ?? new Map<Value, Cells | undefined>();
    this.cache.set(shape, known);
    if (!known.has(value)) known.set(value, SHAPES[shape](value, this.coins));
    return known.get(value);
  }
}
