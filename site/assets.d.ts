// The kinds of import that site/tools/bundle.ts adds.

/** A style sheet of an element, as text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The bundled text of a script, to be run somewhere else. */
declare module "script:*" {
  const text: string;
  export default text;
}

declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
