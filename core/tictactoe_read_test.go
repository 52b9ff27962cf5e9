package core

import (
	"strings"
	"testing"
)

var boardReadings = map[string][]string{
	"XOX/O../X..": {"    X O X\n    O    \n    X    ", "  XOX\n  O  \n  X  ", "[[X, O, X], [O,  ,  ], [X, , ]]", "sep=;\nX;O;X\nO;;\n**X**;;"},
	"XOX/OXO/X..": {
		"XOX/OXO/X..", "XOXOXOX..", "XOXOXOX  ", "xox\r\noxo\r\nx__\r\n", "\ufeff\nXOX\n\nOXO\n\nX--\n\n", "XOX / OXO / X..", "XOX OXO X..",
		"XOX,OXO,X..", "XOX;OXO;X..;", "XOX|OXO|X..", "XOX,\nOXO,\nX..,", `"XOX\nOXO\nX.."`, "“XOX/OXO/X..”", "board = XOX/OXO/X..", "XOX/OXO/X../",
		"x,o,x,o,x,o,x,b,b", "X,O,X,O,X,O,X,,", "X O X O X O X . .", "X,O,X;O,X,O;X,,", "X\nO\nX\nO\nX\nO\nX\n.\n.",
		"[['X', 'O', 'X'], ['O', 'X', 'O'], ['X', '', '']]", `board = ["XOX","OXO","X  "]`, `x = ["X","O","X","O","X","O","X",null," "];`,
		"[[‘X’,‘O’,‘X’],\n [‘O’,‘X’,‘O’],\n [‘X’,None,None],]", "[['X' 'O' 'X']\n ['O' 'X' 'O']\n ['X' ' ' ' ']]",
		"char[][] b = {{'X','O','X'},{'O','X','O'},{'X',' ',' '}};", "[X,O,X]\n[O,X,O]\n[X,.,.]", "[X][O][X]\n[O][X][O]\n[X][ ][ ]",
		`"XOX", "OXO", "X  "`, "\"X\",\"O\",\"X\"\r\n\"O\",\"X\",\"O\"\r\n\"X\",,\r\n", `{"board": ["XOX","OXO","X.."]}`,
		"X O X\nO X O\nX - -", "X O X\nO X O\nX    ", "  X O X\n  O X O\n  X . .", "X\u00a0O\u00a0X\nO X O\nX — —", "❌⭕❌\n⭕❌⭕\n❌⬜⬜",
		"X\tO\tX\nO\tX\tO\nX\t\t", "X\tO\tX\t\nO\tX\tO\t\nX\t\t\t\n", "X;O;X\nO;X;O\nX;;", "X,O,X,\nO,X,O,\nX,,,", "X, O, X;\nO, X, O;\nX, , ;",
		" X | O | X \n---+---+---\n O | X | O \n---+---+---\n X |   |   ", "X|O|X\n-----\nO|X|O\n-----\nX| |", "X|O|X\n-|-|-\nO|X|O\n-|-|-\nX|-|-",
		"XOX\n---\nOXO\n---\nX..", "+-+-+-+\n|X|O|X|\n+-+-+-+\n|O|X|O|\n+-+-+-+\n|X| | |\n+-+-+-+", "|XOX|\n|OXO|\n|X..|",
		"┌───┬───┬───┐\n│ X │ O │ X │\n├───┼───┼───┤\n│ O │ X │ O │\n├───┼───┼───┤\n│ X │   │   │\n└───┴───┴───┘",
		"| X | O | X |\n|---|---|---|\n| O | X | O |\n| X |   |   |", "|X|O|X|\n|-|-|-|\n|O|X|O|\n|X| | |",
		"|   |   |   |\n|:-:|:-:|:-:|\n| X | O | X |\n| O | X | O |\n| X |   |   |", "|a|b|c|\n|-|-|-|\n|X|O|X|\n|O|X|O|\n|X|||",
		"  A B C\n1 X O X\n2 O X O\n3 X . .", "|   | A | B | C |\n|---|---|---|---|\n| 1 | X | O | X |\n| 2 | O | X | O |\n| 3 | X |   |   |",
		"Input: board =\n```\nXOX\nOXO\nX  \n```",
	},
	"XO./.X./...": {
		"_X_|_O_|___\n___|_X_|___\n___|___|___", "_X_|_O_|___\n___|_X_|___\n   |   |   ", " ___ ___ ___\n|_X_|_O_|___|\n|___|_X_|___|\n|___|___|___|",
		" X | O |   \n___|___|___\n   | X |   \n___|___|___\n   |   |   ", `[3][3]string{{"X","O",""},{"","X",""},{"","",""}}`, "[XO ,  X ,    ]",
		"console.log(isValidTicTacToe([['X','O',''],['','X',''],['','','']]));", "XO./.X./... // O to move", "Board 1:\n\"\"\"\nXO.\n.X.\n...\n\"\"\"", `xs = ["XO ", " X ", "   "]`,
	},
	"XO./.../...": {"XO.\n…\n…", "XO \n   \n   ", "XO-\n---\n---", "X\tO\t\n\t\t\n\t\t\n", "X|O|-\n-|-|-\n-|-|-", "XO-------", "XO_/___/___"},
	".../.X./..O": {"   \n X \n  O", "\t\t\n\tX\t\n\t\tO", "board =\n   \n X \n  O", " | | \n |X| \n | |O", "    X   O", ",,\n,X,\n,,O", "||\n|X|\n||O"},
	".../.../...": {"---------", "_________", "………", "---/---/---", `["   ","   ","   "]`, "   \n   \n   ", ",,\n,,\n,,", "---\n---\n---"},
}

