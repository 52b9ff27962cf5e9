import { calculateChange, init } from "topple-wasm";
import "topple-wasm/elements";

await init();
document.querySelector("#change").textContent = JSON.stringify(calculateChange(87));
