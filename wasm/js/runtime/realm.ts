/** `instanceof` for built-in types, which also knows those of another realm. */
export const isA = <T>(value: unknown, tag: string): value is T =>
  Object.prototype.toString.call(value) === `[object ${tag}]`;
