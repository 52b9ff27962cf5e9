// A thread of `topple judge`. It has a judge of its own, so that no file's time depends on how many run beside it.
import { parentPort, workerData } from "node:worker_threads";
import type { Submission } from "../command/class/submission.js";
import { Grader } from "../command/grade.js";

const grader = new Grader(workerData);
parentPort?.on("message", async (submission: Submission) => parentPort?.postMessage(await grader.grade(submission)));
