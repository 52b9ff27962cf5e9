import "topple-wasm/elements";
