// Writes the results of `topple judge`, a file at a time.
import { counted, grouped, shortened } from "../elements/shared/format.js";
import { type Grade, type Graded, isNotJudged } from "./task.js";
import { asCell, asText } from "./text.js";

/** Each gives lines. */
export interface Format {
  start?: string[];
  each(graded: Graded, isLast: boolean): string[];
  end?(passed: number): string[];
}

const LONGEST = 200;

const scoresOf = ({ groups }: Grade): string[] =>
  groups.map(({ name, right, cases }) => `${name} ${grouped(right).padStart(grouped(cases).length)}/${grouped(cases)}`);

/** All that the page would say of one file. */
const report: Format = {
  each({ grade, account: { headline, answers, cause, output, growth } }) {
    const { file, passed, failure, notes = [] } = grade;
    if (isNotJudged(grade))
      return [`? ${file}: Not judged`, `Topple failed, and the file is not to blame. ${failure?.message}`].map(asText);
    const labels = ["Input:   ", "Expected:", "Actual:  "];
    const paragraphs = [
      [
        `${passed ? "✓" : "✗"} ${file}: ${headline ?? "Not run"}`,
        ...(failure && failure.message !== cause?.message ? [failure.message] : []),
        ...notes,
        ...(growth ? [growth] : []),
      ],
      answers?.map((text, i) => `  ${labels[i]} ${shortened(text, LONGEST) || '""'}`) ?? [],
      cause ? [`${file}${cause.line ? `:${cause.line}` : ""}: ${cause.message}`] : [],
      output && failure ? ["Output:", ...output.trimEnd().replace(/^/gm, "  ").split("\n")] : [],
      [`Right answers: ${scoresOf(grade).join(", ").replace(/ +/g, " ")}`],
    ];
    return paragraphs.flatMap((lines, i) => (i && lines.length ? ["", ...lines] : lines)).map(asText);
  },
};

function table(files: string[]): Format {
  const width = Math.min(
    40,
    files.reduce((most, file) => Math.max(most, asText(file).length), 0),
  );
  return {
    each({ grade }) {
      const { file, passed, failure, notes = [] } = grade;
      const input = typeof failure?.input === "string" ? `On ${shortened(failure.input, 40)}: ` : "";
      const remarks = [...(failure ? [input + shortened(failure.message, LONGEST)] : []), ...notes].join(" ");
      const mark = passed ? "✓ passed" : isNotJudged(grade) ? "? not judged" : "✗ failed";
      const cells = [mark, asText(file).padEnd(width), ...scoresOf(grade), asText(remarks)];
      return [cells.join("  ").trimEnd()];
    },
    end: (passed) => ["", `${grouped(passed)} of ${counted(files.length, "file")} passed.`],
  };
}

const json: Format = {
  start: ["["],
  each: ({ grade }, isLast) => [`  ${asText(JSON.stringify(grade))}${isLast ? "" : ","}`],
  end: () => ["]"],
};

const csv: Format = {
  start: [
    "file,passed,cases,samples_right,samples_cases,small_right,small_cases,large_right,large_cases,space,kind,input,message,judged,notes",
  ],
  each({ grade: { file, passed, cases, groups, space, failure, judged, notes } }) {
    const scores = groups.flatMap((group) => [group.right, group.cases]);
    const texts = [failure?.kind, shortened(failure?.input ?? "", LONGEST), failure?.message, judged, notes?.join(" ")];
    return [[file, passed, cases, ...scores, space, ...texts].map((cell) => asCell(String(cell ?? ""))).join()];
  },
};

export const FORMATS: Record<string, (files: string[]) => Format> = {
  text: (files) => (files.length > 1 ? table(files) : report),
  json: () => json,
  csv: () => csv,
};
