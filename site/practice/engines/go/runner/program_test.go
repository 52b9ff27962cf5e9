package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// load returns the response that has a fault, or "[]" if nothing was skipped.
func load(p *program, code, returns string, parameters ...string) string {
	if functions := p.respond("functions", toJSON(code)); !strings.HasPrefix(functions, "[") {
		return functions
	}
	return p.respond("load", toJSON(target{code, "f", parameters, returns, "func f(c int) int"}))
}

// started loads code whose function is f.
func started(t *testing.T, code, returns string, parameters ...string) (*program, *[]string) {
	t.Helper()
	var snapshots []string
	p := newProgram(func(snapshot string) bool {
		snapshots = append(snapshots, snapshot)
		return true
	})
	if fault := load(p, code, returns, parameters...); fault != "[]" {
		t.Fatalf("%s\ndoes not load: %s", code, fault)
	}
	return p, &snapshots
}

func TestTheDocsListThePackages(t *testing.T) {
	docs, err := os.ReadFile("../../../../../docs/practice.md")
	if err != nil {
		t.Fatal(err)
	}
	_, sentence, _ := strings.Cut(string(docs), "Go has the packages")
	sentence, _, _ = strings.Cut(sentence, ".")
	var listed []string
	registerLog()
	for _, match := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(sentence, -1) {
		listed = append(listed, match[1])
	}
	if !slices.Equal(listed, available()) {
		t.Errorf("the docs list %v, but the packages are %v", listed, available())
	}
	for _, path := range listed {
		started(t, fmt.Sprintf("import _ %q\nfunc f(c int) int { return c }", path), "counts", "number")
	}
}

func TestArgumentsTakeTheParametersTypes(t *testing.T) {
	for _, c := range []struct{ parameters, forms, given, want string }{
		{"row string", "text", `["R.L"]`, `"R.L"`},
		{"row []byte", "text", `["R.L"]`, `"R.L"`},
		{"cents uint64", "number", `[9007199254740991]`, `9007199254740991`},
		{"cents int, coins ...int", "number", `[7]`, `7`},
		{"cents int, coins ...int", "number numbers", `[7, [3, 1]]`, `7, []int{3, 1}`},
		{"b []string", "board", `["XO./.../..X"]`, `[]string{"XO ", "   ", "  X"}`},
		{"b [3][3]byte", "board", `["XO./.../..X"]`, `["XO " "   " "  X"]`},
		{"b [][]string", "board", `["X../.../..."]`,
			`[][]string{[]string{"X", "", ""}, []string{"", "", ""}, []string{"", "", ""}}`},
	} {
		p, _ := started(t, "func f("+c.parameters+") bool { return true }", "boolean", strings.Fields(c.forms)...)
		if got := p.respond("describe", c.given); got != toJSON(c.want) {
			t.Errorf("f(%s) is given %s, want %s", c.parameters, got, c.want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	const list = `{"length": 3, "pos": 1, "values": [5, 7, 9]}`
	for _, c := range []struct{ code, form, returns, given, want string }{
		{"func f(c int) struct{ Dimes int } { return struct{ Dimes int }{c} }", "number", "counts", "2",
			`"value":{"Dimes":2}`},
		{`func f(c int) (int, error) { return 0, errors.New("no") }`, "number", "counts", "2", `"thrown":"error: no"`},
		{"func f(c int) int {\n\treturn 1 / c\n}", "number", "counts", "0", `divide by zero","line":2`},
		{"func f(c int) map[int]int { return nil }", "number", "counts_or_none", "2", `"value":null`},
		{"func f(n *ListNode) *ListNode { return n.Next.Next.Next }", "list", "node", list, `"value":1`},
		{"type node struct { next *node; v int }\nfunc f(n *node) bool { n.next.v = 0; return n.v == 5 }", "list",
			"boolean", list, `"damage":"changed the value of node 1"`},
	} {
		p, _ := started(t, c.code, c.returns, c.form)
		if got := p.respond("call", "[["+c.given+"]]"); !strings.Contains(got, c.want) {
			t.Errorf("%s\ngives %s, want %s", c.code, got, c.want)
		}
	}
}

func TestFaultsKeepTheirLines(t *testing.T) {
	for code, want := range map[string]string{
		"func f(c int) int {\n\tx := 1\n\treturn c\n}":  `declared and not used: x","line":2`,
		"package p\n\nfunc f(c int) int { return c + }": `"line":3`,
		"func f(c string) int { return 0 }":             `f has the parameters (string), but it must have those of “func f(c int) int”`,
	} {
		if got := load(newProgram(nil), code, "counts", "number"); !strings.Contains(got, want) {
			t.Errorf("%s\ngives %s, want %s", code, got, want)
		}
	}
}

func TestTraceHasEachLineWithItsVariables(t *testing.T) {
	p, snapshots := started(t, `func f(c int) int {
	sum := 0
	for i := range c {
		if i == 0 {
			continue
		}
		sum += i
	}
	return sum
}`, "counts", "number")
	p.respond("trace", `{"args": [2], "size": 200}`)
	var lines []int
	var last struct {
		Ended  bool
		Frames []struct {
			Line      int
			Variables [][]any
		}
	}
	for _, text := range *snapshots {
		if err := json.Unmarshal([]byte(text), &last); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, last.Frames[0].Line)
	}
	if want := []int{2, 3, 4, 5, 3, 4, 7, 3, 9, 9}; !slices.Equal(lines, want) {
		t.Errorf("the lines are %v, want %v", lines, want)
	}
	if got := toJSON(last.Frames[0].Variables); !last.Ended || got != `[["c",2],["sum",1]]` {
		t.Errorf("the last snapshot has %s, and ended is %t", got, last.Ended)
	}
}
