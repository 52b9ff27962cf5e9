package core

import (
	"fmt"
	"testing"
)

var listReadings = map[string][]string{
	"[3, 2, 0], pos = 1": {"```[3,2,0]\n1```", `"[3,2,0]",1`, `list = "3,2,0", pos = 1`, `head = "[3,2,0]", pos = 1.`, "makeList([3,2,0], 1)", "3 ⟹ 2 ⟹ 0, pos = 1.0"},
	"[4, 5], pos = -1":   {"vec![4, 5]", "new int[]{4, 5}", "4->5->NULL.", "// saved\n[4, 5] # two", "4\t5", "4;5"},
	"[3, 2, 0, -4], pos = 1": {
		"head = [3,2,0,-4], pos = 1", "[3,2,0,-4]\n1", "[3,2,0,−4] 1", "[3, 2, 0, -4,], 1;", "3,2,0,-4 pos=1", "3 2 0 -4 POS: 1", "3\t2\t0\t-4\r\npos 1\r\n",
		"\ufeffInput: head = [3,2,0,-4], pos = 1\nOutput: true\nExplanation: the tail links to pos 1.", "pos = 1, head = [3,2,0,-4]", "head =\n[3,2,0,-4]\npos =\n1",
		`{"head": [3,2,0,-4], "pos": 1}`, `{pos: 1, head: [3,2,0,-4]}`, "const head = [3,2,0,-4];\nconst pos = 1;", "3 -> 2 -> 0 -> -4 (pos = 1)",
		"3→2→0→-4, position = 1", "[3;2;0;-4] pos=1", "“[3,2,0,-4], pos = 1”", "(3, 2, 0, -4), 1",
	},
	"[1, 2, 3], pos = -1": {
		"[1,2,3]", "1,2,3", "1, 2, 3,", "1 2 3", "1\n2\n\n3\n", "1,\n2,\n3", "[1,2,3] , -1", "[1,2,3], pos = −1", "[1,2,3], pos = None", "| 1 | 2 | 3 |",
		"1 -> 2 -> 3 -> null", "1->2->3->NULL", "1 → 2 → 3 → None", "1 --> 2 --> 3 --> nil", "1 => 2 => 3", "head -> [1] -> [2] -> [3] -> ∅", "[1 -> 2 -> 3]",
		"1 –> 2 –> 3 –> null;", "list: 1\u00a0->\u00a02 -> 3",
	},
	"[7, 8], pos = -1":             {"[7, 8] // no cycle", "[7, 8] # pos = -1", "# Example 2: 2 nodes\n[7, 8]", "hasCycle([7, 8]) // → false", "[2]int{7, 8}", "lists[9] = [7, 8]", "Arrays.asList(7, 8)", "arrayToList([7, 8])", "List 1: 7 -> 8"},
	"[7, 8], pos = 0":              {"[7,8], pos = 0 // loop", "console.log(hasCycle(makeList([7, 8], 0)));", "head = [7,8] # nodes\npos = 0 # entry", "Input: head = [7,8], pos = 0\nOutput: true\nExplanation: the tail connects to the 0th node (0-indexed)."},
	"[🍎, 🍌], pos = -1":             {"🍎 🍌", "🍎 -> 🍌"},
	"[1, 1, 1], pos = -1":          {"[1,1,1]", "1 -> 1 -> 1 -> null", "1 -> 1 -> 1, pos = -1"},
	"[a, b, c], pos = 0":           {"a → b → c, pos = 0", "a b c pos=0", "a b c (pos=0)", "a => b => c pos 0"},
	`["a, b", 'pos', x], pos = -1`: {`["a, b", 'pos', x]`},
	"[compost, pos], pos = -1":     {"compost, pos"},
	"[], pos = -1":                 {"", "[]", "null", "head = [], pos = -1", "[ ]\n-1", "head -> null"},
}

