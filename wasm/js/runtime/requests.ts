// The judge is bundled apart from the API, but must use the wasm that the API has loaded. It finds the means to do so
// on `init`, under a symbol, which keeps them out of the public names.
import { crash, requestWithText } from "./boundary.js";
import { init, startInstance } from "./loader.js";
import { type OwnInstance, REQUESTS, type Requests } from "./protocol.js";

function startOwnInstance(): OwnInstance {
  const go = startInstance();
  return {
    request<R extends object>(name: string, text: string, ...numbers: number[]): R {
      try {
        return go.request(name, go.buffer.putText(text), ...numbers) as R;
      } catch (cause) {
        throw crash(cause);
      }
    },
    stop: () => go.stop(),
  };
}

Object.defineProperty(init, REQUESTS, { value: { requestWithText, startOwnInstance } satisfies Requests });
