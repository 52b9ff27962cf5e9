import { init, pushDominoes } from "topple-wasm";
import wasm from "topple-wasm/dist/topple.wasm";

await init({ wasm });

export default { fetch: async (request) => new Response(pushDominoes(await request.text())) };
