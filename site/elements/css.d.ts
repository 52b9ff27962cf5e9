/** A style sheet of an element, as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
