/** Writes a JavaScript value for a person. Unlike JSON, it keeps NaN and undefined, and cuts what is long or loops. */
export function show(value: unknown): string {
  let budget = 200;
  const write = (part: unknown, around: unknown[]): string => {
    if (typeof part === "string") return JSON.stringify(part);
    if (typeof part === "bigint") return `${part}n`;
    if (typeof part === "function") return `function ${part.name}`;
    if (typeof part !== "object" || part === null || part instanceof Error) return String(part);
    if (around.includes(part) || around.length > 20) return "…";
    const isSeries = Symbol.iterator in part && !(part instanceof Map);
    const inner = (item: unknown): string => write(item, [...around, part]);
    const items: string[] = [];
    for (const item of (Symbol.iterator in part ? part : Object.entries(part)) as Iterable<[unknown, unknown]>) {
      if (budget-- < 0) {
        items.push("…");
        break;
      }
      items.push(isSeries ? inner(item) : `${String(item[0])}: ${inner(item[1])}`);
    }
    return isSeries ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
  };
  try {
    return write(value, []);
  } catch {
    return "an object"; // its own code threw
  }
}
