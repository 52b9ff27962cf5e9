package core

import (
	"strings"
	"unicode/utf8"
)

// Folding turns the typographic forms that editors, chat tools and Markdown
// engines put into text back to ASCII, so that each reader meets one spelling.

const printable = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"

// fold returns the plain form of the first character of text, and its size in
// bytes. The plain form is never longer than that size.
func fold(text string) (string, int) {
	if strings.HasPrefix(text, "\r\n") {
		return "\n", 2
	}
	r, size := utf8.DecodeRuneInString(text)
	if '！' <= r && r <= '～' { // full-width ASCII
		return printable[r-'！':][:1], size
	}
	switch r {
	case '\r', '\u0085', '\u2028', '\u2029':
		return "\n", size
	case '\u00a0', '\u202f', '\u205f', '\u3000':
		return " ", size
	case '\ufeff', '\u00ad', '\u200b', '\u200c', '\u200d', '\u200e', '\u200f', '\u2060', '\ufe0e', '\ufe0f':
		return "", size
	case '“', '”', '„', '‟', '«', '»', '″':
		return `"`, size
	case '‘', '’', '‚', '‛', '′':
		return "'", size
	case '…', '⋯':
		return "...", size
	case '·', '•', '□', '⬜':
		return ".", size
	case '−', '‐', '‑', '‒', '–', '—':
		return "-", size
	case '→', '⟶', '⇒', '⇨', '➔', '➜', '➝', '➞', '➡', '⟹', '↦', '⮕', '►':
		return "->", size
	case '×', '✕', '✖', '✗', '✘', '❌':
		return "X", size
	case '○', '◯', '⭕':
		return "O", size
	case '│', '┃', '║':
		return "|", size
	}
	switch {
	case '\u2000' <= r && r <= '\u200a': // the typesetter's spaces
		return " ", size
	case '─' <= r && r <= '╿': // the other pieces of a drawn box
		return "+", size
	}
	return text[:size], size
}

// plainPrefix returns how many leading bytes of text folding leaves alone.
func plainPrefix(text string) int {
	for i := range len(text) {
		if c := text[i]; c >= utf8.RuneSelf || c == '\r' {
			return i
		}
	}
	return len(text)
}

func foldAll(text string) string {
	if plainPrefix(text) == len(text) {
		return text
	}
	var folded strings.Builder
	folded.Grow(len(text))
	for text != "" {
		size := plainPrefix(text)
		plain := text[:size]
		if size == 0 {
			plain, size = fold(text)
		}
		folded.WriteString(plain)
		text = text[size:]
	}
	return folded.String()
}

// unfold maps a range of foldAll(input) back to input. It folds again from the
// start, which costs less than keeping a map that only an error would use.
func unfold(input string, from, to int) (start, end int) {
	skipped := min(from, plainPrefix(input))
	start, end = skipped, skipped
	for folded := skipped; end < len(input) && (folded < to || folded < from); {
		plain, size := fold(input[end:])
		folded, end = folded+len(plain), end+size
		if folded <= from {
			start = end
		}
	}
	return start, end
}
