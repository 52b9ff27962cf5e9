// The site's type. As bytes in a script, which nothing waits for, it
// needs no exception from a strict policy or a page on disk.
import figtree from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";
import fraunces from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2";

document.fonts.add(new FontFace("Figtree", figtree, { weight: "300 900" }));
document.fonts.add(new FontFace("Fraunces", fraunces, { weight: "100 900" }));
