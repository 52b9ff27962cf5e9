"use client";
import { useEffect, useState } from "react";
import { init, readAmount, ToppleError } from "topple-wasm";

function verdictOn(text: string): { valid: boolean; message: string } {
  try {
    return { valid: true, message: `${readAmount(text)} cents` };
  } catch (error) {
    if (error instanceof ToppleError) return { valid: false, message: error.brief };
    throw error;
  }
}

export function AmountForm() {
  const [text, setText] = useState("");
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    init().then(() => setLoaded(true), console.error);
  }, []);

  const verdict = loaded && text ? verdictOn(text) : undefined;
  return (
    <form>
      <label>
        Amount{" "}
        <input value={text} onChange={(event) => setText(event.target.value)} aria-invalid={verdict?.valid === false} />
      </label>
      <output>{verdict?.message}</output>
    </form>
  );
}
