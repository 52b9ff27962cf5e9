// A thread of `topple judge`. It has a judge of its own, so that no file's time depends on how many run beside it.
import { parentPort, workerData } from "node:worker_threads";
import { grade } from "../command/grade.js";

parentPort?.on("message", async (file: string) => parentPort?.postMessage(await grade(file, workerData)));