var listRefusals = []refusal{
	{"head -> 1 -> 2 -> head", "link back", "head"},
	{"1 -> 2 -> ↺", "not one value", "↺"},
	{"head = [3,2,0,-4]  # pos = 1", "where it loops", "pos"},
	{"[3,2,0], pos = 1 // pos = 2", "where it loops", "pos"},
	{"[3,2,0], pos = 1 // 1-based", "where it loops", "based"},
	{"loop: a -> b -> c", "where it loops", "loop"},
	{"[3,2,0] # last.next = head", "where it loops", "next"},
	{"[3,2,0]\nOutput: true", "where it loops", "true"},
	{"[3,2,0] → true", "after the value", "→ true"},
	{"[3,2,0] # 1", "a node or the pos", "1"},
	{"1 2\n2 3\n3 1", "one series or a table", "1 2"},
	{"(1,2), (2,3), (3,1)", "list of edges", "(2,3), (3,1)"},
	{"4\n3 2 0 -4\npos = 1", "one series or a table", "3 2 0 -4"},
	{"1 ➤ 2 ➤ 3 ➤ 1", "unlike the first", "➤"},
	{"[1➤2➤3]", "not one value", "1➤2➤3"},
	{"1 to 5, pos = 0", "unlike the first", "to"},
	{"value\n1\n2", "unlike the first", "1"},
	{"range(500)", "a function", "range"},
	{"set([1, 1])", "a function", "set"},
	{"Array(500)", "a size or the values", "(500)"},
	{"vec![0; 500]", "a size or the values", "[0; 500]"},
	{"[5]int{1, 2}", "a size", "5"},
	{"pos = [1]", "no brackets", "[1]"},
	{"head = [3,2,0], pos = [1]", "no brackets", "[1]"},
	{"[1,2], next = 0", "after the value", "next"},
	{"# a, b", "in a comment", "a, b"},
	{"1-2-3", "not one value", "1-2-3"},
	{"3,2,0\t1", "node or the pos", "1"},
	{"3,2,0; 1", "node or the pos", "1"},
	{"4\n3 2 0 4\n1", "node or the pos", "1"},
	{"[1,2], pos = 2", "pos from 0 to 1", "2"},
	{"[1,2], pos = -2", "pos from 0 to 1", "-2"},
	{"[1,2], pos = 0.5", "pos", "0.5"},
	{"[1,2], pos =", "pos", ""},
	{"[], pos = 0", "empty list", "0"},
	{"1 -> 2 -> 3 -> 2", "pos", "2"},
	{"1 -> 2 -> null, pos = 0", "ends in null", "0"},
	{"1 -> null -> 2", "nothing can follow", "null"},
	{"1 -> 2 ->", "no value", ""},
	{"1 -> 2 -> …", "not one value", "…"},
	{"3,2,0,-4\n1", "node or the pos", "1"},
	{"1,2,3 1", "not one value", "3 1"},
	{"1, 2, null", "end of the list", "null"},
	{"[1,,2]", "node 1", ""},
	{"[[1,2],[3]]", "not one value", "[1,2]"},
	{"[1,2", "never closed", "["},
	{"hello world", "does not look like a list", "hello"},
}

func TestReadList(t *testing.T) {
	checkReadings(t, ReadList, List.String, listReadings)
	checkRefusals(t, ReadList, listRefusals)
}

func TestListsThatWereNotRead(t *testing.T) {
	for want, list := range map[string]List{"[], pos = -1": {}, "[0, 1, 2], pos = 1": {Shape: Shape{3, 1}}} {
		again, err := ReadList(list.String())
		if list.String() != want || err != nil || again.String() != want {
			t.Errorf("%#v prints %q, which reads as %q, %v; want %q", list, list, again, err, want)
		}
		if _, err := ExplainCycle(list.Shape); err != nil {
			t.Errorf("explaining %q gives %v", list, err)
		}
	}
}

func TestReadValue(t *testing.T) {
	for written, want := range map[string]string{"-4": "-4 true", "2.5": "2.5 true", `"7"`: "7 false", "a": "a false", `'a \'b\''`: "a 'b' false", "0x10": "0x10 false"} {
		if got := fmt.Sprintln(ReadValue(written)); got != want+"\n" {
			t.Errorf("ReadValue(%q) = %s; want %s", written, got, want)
		}
	}
}

func FuzzReadList(f *testing.F) { fuzzReader(f, ReadList, List.String, listReadings, listRefusals) }
