package read

import (
	"strings"

	"topple/core/internal/reason"
)

// This file reads tables: Markdown's, drawn ones, and a spreadsheet's cells.

// isRule reports whether a line is the one under the header of a Markdown table.
func (s span) isRule() bool { return only(s.text, "|-: \t") && s.holds("-") && s.holds("|") }

// isDrawing reports whether a line is part of a drawn table, and cannot be cells, as "---" and "-|-|-" can.
func (s span) isDrawing() bool {
	if !only(s.text, "-_=+|: \t") {
		return false
	}
	dashes := strings.Join(strings.Split(s.text, "_"), "-")
	return s.holds("=+:") || strings.Contains(dashes, "----") || strings.Contains(dashes, "--") && s.holds("|")
}

// cells splits a short line, less a table's borders and the empty cells past the wanted number.
func (s span) cells(separator string, want int) []span {
	if separator != ";" {
		s = s.trimRight(";")
	}
	cells := s.split(separator)
	if last := len(cells) - 1; separator == "|" && last >= want && cells[0].blank() && cells[last].blank() {
		return cells[1:last]
	}
	for len(cells) > want && cells[len(cells)-1].blank() {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// markdown splits a Markdown table at its rule. The header is data if no line
// follows the rule, or if isData says so; else it is returned as the title.
func (s span) markdown(isData func(header span) bool) (title span, data []span, ok bool) {
	header, rest := s.cut("\n")
	rule, body := rest.cut("\n")
	switch {
	case !rule.isRule():
		return span{}, nil, false
	case body.blank() || !only(header.text, "| ") && isData(header):
		return span{}, []span{header, body}, true
	default:
		return header, []span{body}, true
	}
}

// eachCell visits the cells between the bars of any number of lines.
func eachCell(data []span, visit func(cell span) error) error {
	for _, rest := range data {
		for rest.text != "" {
			var line span
			line, rest = rest.cut("\n")
			line = line.trim()
			for line = line.from(len(line.text) - len(strings.TrimPrefix(line.text, "|"))); line.text != ""; {
				var cell span
				cell, line = line.cut("|")
				if err := visit(cell.trim()); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// checkOneSeries refuses values that are laid out both across and down, as edges
// or a count above its values are. A line that ends in a separator just wraps.
func (s span) checkOneSeries(isSeveral func(line span) bool, hint string) error {
	for rest, broken := s.trim(), false; rest.text != ""; {
		var line span
		line, rest = rest.cut("\n")
		if line = line.trim(); line.text == "" {
			continue
		}
		wraps := line.endsIn(",;")
		broken = broken || rest.text != "" && !wraps && !rest.trim().has(0, ",")
		if wraps && broken {
			line = line.tidy()
		}
		if broken && isSeveral(line) {
			return line.unexpected(reason.Ambiguous, ", one of several lines, so the text could be one series or a table; "+hint)
		}
	}
	return nil
}
