"""A `topple` directive: a live figure in HTML, and its picture in any other output."""

import hashlib
import html
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri


class figure(nodes.General, nodes.Element):
    """Stands for a figure until the builder is known."""


class Topple(SphinxDirective):
    required_arguments = 1
    has_content = True
    option_spec = {
        "coins": directives.unchanged_required,
        "step": directives.nonnegative_int,
        "predict": directives.flag,
        "autoplay": directives.flag,
        "readonly": directives.flag,
    }

    def run(self) -> list[nodes.Node]:
        puzzle, value = self.arguments[0], "\n".join(self.content)
        options = {name: "" if given is None else str(given) for name, given in self.options.items()}
        flags = [f"--{name}={options[name]}" for name in ("coins", "step", "predict") if name in options]
        command = [*self.config.topple_command, "svg", puzzle, "-", *flags]
        drawn = subprocess.run(command, input=value.encode(), capture_output=True, cwd=self.env.srcdir)
        if drawn.returncode:
            raise self.error(drawn.stderr.decode().strip())
        return [figure(puzzle=puzzle, options={"value": value, **options}, svg=drawn.stdout.decode())]


def place(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for node in list(doctree.findall(figure)):
        svg = node["svg"].encode()
        alt = ElementTree.fromstring(svg).findtext("{*}desc", "")
        file = Path(app.outdir, "_topple", hashlib.sha256(svg).hexdigest()[:16] + ".svg")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(svg)
        if app.builder.format == "html":
            poster = relative_uri(app.builder.get_target_uri(page), f"_topple/{file.name}")
            tag = f"topple-{node['puzzle']}"
            options = "".join(f' {name}="{html.escape(given)}"' for name, given in node["options"].items())
            markup = f'<{tag}{options}><img slot="poster" src="{poster}" alt="{html.escape(alt)}"></{tag}>'
            node.replace_self(nodes.raw("", markup, format="html"))
        elif app.builder.format == "latex":
            subprocess.run(["rsvg-convert", "--format=pdf", "-o", file.with_suffix(".pdf"), file], check=True)
            graphic = rf"\par\noindent\includegraphics[width=\linewidth]{{_topple/{file.stem}.pdf}}\par"
            node.replace_self(nodes.raw("", graphic, format="latex"))
        else:
            node.replace_self(nodes.paragraph(text=alt))


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("topple_command", ["node", "node_modules/topple-wasm/dist/cli.cjs"], "env")
    app.add_directive("topple", Topple)
    app.connect("doctree-resolved", place)
    return {"parallel_read_safe": True}
