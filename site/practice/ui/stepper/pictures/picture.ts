import { html, type TemplateResult } from "lit";
import type { Marker } from "../../../trace/scene.js";

/** One drawing under the name of its variable. `words` say the same to a screen reader. */
export interface Picture {
  title: unknown;
  words: string;
  width: number;
  top?: number;
  height: number;
  drawing: unknown;
}

export const renderPicture = ({ title, words, width, top = 0, height, drawing }: Picture): TemplateResult =>
  html`<div class="drawing" role="img" aria-label=${words}><p>${title}</p>
    <svg width=${width} viewBox="0 ${top} ${width} ${height}" aria-hidden="true">${drawing}</svg></div>`;

/** "i is at 3. " for each marker. */
export const placesOf = (markers: Marker[], place: (at: number) => string): string =>
  markers.map(({ name, at }) => ` ${name} is ${place(at)}.`).join("");
