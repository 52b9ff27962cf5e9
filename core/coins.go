package core

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

const (
	// MaxAmount is the largest amount or coin, in cents: the last whole number
	// that a float64 holds exactly along with all below it.
	MaxAmount int64 = 1<<53 - 1
	// MaxCoins is the most different values that a set of coins may have.
	MaxCoins = 100
)

// Coins is a set of coin values. The zero value is the empty set, which makes only 0.
type Coins struct {
	values  []int64 // distinct, largest first
	sign    string  // see In
	failsAt int64   // see GreedyFailsAt; 0 for never
}

// USCoins returns the quarter, dime, nickel and penny.
func USCoins() Coins { return usCoins }

var usCoins = Coins{values: []int64{25, 10, 5, 1}}

// NewCoins returns the set of the given values, in any order, ignoring repeats.
// It costs O(n³) for n different values, so keep a set that is used often.
func NewCoins(values ...int64) (Coins, error) {
	set := make([]int64, 0, min(len(values), MaxCoins))
	for i, value := range values {
		if value <= 0 {
			return Coins{}, refuse(notPositive(value), "coins", "Coin "+strconv.Itoa(i+1)+" of the coins is "+
				strconv.FormatInt(value, 10)+", but a coin must be a positive whole number of cents.")
		}
		if value > MaxAmount {
			return Coins{}, refuse(reason.TooLarge, "coins",
				"Coin "+strconv.Itoa(i+1)+" of the coins is above the limit of "+words.Grouped(MaxAmount)+" cents.")
		}
		at, isRepeat := slices.BinarySearchFunc(set, value, func(a, b int64) int { return cmp.Compare(b, a) })
		if isRepeat {
			continue
		}
		if len(set) == MaxCoins {
			return Coins{}, refuse(reason.TooLarge, "coins",
				"The coins have more different values than the limit of "+words.Grouped(MaxCoins)+".")
		}
		set = slices.Insert(set, at, value)
	}
	return Coins{values: set, failsAt: firstGreedyFailure(set)}, nil
}

// In returns the same coins in the currency with that sign, such as "£". Messages
// about them then say "£1.50" in place of "150 cents".
func (c Coins) In(sign string) Coins {
	c.sign = sign
	return c
}

// Values returns the coin values, largest first.
func (c Coins) Values() []int64 { return slices.Clone(c.values) }

// GreedyFailsAt returns the smallest amount that the coins can make but that
// largest-coin-first makes with too many coins or not at all, or 0 if there is none.
func (c Coins) GreedyFailsAt() int64 { return c.failsAt }

// String returns the values, largest first, such as "25, 10, 5, 1".
func (c Coins) String() string {
	texts := make([]string, len(c.values))
	for i, value := range c.values {
		texts[i] = strconv.FormatInt(value, 10)
	}
	return strings.Join(texts, ", ")
}

// firstGreedyFailure is Pearson's test ("A polynomial-time algorithm for the
// change-making problem", 2005). The best way to make the first failure is what
// largest-first takes for one cent less than some coin, cut off at a smaller
// coin, plus one more of that coin. That leaves O(n²) amounts to try.
//
// The argument only compares what largest-first takes for different amounts, so
// it also holds for a set without a 1, where largest-first may leave cents over.
func firstGreedyFailure(values []int64) (first int64) {
	counts := make([]int64, len(values))
	for i, bound := range values {
		var taken, count int64
		for _, value := range values[i+1:] {
			n := (bound - 1 - taken) / value
			taken, count = taken+n*value, count+n
			amount := taken + value
			if first != 0 && amount >= first {
				continue
			}
			if takeLargestFirst(counts, values, amount) != 0 || sum(counts) > count+1 {
				first = amount
			}
		}
	}
	return first
}

// takeLargestFirst sets counts to what largest-coin-first takes, and returns the cents left over.
func takeLargestFirst(counts, values []int64, amount int64) int64 {
	for i, value := range values {
		n := int64(uint64(amount) / uint64(value)) // unsigned, because signed division is a call on some targets
		counts[i] = n
		amount -= n * value
	}
	return amount
}

func sum(counts []int64) (total int64) {
	for _, n := range counts {
		total += n
	}
	return total
}

func notPositive(value int64) string {
	if value == 0 {
		return reason.Zero
	}
	return reason.Negative
}
