export function longestRun(values: number[]): number {
  let longest = 0;
  let start = 0;
  for (let i = 0; i < values.length; i++) {
    if (i > 0 && values[i] <= values[i - 1]) start = i;
    longest = Math.max(longest, i - start + 1);
  }
  return longest;
}
