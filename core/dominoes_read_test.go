package core

import "testing"

var rowReadings = map[string][]string{
	"R....L": {"```R..\n..L```", "```R....L\n```", `self.row = "R....L" // test`, `std::string s = "R....L";`, `let s: &str = "R....L";`, `pushDominoes("R....L")`},
	"":       {"", `""`, "[]", " \n", "row = ''"},
	"RR.L": {
		"RR.L", "rr.l", `"RR.L"`, "'RR.L'", "“RR.L”", "‘RR.L’", "`RR.L`", "\ufeffRR.L\r\n", "\n\n  RR.L\u00a0\n", "RR.L;", `"RR.L",`,
		`dominoes = "RR.L"`, "row: RR.L", `const row: string = "RR.L";`, `r := "RR.L"`, `{"dominoes": "RR.L"}`, "```text\nRR.L\n```",
		"Example 1:\n\nInput: dominoes = \"RR.L\"\nOutput: \"RR.L\"\nExplanation: none falls.", "ＲＲ．Ｌ",
		"R R . L", "R  R  .  L", "R\u00a0R\u00a0.\u00a0L", "R,R,.,L", "R, R, ., L,", "R;R;.;L", "R\tR\t.\tL\r\n", "R\nR\n\n.\nL", "RR,\n.L",
		`["R","R",".","L"]`, "['r', 'r', '.', 'l',]", "[R, R, ., L]", "[\n\t\"R\",\n\t\"R\",\n\t\".\",\n\t\"L\"\n]", `"R","R",".","L"`, `["RR.L"]`,
		"| R | R | . | L |\n|---|---|---|---|", "| 1 | 2 | 3 | 4 |\n|:-:|:-:|:-:|:-:|\n| R | R | . | L |",
	},
	"R...L":    {"R|||L", "RIIIL", "riiil", "R…L", "R | | | L", "R·•·L"},
	"R......L": {"R...\n...L", "R... ...L", "R…\r\n…L"},
	"R..L":     {`r1 = "R..L" // L falls left, R falls right...`, `print(sol.push_dominoes("R..L")) # RRLL`, `"R..L" // → RRLL`, `[]byte("R..L")`, `arr = R..L`, `rs = ['R','.','.','L']`},
	"R.L":      {"R|L"},
}

var rowRefusals = []refusal{
	{"R..X.L", `"X" at character 4`, "X"},
	{"\ufeffR…é", `"é" at character 4`, "é"},
	{"R..\r\n.x", `"x" at line 2, character 2`, "x"},
	{"R   L", "space", " "},
	{"R L", "space", " "},
	{"R.  .L", "2 spaces", "  "},
	{"R,,L", "Domino 1", ""},
	{`["R"," ","L"]`, "space", `" "`},
	{`["R","..","L"]`, `Domino 1 of the row is ".."`, `".."`},
	{"RR.,L", `","`, ","},
	{"| R | . | L |", "separator", "|"},
	{"R..K=..L", `"K"`, "K"},
	{`RRL: "..L"`, `":"`, ":"},
	{"R,..L", "not after every domino", ","},
	{"R\n\n\nL", "a blank line", "\n\n"},
	{"\tR\tL", "Domino 0", "\t"},
	{`"R.." // ..L`, "in a comment", "..L"},
	{`reverse("R..")`, "a function", "reverse"},
	{`"R.L" → "R.L"`, "after the value", `→ "R.L"`},
	{"RL=RR", `"="`, "="},
	{`"RR.L`, "never closed", `"`},
	{"[[[[[[[[[[R]]]]]]]]]]", "nested", "["},
}

func asIs(row string) string { return row }

func TestReadRow(t *testing.T) {
	checkReadings(t, ReadRow, asIs, rowReadings)
	checkRefusals(t, ReadRow, rowRefusals)
}

func FuzzReadRow(f *testing.F) { fuzzReader(f, ReadRow, asIs, rowReadings, rowRefusals) }
