package judge

import (
	"strings"
	"unicode/utf8"

	"topple/core"
)

// Dominoes judges a solution that returns a row of 'L', 'R' and '.' once it is at rest.
//
// It tries every row of 1 to 8 dominoes, and then mixed rows and long gaps of up to 100,000.
func Dominoes(solution func(string) string, options ...Option) error {
	return dominoes.test(options, func(in Input) Outcome { return Outcome{Value: solution(in.String())} })
}

var dominoes = &Exercise{
	Name:       "dominoes",
	Parameters: []Form{FormText},
	Returns:    FormText,
	Samples:    []string{"RR.L", ".L.R...LR..L..", "R...L"},
	Unit:       "dominoes",
	Order:      1,
	smallSize:  200,
	Read: func(text string) (Input, error) {
		clean, err := core.ReadRow(text)
		return row(clean), err
	},
	growth: func(add func(Input)) {
		for _, size := range growthSizes {
			add(row(strings.Repeat("R....L..L.", size/10)))
		}
	},
	cases: dominoesCases,
}

func dominoesCases(add func(Input)) {
	for length := 1; length <= 8; length++ {
		eachString("", ".LR", length, func(text string) { add(row(text)) })
	}
	addGaps := func(length int) {
		for _, ends := range []string{"R.", ".L", "RL", "LR", "RR", "LL", ".."} {
			add(gap(ends, length))
		}
	}
	r := random(1)
	for length := 9; length < 140; length++ {
		addGaps(length)
		add(scattered(&r, length, 2))
		add(scattered(&r, length, 6))
	}
	for _, pattern := range []string{"L", "R", "RL", "LR", "R..L", "L.R."} {
		add(row(strings.Repeat(pattern, 160/len(pattern))))
	}
	for _, oneIn := range []int64{1, 2, 10, 300} {
		add(scattered(&r, 1000, oneIn))
	}
	addGaps(1000)
	add(gap("RL", 999))
	add(row(strings.Repeat("R.L.", 250)))
	// Nothing lies between those and these, where a deep recursion would fail on some runs only.
	// These are slow in an interpreter, so there is one for each way in which a solution can be quadratic.
	// With more pushes, the textbook queue in JavaScript, whose shift moves every item, would be near its limit.
	add(scattered(&r, 100_000, 10))
	for _, ends := range []string{"R.", ".L", "RL", "RR", ".."} {
		add(gap(ends, 100_000))
	}
}

// eachString visits every string of that length which goes on from start with the marks.
func eachString(start, marks string, length int, visit func(string)) {
	if len(start) == length {
		visit(start)
		return
	}
	for i := range len(marks) {
		eachString(start+marks[i:i+1], marks, length, visit)
	}
}

// gap returns a row in which all but the two ends stand.
func gap(ends string, length int) row {
	return row(ends[:1] + strings.Repeat(".", length-2) + ends[1:])
}

// scattered returns a row in which about one domino in oneIn is pushed.
func scattered(r *random, length int, oneIn int64) row {
	marks := []byte(strings.Repeat(".", length))
	for i := range marks {
		if r.below(oneIn) == 0 {
			marks[i] = "LR"[r.below(2)]
		}
	}
	return row(marks)
}

type row string

func (r row) String() string   { return string(r) }
func (r row) Size() int64      { return int64(len(r)) }
func (r row) Arguments() []any { return []any{string(r)} }
func (r row) Expected() any    { return r.atRest() }

func (r row) atRest() string {
	rest, _ := core.PushDominoes(string(r)) // the row is clean
	return rest
}

func (r row) fault(o Outcome) *Failure {
	actual, isText := o.Value.(string)
	if !isText {
		return wrongType(o, "the row as a string")
	}
	expected := r.atRest()
	if length := utf8.RuneCountInString(actual); length != len(expected) {
		return wrong("The solution's row has length %d, but it should have length %d.", length, len(expected))
	}
	for i, mark := range actual {
		if mark != rune(expected[i]) {
			return wrong(`Domino %d should end as "%c", but the solution has %q.`, i, expected[i], string(mark))
		}
	}
	return nil
}

// smaller cuts a piece out at every place of a short row, and at a few places of a long one.
// When it is down to single dominoes, it also tries a short row with one push fewer.
func (r row) smaller(by int64, add func(Input)) {
	cut, isShort := int(by), len(r) <= 300
	stride := cut
	if !isShort {
		stride = max(cut, len(r)/6)
	}
	for at := len(r) - cut; at > -stride && cut < len(r); at -= stride {
		add(r[:max(0, at)] + r[max(0, at)+cut:])
	}
	for at := 0; cut == 1 && isShort && at < len(r); at++ {
		if r[at] != '.' {
			add(r[:at] + "." + r[at+1:])
		}
	}
}
