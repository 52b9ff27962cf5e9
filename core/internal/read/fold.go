package read

import (
	"encoding/binary"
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
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	i := 0
	for ; i+8 <= len(text); i += 8 { // eight at a time, until one is not ASCII or is a carriage return
		eight := binary.LittleEndian.Uint64([]byte(text[i : i+8]))
		if (eight|((eight^'\r'*ones)-ones))&tops != 0 {
			break
		}
	}
	for i < len(text) && text[i] < utf8.RuneSelf && text[i] != '\r' {
		i++
	}
	return i
}

func foldAll(text string) string {
	i := plainPrefix(text)
	if i == len(text) {
		return text
	}
	folded := []byte(text)
	n := i
	for last, plain := "", ""; i < len(text); {
		if c := text[i]; c < utf8.RuneSelf && c != '\r' {
			folded[n] = c
			i, n = i+1, n+1
			continue
		}
		// A long text repeats a few characters. Only a whole one can be matched again: "\r" also starts "\r\n".
		if len(last) < 2 || !startsWith(text[i:], last) {
			var size int
			plain, size = fold(text[i:])
			last = text[i : i+size]
		}
		for k := range len(plain) {
			folded[n+k] = plain[k]
		}
		i, n = i+len(last), n+len(plain)
	}
	return string(folded[:n])
}

// startsWith is strings.HasPrefix for two to four bytes, without the cost of a call.
func startsWith(text, prefix string) bool {
	last := len(prefix) - 1
	return last < len(text) && text[0] == prefix[0] && text[1] == prefix[1] && text[last-1] == prefix[last-1] && text[last] == prefix[last]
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
