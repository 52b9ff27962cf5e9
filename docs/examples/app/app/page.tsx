import { pushDominoes } from "topple-wasm";
import { AmountForm } from "./amount-form";
import { Figure } from "./figure";

export const dynamic = "force-dynamic";

export default function Page() {
  return (
    <main>
      <p id="server">{pushDominoes("R..")}</p>
      <AmountForm />
      <Figure />
    </main>
  );
}
