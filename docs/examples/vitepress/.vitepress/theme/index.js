import "topple-wasm/elements";

export { default } from "vitepress/theme";
