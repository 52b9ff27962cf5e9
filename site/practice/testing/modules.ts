// The parts of practice that need no page. The build bundles them, so that tests can run them in Node.

export { default as minimalEngine } from "script:./minimal-engine.ts";
export { readCase, specOf } from "../../../wasm/js/judge/exercise.js";
export { LANGUAGES } from "../engines/languages.js";
export { Output } from "../engines/output.js";
export { exerciseOf } from "../exercises/authored/exercise.js";
export { readExerciseFile } from "../exercises/authored/file.js";
export { readStatement } from "../exercises/markdown.js";
export { EXERCISES } from "../exercises/registry.js";
export { withEdit } from "../mend/edits.js";
export { failingIn, MendSearch } from "../mend/search.js";
export { emptyGroups } from "../run/groups.js";
export { adviceOn, timeGrowth } from "../run/growth.js";
export { ProcessTransport } from "../run/process.js";
export { Program } from "../run/program.js";
export { record } from "../run/record.js";
export { openSession } from "../run/session.js";
export { runSamples, submit } from "../run/submit.js";
export { unpack } from "../run/unpack.js";
export { verdictOf } from "../run/verdict.js";
export { treeOf } from "../syntax/tree.js";
export { executionBefore } from "../trace/flow.js";
export { narrate } from "../trace/narration.js";
export { noteAt } from "../trace/notes.js";
export { peakOf } from "../trace/peak.js";
export { readingsFor, writeOf } from "../trace/why.js";
export { Draft } from "../ui/drafts.js";
export { MOST_CHARACTERS, MOST_VERSIONS, versionsOf } from "../ui/history.js";
