require("topple-wasm/elements");
require("./checks.cjs")({ test, expect }, require("topple-wasm"), require("topple-wasm/judge"));
