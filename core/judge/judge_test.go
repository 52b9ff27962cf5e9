package judge_test

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"testing"
	"time"

	"topple/core"
	"topple/core/judge"
	"topple/core/judge/value"
)

func atRest(row string) string {
	rest, _ := core.PushDominoes(row)
	return rest
}

func firstRepeated(head *judge.ListNode) *judge.ListNode {
	seen := map[*judge.ListNode]bool{}
	for ; head != nil && !seen[head]; head = head.Next {
		seen[head] = true
	}
	return head
}

// Where wasm/js/testing/solutions.mjs has the same mistake, it has the same input.
func TestMistakes(t *testing.T) {
	patient := judge.TimeLimit(time.Minute)
	for _, c := range []struct {
		mistake              string
		err                  error
		kind, input, message string
	}{
		{"stops at 16 bits", judge.Dominoes(func(row string) string {
			return atRest(row)[:min(len(row), 65535)]
		}, patient), judge.WrongAnswer, `^[.LR]{1000}`, "length 65535, but it should have length 65536"},
		{"reads past the end", judge.Dominoes(func(row string) string {
			return row[1:2]
		}), judge.Threw, `^\.$`, "panic: runtime error: slice bounds"},
		{"ends its goroutine", judge.Dominoes(func(string) string {
			runtime.Goexit()
			return ""
		}), judge.Threw, `^\.$`, "Goexit"},
		{"cuts to 32 bits", judge.Change(func(cents int) map[int]int {
			cents = int(int32(cents))
			return map[int]int{25: cents / 25, 10: cents % 25 / 10, 5: cents % 25 % 10 / 5, 1: cents % 5}
		}), judge.WrongAnswer, `^2147483648$`, "25-cent"},
		{"uses a half dollar", judge.Change(func(int) map[int]int {
			return map[int]int{50: 1}
		}), judge.WrongAnswer, `^0$`, `has "50", but the coins are`},
		{"never says no", judge.Coins(func(cents int, coins []int) map[int]int {
			return map[int]int{coins[0]: cents / coins[0]}
		}), judge.WrongAnswer, `^coins = \[2\], amount = 1$`, "cannot make"},
		{"pays too much", judge.Coins(func(_ int, coins []int) map[int]int {
			return map[int]int{coins[0]: math.MaxInt}
		}), judge.WrongAnswer, `amount = 0$`, "add up to"},
		{"counts below zero", judge.Coins(func(_ int, coins []int) map[int]int {
			return map[int]int{coins[0]: -1}
		}), judge.WrongAnswer, `amount = 0$`, "0 or more"},
		{"cuts the links", judge.Cycle(func(head *judge.ListNode) bool {
			loops := firstRepeated(head) != nil
			if head != nil {
				head.Next = nil
			}
			return loops
		}), judge.ChangedInput, `^\[0\], pos = 0$`, "changed the link of node 0"},
		{"gives up after 10,000 hops", judge.Cycle(func(head *judge.ListNode) bool {
			for hops := 0; head != nil && hops < 10_000; hops++ {
				head = head.Next
			}
			return head != nil
		}, patient), judge.WrongAnswer, `, 10000\], pos = -1$`, "ends after 10,001 nodes"},
		{"returns an equal value", judge.Entry(func(head *judge.ListNode) *judge.ListNode {
			entry := firstRepeated(head)
			for entry != nil && head.Val != entry.Val {
				head = head.Next
			}
			return map[bool]*judge.ListNode{true: head}[entry != nil]
		}), judge.WrongAnswer, `^\[1, 1\], pos = 1$`, "equal values"},
		{"returns a copy", judge.Entry(func(head *judge.ListNode) *judge.ListNode {
			if entry := firstRepeated(head); entry != nil {
				return new(*entry)
			}
			return nil
		}), judge.WrongAnswer, `^\[0\], pos = 0$`, "not in the list"},
	} {
		f, ok := errors.AsType[*judge.Failure](c.err)
		if !ok || f.Kind != c.kind || !matches(c.input, f.Input) || !matches(c.message, f.Message) {
			t.Errorf("a solution that %s: got %v, want %s on %s with %q", c.mistake, c.err, c.kind, c.input, c.message)
		}
	}
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

func TestLimitsThatCannotBeUsed(t *testing.T) {
	for _, option := range []judge.Option{judge.TimeLimit(0), judge.MaxSize(0), judge.MaxSize(-1)} {
		err := judge.Dominoes(atRest, option)
		if _, isFailure := errors.AsType[*judge.Failure](err); err == nil || isFailure {
			t.Errorf("got %v, want an error that is no failure", err)
		}
	}
}

func TestEveryInputReadsBack(t *testing.T) {
	for _, e := range judge.Exercises() {
		var inputs []judge.Input
		if e.TimingCases != nil {
			inputs = e.TimingCases()
		}
		for _, text := range e.Samples {
			in, err := e.Read(text)
			if err != nil {
				t.Fatalf("%s: sample %q: %v", e.Name, text, err)
			}
			inputs = append(inputs, in)
		}
		for _, in := range inputs {
			again, err := e.Read(e.Write(in))
			fits := value.Of(value.Tuple, e.Parameters...).Fits([]value.Value(in)) && e.Returns.Fits(e.Answer(in))
			if err != nil || e.Write(again) != e.Write(in) || !fits {
				t.Errorf("%s: %.60q does not read back, or is not of its types: %v", e.Name, e.Write(in), err)
			}
		}
	}
}

func TestCoinsNeedNoDeepRecursion(t *testing.T) {
	err := judge.Coins(func(cents int, coins []int) map[int]int {
		if cents/slices.Min(coins) > 100 {
			t.Errorf("%d from %v can take more than 100 coins", cents, coins)
		}
		var values []int64
		for _, coin := range coins {
			values = append(values, int64(coin))
		}
		set, _ := core.NewCoins(values...)
		best, err := set.Change(int64(cents))
		if err != nil {
			return nil
		}
		counts := map[int]int{}
		for coin, count := range best {
			counts[int(coin)] = int(count)
		}
		return counts
	})
	if err != nil {
		t.Error(err)
	}
}

func TestAnExerciseNeedsOnlyItsTypesAndAnswers(t *testing.T) {
	whole := value.Of(value.Whole).Within(-1000, 1000)
	above := func(in judge.Input, most int) value.Value {
		kept := slices.DeleteFunc(slices.Clone(in[0].([]value.Value)), func(n value.Value) bool { return n.(int64) <= in[1].(int64) })
		return kept[:min(most, len(kept))]
	}
	list := value.Of(value.List, whole).Within(0, 200)
	e := judge.Exercise{
		ParameterNames: []string{"values", "k"}, Parameters: []value.Type{list, whole}, Returns: list,
		Answer: func(in judge.Input) value.Value { return above(in, 200) },
	}
	for most, want := range map[int]string{
		200: "<nil>",
		0:   `input values = \[[01]\], k = (0|-1): The solution returned \[\], but the answer is \[[01]\]`,
		12:  `input values = \[([01], ){12}[01]\], k = (0|-1): `,
	} {
		verdict := e.Examine(func(job judge.Job) []judge.Outcome {
			return []judge.Outcome{{Value: above(job.Inputs[0], most)}}
		}, judge.Limits{Time: time.Second, Size: math.MaxInt, Batch: 1})
		if got := fmt.Sprint(verdict.Failure); !matches(want, got) {
			t.Errorf("keeping %d: got %s, want %s", most, got, want)
		}
	}
}

func TestACountIsMarkedOnlyIfNoRightAnswerHasIt(t *testing.T) {
	coins := judge.Lookup("coins")
	in, _ := coins.Read("coins = [1, 2, 3], amount = 4")
	for _, c := range []struct {
		counts value.Pairs
		places string
	}{
		{value.Pairs{int64(2), int64(1)}, "[[] []]"},                     // too few
		{value.Pairs{int64(1), int64(1), int64(2), int64(2)}, "[[] []]"}, // each count is that of a right answer
		{value.Pairs{int64(1), int64(2), int64(2), int64(1)}, "[[1] [1]]"},
	} {
		if places := fmt.Sprint(coins.Check(in, judge.Outcome{Value: c.counts}).Places); places != c.places {
			t.Errorf("%v is marked at %s, want %s", c.counts, places, c.places)
		}
	}
	in, _ = coins.Read("coins = [1, 3], amount = 7")
	tooFew := judge.Outcome{Value: value.Pairs{int64(1), int64(1), int64(3), int64(1)}}
	if places := fmt.Sprint(coins.Check(in, tooFew).Places); places != "[[3] [3]]" {
		t.Errorf("one 3 of two is marked at %s", places)
	}
}
