"use client";
import { useState } from "react";
import { ToppleDominoes } from "topple-wasm/react";

export function Figure() {
  const [seconds, setSeconds] = useState<number>();
  return (
    <>
      <ToppleDominoes value="R...L" onResult={(explanation) => setSeconds(explanation.seconds)} />
      <p id="seconds">{seconds}</p>
      <topple-change value="6" coins="1, 3, 4" readonly />
    </>
  );
}
