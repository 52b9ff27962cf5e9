package core

import "testing"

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
	"[1, 1, 1], pos = -1":          {"[1,1,1]", "1 -> 1 -> 1 -> null", "1 -> 1 -> 1, pos = -1"},
	"[a, b, c], pos = 0":           {"a → b → c, pos = 0", "a b c pos=0", "a b c (pos=0)", "a => b => c pos 0"},
	`["a, b", 'pos', x], pos = -1`: {`["a, b", 'pos', x]`},
	"[compost, pos], pos = -1":     {"compost, pos"},
	"[], pos = -1":                 {"", "[]", "null", "head = [], pos = -1", "[ ]\n-1", "head -> null"},
}

var listRefusals = []refusal{
	{"head -> 1 -> 2 -> head", "link back", "head"},
	{"1 -> 2 -> ↺", "not one value", "↺"},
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
	{"[1,,2]", "node 2", ""},
	{"[[1,2],[3]]", "not one value", "[1,2]"},
	{"[1,2", "never closed", "["},
	{"hello world", "does not look like a list", "hello"},
}

func TestReadList(t *testing.T) {
	checkReadings(t, ReadList, List.String, listReadings)
	checkRefusals(t, ReadList, listRefusals)
}

func FuzzReadList(f *testing.F) { fuzzReader(f, ReadList, List.String, listReadings, listRefusals) }
