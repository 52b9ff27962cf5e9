// Takes lit's place where templates are only written out as text, by markupOf().

export const nothing = Symbol("nothing");

export const svg = (strings: TemplateStringsArray, ...values: unknown[]): object => ({ strings, values });
