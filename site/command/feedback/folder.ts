// The folder of --feedback.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../wasm/js/runtime/describe.js";
import { Misuse } from "../arguments.js";
import type { Submission } from "../class/submission.js";
import type { Summary } from "../summary.js";
import type { Graded } from "../task.js";
import { instructorPage, type Roll } from "./instructor.js";
import { studentPage } from "./student.js";

/** A name for each student's page that is safe on every system, some of which ignore case or keep names for devices. */
function pagesFor(submissions: Submission[]): string[] {
  const taken = new Set("index con prn aux nul".split(" "));
  return submissions.map(({ student }) => {
    const stem = [...(student.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join("-") ?? "student")].slice(0, 50).join("");
    let name = stem;
    for (let n = 2; taken.has(name.toLowerCase()) || /^(com|lpt)\d$/i.test(name); n++) name = `${stem}-${n}`;
    taken.add(name.toLowerCase());
    return `${name}.html`;
  });
}

export class FeedbackFolder {
  private readonly roll: Roll;

  constructor(
    private readonly folder: string,
    private readonly title: string,
    private readonly points: number,
    submissions: Submission[],
  ) {
    this.roll = {
      pages: pagesFor(submissions),
      works: submissions.map((each) => ("work" in each ? each.work : undefined)),
    };
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new Misuse(`No feedback can be written to ${folder}: ${messageOf(error)}`, false);
    }
  }

  writeStudent(index: number, graded: Graded): void {
    const { pages, works } = this.roll;
    writeFileSync(join(this.folder, pages[index]), studentPage(this.title, this.points, graded, works[index]));
  }

  writeIndex(summary: Summary): void {
    writeFileSync(join(this.folder, "index.html"), instructorPage(this.title, this.points, summary, this.roll));
  }
}
