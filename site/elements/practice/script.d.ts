/** The bundled text of a script, to be run somewhere else. */
declare module "script:*" {
  const text: string;
  export default text;
}
