// The judge is bundled apart from the API, but must use the wasm that the API has loaded. It finds the means to do so
// on `init`, under a symbol, which keeps them out of the public names.
import { crash, cross } from "./boundary.js";
import { init, startInstance } from "./loader.js";
import { type OwnInstance, REQUESTS, type Requests } from "./protocol.js";

function startOwnInstance(): OwnInstance {
  const go = startInstance();
  return {
    request<R extends object>(name: string, ...args: unknown[]): R {
      try {
        return go.request(name, ...args) as R;
      } catch (cause) {
        throw crash(cause);
      }
    },
    stop: () => go.stop(),
  };
}

const request: Requests["request"] = (name, ...args) => cross((go) => go.request(name, ...args));

Object.defineProperty(init, REQUESTS, { value: { request, startOwnInstance } satisfies Requests });
