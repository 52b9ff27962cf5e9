// Grades many submissions at once, each on a thread that has a judge and runtimes of its own.
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf } from "../../wasm/js/runtime/describe.js";
import type { Submission } from "./class/submission.js";
import { type Graded, type Settings, ungraded } from "./task.js";

/** What one job holds with its runtimes, if no solution is greedy. */
const BYTES_OF_A_JOB = 800e6;

/** The cores that a container may use, which Node 20 does not count. The files are those of cgroup 2 and of cgroup 1. */
function coreQuota(): number {
  const files = ["cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"].map((name) => `/sys/fs/cgroup/${name}`);
  const [quota, period] = files
    .filter(existsSync)
    .flatMap((file) => readFileSync(file, "utf8").trim().split(" ").map(Number));
  return quota > 0 ? Math.ceil(quota / period) : Infinity;
}

export function usualJobs(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), coreQuota(), Math.floor(memory / BYTES_OF_A_JOB)));
}

/** It rejects if the thread ends first. */
function gradeOn(thread: Worker, submission: Submission): Promise<Graded> {
  return new Promise((resolve, reject) => {
    for (const event of ["message", "error", "exit"]) thread.removeAllListeners(event);
    thread.on("message", resolve).on("error", reject);
    thread.on("exit", (code) => reject(new Error(`it exited with ${code}`)));
    thread.postMessage(submission);
  });
}

/** Tells of each submission as it ends. */
export async function gradeAll(
  submissions: Submission[],
  settings: Settings,
  jobs: number,
  tell: (index: number, graded: Graded) => void,
): Promise<void> {
  const waiting = submissions.entries();
  const work = async (): Promise<void> => {
    let thread: Worker | undefined;
    for (const [index, submission] of waiting) {
      let graded: Graded;
      try {
        thread ??= new Worker(join(__dirname, "grader.cjs"), { workerData: settings });
        graded = await gradeOn(thread, submission);
      } catch (error) {
        thread = undefined;
        graded = ungraded(submission, "not_judged", `The grader's thread stopped: ${messageOf(error)}`, settings);
      }
      tell(index, graded);
    }
    await thread?.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(submissions.length, jobs) }, work));
}
