import { calculateChange } from "topple-wasm";

export const GET = (request: Request): Response =>
  Response.json(calculateChange(new URL(request.url).searchParams.get("amount") ?? ""));
