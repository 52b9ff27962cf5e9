package core

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// These tests put something that matters into the text around a value. A reader
// may follow it or refuse it, but never answer as if it were not there.

// beside puts the words of a note in a label, a comment or a wrapper around a value.
func beside(t *rapid.T, value string, note ...string) string {
	prose := strings.Join(note, " ")
	camel := note[0]
	for _, word := range note[1:] {
		camel += strings.ToUpper(word[:1]) + word[1:]
	}
	name := rapid.SampledFrom([]string{camel, strings.Join(note, "_"), strings.ToUpper(strings.Join(note, "_"))}).Draw(t, "name")
	text := rapid.SampledFrom([]string{
		name + " = " + value, "const " + name + " = " + value + ";", prose + ": " + value, "Given (" + prose + "): " + value,
		`{"` + name + `": ` + value + "}", name + "(" + value + ")", "print(" + name + "(" + value + "))",
		value + " // " + prose, value + "  # " + prose, value + " /* " + prose + " */", "# " + prose + "\n" + value, "v = " + value + "; // " + prose,
	}).Draw(t, "place")
	return fmt.Sprintf(rapid.SampledFrom([]string{"%s", "Input: %s", "```js\n%s\n```", "%s\r\n"}).Draw(t, "outside"), text)
}

// among puts some words between others that mean nothing.
func among(t *rapid.T, words ...string) []string {
	idle := rapid.SliceOfN(rapid.SampledFrom([]string{"my", "the", "total", "owed", "in", "data"}), 0, 2)
	return append(append(idle.Draw(t, "before"), words...), idle.Draw(t, "after")...)
}

// expect fails unless the text is refused, or read as it implies. With no implied reading, it must be refused.
func expect[T any](t *rapid.T, read func(string) (T, error), text, implied string) {
	if got, err := read(text); !errors.Is(err, ErrInvalidInput) && (err != nil || fmt.Sprint(got) != implied) {
		t.Fatalf("%q reads as %v, %v; want %q or a refusal", text, got, err, implied)
	}
}

var (
	dollarWords = rapid.SampledFrom([]string{"dollar", "dollars", "usd", "euros", "pounds", "€", "$", "£", "bucks"})
	centWords   = rapid.SampledFrom([]string{"cent", "cents", "pence", "¢"})
)

func TestUnitBesideAnAmount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 999).Draw(t, "n")
		expect(t, ReadAmount, beside(t, fmt.Sprint(n), unitAmong(t, dollarWords)...), fmt.Sprint(n*100))
		expect(t, ReadAmount, beside(t, fmt.Sprint(n, ".0"), unitAmong(t, centWords)...), fmt.Sprint(n))
		expect(t, ReadAmount, beside(t, fmt.Sprint(n), among(t, "thousands")...), "")
	})
}

func TestUnitBesideCoins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.IntRange(1, 9).Draw(t, "a"), rapid.IntRange(10, 99).Draw(t, "b")
		expect(t, ReadCoins, beside(t, fmt.Sprintf("[%d, %d]", a, b), unitAmong(t, dollarWords)...), fmt.Sprintf("%d00, %d00", b, a))
		expect(t, ReadCoins, beside(t, fmt.Sprintf("[%d.0, %d.0]", a, b), unitAmong(t, centWords)...), fmt.Sprintf("%d, %d", b, a))
	})
}

// unitAmong puts a sign last, because a "$" that starts a name is no currency.
func unitAmong(t *rapid.T, units *rapid.Generator[string]) []string {
	unit := units.Draw(t, "unit")
	if len([]rune(unit)) == 1 {
		return []string{"price", "(" + unit + ")"}
	}
	return among(t, unit)
}

func TestPosBesideAList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := fmt.Sprint(rapid.IntRange(0, 3).Draw(t, "pos"))
		note := rapid.SampledFrom([][]string{{"pos", pos}, {"position", "=", pos}, {"tail", "links", "to", pos}, {"cycle", "at", pos}, {"back", "to", pos}}).Draw(t, "note")
		value := rapid.SampledFrom([]string{"[3,2,0,-4]", "3 -> 2 -> 0 -> -4", "3, 2, 0, -4"}).Draw(t, "value")
		expect(t, ReadList, beside(t, value, among(t, note...)...), "[3, 2, 0, -4], pos = "+pos)
		expect(t, ReadList, beside(t, "[3,2,0,-4], pos = -1", "pos", "=", pos), "")
	})
}

func TestMarksBesideARow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		marks := rapid.StringMatching(`[LR][LR.]{0,4}[LR]`).Draw(t, "marks")
		value := rapid.SampledFrom([]string{"..L", `"..L"`, `['.', '.', 'L']`}).Draw(t, "value")
		expect(t, ReadRow, beside(t, value, marks+rapid.SampledFrom([]string{"", "K", ".K"}).Draw(t, "slip")), "")
	})
}

func TestMarksBesideABoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		marks := rapid.StringMatching(`[XO][XO.][XO]`).Draw(t, "marks")
		value := rapid.SampledFrom([]string{"XO./.X./...", `["XO ", " X ", "   "]`}).Draw(t, "value")
		expect(t, ReadBoard, beside(t, value, marks), "")
	})
}

// The tests above would pass if every note were refused.
func TestIdleNotesAreDropped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		check := func(value, want string, read func(string) (any, error)) {
			text := beside(t, value, among(t, "sample")...)
			isCall := strings.Contains(text, "("+value+")")
			if got, err := read(text); !isCall && (err != nil || fmt.Sprint(got) != want) {
				t.Fatalf("%q reads as %v, %v; want %s", text, got, err, want)
			}
		}
		check("87", "87", func(s string) (any, error) { return ReadAmount(s) })
		check("[1, 5]", "5, 1", func(s string) (any, error) { return ReadCoins(s) })
		check("[1, 2]", "[1, 2], pos = -1", func(s string) (any, error) { return ReadList(s) })
		check(`"R.L"`, "R.L", func(s string) (any, error) { return ReadRow(s) })
		check("XO./.X./...", "XO./.X./...", func(s string) (any, error) { return ReadBoard(s) })
	})
}

func TestANoReachesOnlyTheLoopThatItDenies(t *testing.T) {
	for _, note := range []string{
		"no duplicates, tail connects to head", "no duplicates and the tail connects to head", "not sorted; has a loop",
		"no, it loops", "without nulls cyclic", "not acyclic", "not without a cycle", "no cycle. Tail links back",
		"values from -1 up, circular", "tail is not null",
	} {
		if got, err := ReadList("[3,2,0] # " + note); !errors.Is(err, ErrInvalidInput) {
			t.Errorf("with %q, it reads as %v, %v", note, got, err)
		}
	}
	for _, note := range []string{
		"no cycle", "no duplicates, no loop", "does not have a cycle or a loop", "no cycle, tail points to null",
		"acyclic", "sorted, without any back links",
	} {
		if got, err := ReadList("[3,2,0] # " + note); err != nil || got.Entry != -1 {
			t.Errorf("with %q, it reads as %v, %v", note, got, err)
		}
	}
}

func TestTheLimitOnNotes(t *testing.T) {
	comments := strings.Repeat("// sample\n", 200)
	for _, text := range []string{comments + "R.L", "R.L\n" + comments, comments[10:] + "row = R.L"} {
		if row, err := ReadRow(text); row != "R.L" {
			t.Errorf("200 notes give %q, %v", row, err)
		}
		if _, err := ReadRow("// sample\n" + text); !errors.Is(err, ErrInvalidInput) {
			t.Errorf("201 notes give %v", err)
		}
	}
}
