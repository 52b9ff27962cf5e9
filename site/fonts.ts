// The site's type. As bytes in a script it is there for the first paint, so no text
// moves later, and it needs no exception from a strict policy or a page on disk.
import figtree from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";
import fraunces from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2";

document.fonts.add(new FontFace("Figtree", figtree, { weight: "300 900" }));
document.fonts.add(new FontFace("Fraunces", fraunces, { weight: "100 900" }));
