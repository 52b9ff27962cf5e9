// A page has one runtime for each language, and its elements take turns with it.
import { init } from "../../../wasm/js/index.js";
import { FrameTransport } from "./frame.js";
import { Pack } from "./pack.js";
import { Session, type SessionOptions, type Solution } from "./session.js";

/** Ending a worker costs a slow start, so work that is stopped has this many milliseconds to end by itself. */
const GRACE = 200;

const runtimes = new Map<string, Runtime>();

export class Runtime {
  /** JavaScript and TypeScript have no pack, and share a runtime. */
  readonly pack: Pack | undefined;
  private readonly transport = new FrameTransport();
  private readonly users = new Set<object>();
  private lastTurn: Promise<unknown> = Promise.resolve();

  private constructor(packUrl: URL | undefined) {
    this.pack = packUrl && new Pack(packUrl);
  }

  static of(packUrl: URL | undefined): Runtime {
    const key = packUrl?.href ?? "";
    if (!runtimes.has(key)) runtimes.set(key, new Runtime(packUrl));
    return runtimes.get(key) as Runtime;
  }

  /** Frees each runtime that has no other user. */
  static release(user: object): void {
    for (const { users, transport } of runtimes.values()) if (users.delete(user) && !users.size) transport.dispose();
  }

  /** Gets ready for work that is likely to come, and stays so until the user is released. */
  prepare(user: object): void {
    this.users.add(user);
    this.transport.prepare();
  }

  /** Does some work with a session, once the work before it has ended. */
  async run<R>(
    solution: Solution,
    options: SessionOptions & { signal: AbortSignal },
    work: (session: Session) => Promise<R>,
  ): Promise<R> {
    const { transport, pack } = this;
    const { signal } = options;
    const [files] = await Promise.all([pack?.load(), init()]);
    const turn = this.lastTurn.then(async () => {
      signal.throwIfAborted();
      let grace: ReturnType<typeof setTimeout> | undefined;
      const interrupt = (): void => {
        grace = setTimeout(() => transport.interrupt(), GRACE);
      };
      signal.addEventListener("abort", interrupt);
      try {
        return await work(new Session(transport, solution, { ...options, files }));
      } finally {
        signal.removeEventListener("abort", interrupt);
        clearTimeout(grace);
        if (!pack) transport.close();
      }
    });
    this.lastTurn = turn.catch(() => {}); // the caller is told
    return turn;
  }
}
