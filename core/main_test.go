package core

import (
	"errors"
	"flag"
	"os"
	"strings"
	"testing"
	"unicode/utf8"
)

// TestMain seeds the property tests. Pass -rapid.seed to try others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// A refusal is text that a reader must refuse, a part of the message, and the
// part of the text that the error points at.
type refusal struct{ text, says, pointsAt string }

func checkRefusals[T any](t *testing.T, read func(string) (T, error), refusals []refusal) {
	t.Helper()
	for _, r := range refusals {
		got, err := read(r.text)
		var e *Error
		if !errors.As(err, &e) || !errors.Is(err, ErrInvalidInput) {
			t.Errorf("reading %q = %v, %v; want invalid input", r.text, got, err)
			continue
		}
		if !strings.Contains(e.Message, r.says) {
			t.Errorf("reading %q says %q; want %q in it", r.text, e.Message, r.says)
		}
		if at := e.Input[e.Start:e.End]; at != r.pointsAt {
			t.Errorf("reading %q points at %q; want %q", r.text, at, r.pointsAt)
		}
	}
}

// checkReadings checks that every text gives the reading that it is filed under.
func checkReadings[T any](t *testing.T, read func(string) (T, error), write func(T) string, readings map[string][]string) {
	t.Helper()
	for want, texts := range readings {
		for _, text := range texts {
			if got, err := read(text); err != nil || write(got) != want {
				t.Errorf("reading %q = %q, %v; want %q", text, write(got), err, want)
			}
		}
	}
}

// fuzzReader checks that a reader never panics, that its errors are well
// formed, and that what it reads is read the same once written out.
func fuzzReader[T any](f *testing.F, read func(string) (T, error), write func(T) string, readings map[string][]string, refusals []refusal) {
	f.Helper()
	for _, texts := range readings {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for _, r := range refusals {
		f.Add(r.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := read(text)
		if err != nil {
			var e *Error
			if !errors.As(err, &e) || !strings.HasSuffix(e.Message, ".") || !utf8.ValidString(e.Message) || len(e.Message) > 1000 ||
				e.Start > e.End || e.End > len(text) {
				t.Fatalf("reading %q gives the malformed error %#v", text, err)
			}
			return
		}
		if again, err := read(write(value)); err != nil || write(again) != write(value) {
			t.Fatalf("%q reads as %q, which reads as %q, %v", text, write(value), write(again), err)
		}
	})
}