var boardRefusals = []refusal{
	{"", "empty", ""},
	{"X0X/0X0/X..", "zero", "0"},
	{"XOX/OQO/X..", `"Q" in row 2, column 2`, "Q"},
	{`[["X","O","X"],["O","XX","O"],["X","",""]]`, `"XX" in row 2`, "XX"},
	{`["O "," "," "]`, "Row 1 of the board has 1 cell", "O "},
	{"XOX/OXO/X.. → true", "after the board", "→ true"},
	{`["XOX","OXO","X  "] → true`, "after the value", "→ true"},
	{"XOX/OXO/X.. is valid", "not part of a board", "is"},
	{"XO./.X./... # XO./.X./..O", "in a comment", "XO."},
	{"transpose(['XO ',' X ','   '])", "a function", "transpose"},
	{" X | O | X \n___|___|___\n O | X | O ", "2 rows", "X | O | X \n___|___|___\n O | X | O"},
	{"XOXOXOX.", "8 cells", "XOXOXOX."},
	{"XOX\nOXO", "2 rows", "XOX\nOXO"},
	{"XOX\nOXO\nX..\n...", "4 rows", "XOX\nOXO\nX..\n..."},
	{"XOX\nOXOO\nX..", "Row 2 of the board has 4 cells", "OXOO"},
	{"X O X\nO X O\nX O", "Row 3 of the board has 2 cells", "X O"},
	{"[[X,O,X],[O,X,O]]", "2 items", "[X,O,X],[O,X,O]"},
	{"[[X,O,X],[O,X,O],[X,.,.]", "never closed", "["},
	{strings.Repeat("[", 900), "nested", "["},
}

func TestReadBoard(t *testing.T) {
	checkReadings(t, ReadBoard, Board.String, boardReadings)
	checkRefusals(t, ReadBoard, boardRefusals)
}

// Layouts that are fine for one board can be ambiguous for another, such as a row of dashes.
func TestEveryBoardInEveryLayout(t *testing.T) {
	for _, layout := range []struct{ empty, start, cell, row, end string }{
		{"-", "", "", "", ""}, {" ", "", "", "\n", "\n"}, {"-", "", "", "\n", ""}, {"_", "", " ", "\r\n", ""}, {" ", "", "", "/", ""},
		{"", "", "\t", "\n", ""}, {"", "", ",", "\n", "\n"}, {"", "", ";", "\n", ""}, {"", "", ",", ",", ""}, {"-", "", "|", "\n", ""},
		{" ", " ", " | ", " \n---+---+---\n ", " "}, {"-", "| ", " | ", " |\n| ", " |"}, {" ", "|", "", "|\n|", "|"},
		{" ", "---------\n| ", " ", " |\n| ", " |\n---------"}, {"", "[['", "','", "'],['", "']]"},
	} {
		for _, g := range allGrids() {
			var rows []string
			for _, row := range strings.Split(g.board().String(), "/") {
				rows = append(rows, strings.ReplaceAll(strings.Join(strings.Split(row, ""), layout.cell), ".", layout.empty))
			}
			text := layout.start + strings.Join(rows, layout.row) + layout.end
			if got, err := ReadBoard(text); err != nil || got != g.board() {
				t.Errorf("ReadBoard(%q) = %v, %v; want %v", text, got, err, g.board())
				break
			}
		}
	}
}

func FuzzReadBoard(f *testing.F) {
	fuzzReader(f, ReadBoard, Board.String, boardReadings, boardRefusals)
}
