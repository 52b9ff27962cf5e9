package judge

import (
	"slices"
	"strconv"

	"topple/core"
	"topple/core/internal/reason"
)

// Change judges a solution that returns the fewest US coins for an amount in cents, as
// counts by value. Coins that are not used may be left out.
//
// It tries every amount up to 1,000, and then large ones up to [core.MaxAmount].
func Change(solution func(int) map[int]int, options ...Option) error {
	return change.test(options, func(in Input) Outcome {
		return Outcome{Value: countsOf(solution(int(in.(amount))))}
	})
}

var change = &Exercise{
	Name:       "change",
	Parameters: []Form{FormNumber},
	Returns:    FormCounts,
	Samples:    []string{"87", "30", "0"},
	Unit:       "cents",
	smallSize:  1000,
	Read: func(text string) (Input, error) {
		written, err := core.ReadChange(text)
		if err == nil && !slices.Equal(written.CoinsOrUS().Values(), core.USCoins().Values()) {
			const message = "The text names other coins, but this exercise has only 25, 10, 5 and 1; give the amount alone."
			err = &core.Error{
				Err: core.ErrInvalidInput, Reason: reason.ExtraText, Argument: "amount", Message: message, Start: -1, End: -1,
			}
		}
		return amount(written.Amount), err
	},
	growth: func(add func(Input)) {
		for _, size := range growthSizes {
			add(amount(size))
		}
	},
	cases: func(add func(Input)) {
		for cents := range amount(1001) {
			add(cents)
		}
		r, round := random(2), int64(10_000)
		for power := int64(1024); power < core.MaxAmount; power *= 2 {
			add(amount(power))
			add(amount(power + 24 + r.below(power/2)))
			if round < 2*power { // where a float rounds, or a table that somebody chose ends
				add(amount(round - 1))
				add(amount(round))
				round *= 10
			}
		}
		add(amount(core.MaxAmount))
	},
}

type amount int64

func (a amount) String() string   { return strconv.FormatInt(int64(a), 10) }
func (a amount) Size() int64      { return int64(a) }
func (a amount) Arguments() []any { return []any{int64(a)} }
func (a amount) Expected() any    { return a.change() }

func (a amount) change() core.Change {
	counts, _ := core.CalculateChange(int64(a)) // the amount is in range
	return counts
}

func (a amount) fault(o Outcome) *Failure {
	counts, isCounts := o.Value.([]Count)
	if !isCounts {
		return wrongType(o, `%s of counts, such as {25: 3, 10: 1} or {"quarters": 3, "dimes": 1}`, "an object")
	}
	values, expected := core.USCoins().Values(), a.change()
	actual, fault := o.Language.tally(counts, values, "25, 10, 5 and 1, or quarters, dimes, nickels and pennies")
	for i, text := range actual {
		if right := strconv.FormatInt(expected[values[i]], 10); text != right {
			return wrong("The count of %d-cent coins should be %s, but the solution has %s.", values[i], right, text)
		}
	}
	return fault
}

// smaller first takes away whole quarters, which keeps the small change as it was.
func (a amount) smaller(by int64, add func(Input)) {
	for _, less := range []amount{a - amount(25*by), a - amount(by)} {
		if less >= 0 {
			add(less)
		}
	}
}
