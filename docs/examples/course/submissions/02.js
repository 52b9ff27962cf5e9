export function pushDominoes(row) {
  const settle = (gap, at) => {
    const [before = "L", after = "R"] = [row[at - 1], row[at + gap.length]];
    if (before === after) return before.repeat(gap.length);
    const half = before === "R" ? gap.length >> 1 : 0;
    return "R".repeat(half) + gap.slice(2 * half) + "L".repeat(half);
  };
  return row.replace(/\.+/g, settle);
}
