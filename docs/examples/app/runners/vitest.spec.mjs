import "topple-wasm/elements";
import * as topple from "topple-wasm";
import * as judge from "topple-wasm/judge";
import { expect, test } from "vitest";
import check from "./checks.cjs";

check({ test, expect }, topple, judge);
