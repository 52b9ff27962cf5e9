package read

import (
	"testing"
	"unicode"
)

// Callers rely on this: a row as read fits in the room of its text.
func TestFoldingNeverGrowsText(t *testing.T) {
	for r := range unicode.MaxRune {
		if plain, size := fold(string(r)); len(plain) > size {
			t.Fatalf("%q folds to the longer %q", r, plain)
		}
	}
}
