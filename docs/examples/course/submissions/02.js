export const countAbove = (values, limit) => values.filter((value) => value > limit).length;
