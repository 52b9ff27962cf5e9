package core

import (
	"slices"
	"strconv"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

// The search holds a table entry for each amount and visits it once for each
// coin. These bounds keep it to about 16 MB and under a second.
const (
	maxTableSize   = 4_000_000
	maxTableVisits = 110_000_000
)

// Change maps each coin value to the number of such coins, which may be 0.
type Change map[int64]int64

// Count returns the number of coins.
func (c Change) Count() (total int64) {
	for _, n := range c {
		total += n
	}
	return total
}

// CalculateChange returns the fewest US coins that make amount cents.
func CalculateChange(amount int64) (Change, error) { return usCoins.Change(amount) }

// USCounts is [CalculateChange] for an amount that needs no check. It has no
// loop and no allocation, which makes it several times faster.
func USCounts(amount uint32) (quarters, dimes, nickels, pennies uint32) {
	rest := amount % 25
	return amount / 25, rest / 10, rest % 10 / 5, rest % 5
}

// Change returns the fewest coins that make amount cents. Among equal minima,
// the one with the most of the larger coins wins.
//
// It answers any amount up to [MaxAmount] when no coin is above 1,000 or
// largest-first is always best, and any coins for amounts up to 1,000,000.
// Beyond that it gives the right answer or [ErrTooLarge].
func (c Coins) Change(amount int64) (Change, error) {
	counts, err := c.AppendCounts(nil, amount)
	if err != nil {
		return nil, err
	}
	return c.keyed(counts), nil
}

// AppendCounts appends the counts of [Coins.Change] to dst, largest coin first.
// Where largest-first is best and dst has room, it does not allocate.
func (c Coins) AppendCounts(dst []int64, amount int64) ([]int64, error) {
	if amount < 0 || amount > MaxAmount {
		return dst, amountOutOfRange(amount)
	}
	grown := slices.Grow(dst, len(c.values))[:len(dst)+len(c.values)]
	counts := grown[len(dst):]
	if c.failsAt == 0 || amount < c.failsAt {
		if takeLargestFirst(counts, c.values, amount) != 0 {
			return dst, c.cannotMake(amount)
		}
	} else if err := c.search(counts, amount); err != nil {
		return dst, err
	}
	return grown, nil
}

// search finds the counts where largest-first cannot be trusted, which takes
// at least two coins that fit the amount.
func (c Coins) search(counts []int64, amount int64) error {
	clear(counts)
	values := c.values
	for values[0] > amount {
		values, counts = values[1:], counts[1:]
	}

	// Count in units of the coins' greatest common divisor.
	var unit int64
	for _, value := range values {
		for value != 0 {
			unit, value = value, unit%value
		}
	}
	if amount%unit != 0 {
		return c.cannotMake(amount)
	}
	rest, largest, second := amount/unit, values[0]/unit, values[1]/unit

	// Among any `largest` smaller coins, some add up to a multiple of the largest
	// and could be swapped for fewer coins. So the smaller coins of a best answer
	// add up to at most (largest-1) * second, and the rest is largest coins.
	if largest-1 < rest/second {
		counts[0] = (rest - (largest-1)*second) / largest
		rest -= counts[0] * largest
	}
	if limit := min(maxTableSize, maxTableVisits/int64(len(values))); rest > limit {
		return refuse(reason.TooLarge, "amount", "The amount is "+words.Grouped(amount)+" cents, but with these coins the limit is "+
			words.Grouped(limit*unit)+"; any amount works when no coin is above 1,000 or largest-first is always best.")
	}

	fewest := fewestCoins(values, unit, int(rest))
	if fewest[rest] == unreachable {
		return c.cannotMake(amount)
	}
	for i, value := range values {
		for step := value / unit; step <= rest && fewest[rest-step] == fewest[rest]-1; rest -= step {
			counts[i]++
		}
	}
	return nil
}

const unreachable = 1 << 30

// fewestCoins returns the fewest coins that make each number of units up to last.
func fewestCoins(values []int64, unit int64, last int) []int32 {
	fewest := make([]int32, last+1)
	for i := 1; i <= last; i++ {
		fewest[i] = unreachable
	}
	for _, value := range values {
		with := fewest[min(value/unit, int64(len(fewest))):]
		without := fewest[:len(with)]
		for i := range with {
			with[i] = min(with[i], without[i]+1)
		}
	}
	return fewest
}

func (c Coins) keyed(counts []int64) Change {
	change := make(Change, len(counts))
	for i, n := range counts {
		change[c.values[i]] = n
	}
	return change
}

func (c Coins) cannotMake(amount int64) error {
	coins := "an empty set of coins"
	if len(c.values) > 8 {
		coins = "these " + words.Counted(len(c.values), "coin")
	} else if len(c.values) > 0 {
		coins = "coins of " + c.String()
	}
	return refuse(reason.NoSolution, "amount", "An amount of "+words.Money(amount, c.sign)+" cannot be made from "+coins+".")
}

func amountOutOfRange(amount int64) error {
	if amount < 0 {
		return refuse(reason.Negative, "amount",
			"The amount is "+strconv.FormatInt(amount, 10)+", but it cannot be negative; give 0 or more cents.")
	}
	return refuse(reason.TooLarge, "amount", "The amount is above the limit of "+words.Grouped(MaxAmount)+" cents.")
}
