package judge

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"topple/core"
	"topple/core/internal/read"
)

// Coins judges a solution that makes an amount from any coins, which it is given in no set order.
// It returns counts by value, or nil if the amount cannot be made. Any answer with the fewest coins is right.
//
// It tries small sets of coins on small amounts, and then up to 12 coins on amounts up to 10,000.
// No way to pay takes more than 100 coins, so a recursive solution does not go deep.
func Coins(solution func(int, []int) map[int]int, options ...Option) error {
	return coins.test(options, func(in Input) Outcome {
		var values []int
		for _, coin := range in.(payment).coins {
			values = append(values, int(coin))
		}
		if counts := solution(int(in.Size()), values); counts != nil {
			return Outcome{Value: countsOf(counts)}
		}
		return Outcome{Value: None{}}
	})
}

// mostCoinsPaid keeps a memoised recursion within the smallest stack that practice has, which is Python's.
const mostCoinsPaid = 100

var coins = &Exercise{
	Name:       "coins",
	Parameters: []Form{FormNumber, FormNumbers},
	Returns:    FormCountsOrNone,
	Samples: []string{
		"coins = [1, 3, 4], amount = 6", "coins = [5, 1, 2], amount = 11", "coins = [4, 6], amount = 7",
	},
	Unit:      "cents",
	Order:     1,
	smallSize: 100,
	Read:      readPayment,
	growth: func(add func(Input)) {
		for _, size := range []int64{10, 100, 1000, 10_000} {
			least := size/mostCoinsPaid + 1
			add(payment{size, []int64{2*least + 1, least, 4*least + 3, 3*least + 1}})
		}
	},
	cases: coinsCases,
}

func coinsCases(add func(Input)) {
	r := random(4)
	// Each bit of a set stands for one of the coins from 1 to 6.
	for cents := range int64(13) {
		for count := 1; count <= 3; count++ {
			for set := range uint(1 << 6) {
				if bits.OnesCount(set) == count {
					add(payment{cents, shuffled(&r, set)})
				}
			}
		}
	}
	for cents := int64(13); cents <= mostCoinsPaid; cents++ {
		for count := 2; count <= 5; count++ {
			add(payment{cents, someCoins(&r, count, 1, 4+cents/3)})
		}
		if cents%7 == 0 {
			unusualCoins(&r, cents, 1, add)
		}
	}
	for _, cents := range []int64{150, 301, 555, 1000, 2047, 6249, 10_000} {
		least := cents/mostCoinsPaid + 1
		for _, count := range []int{2, 4, 12} {
			add(payment{cents, someCoins(&r, count, least, 12*least)})
		}
		// An odd amount and even coins, so that the search cannot end early.
		add(payment{(cents - 1) | 1, []int64{4 * least, 2 * least, 6*least + 2}})
		unusualCoins(&r, cents, least, add)
	}
}

// unusualCoins adds what a draw of a few small coins seldom gives: one coin alone, one that
// is the amount, one far above it, and many in rising or falling order.
func unusualCoins(r *random, cents, least int64, add func(Input)) {
	add(payment{cents, []int64{least}})
	add(payment{cents, []int64{cents + 1, cents, cents - 1}})
	add(payment{cents, []int64{cents/2 + 1, 20_000 + cents, cents - cents/2 - 1}})
	if cents <= 1000 {
		rising := someCoins(r, 8, least, least+cents)
		slices.Sort(rising)
		falling := slices.Clone(rising)
		slices.Reverse(falling)
		add(payment{cents, rising})
		add(payment{cents, falling})
	}
}

// shuffled returns a coin for each bit of a set, in any order.
func shuffled(r *random, set uint) (values []int64) {
	for ; set != 0; set &= set - 1 {
		values = append(values, int64(bits.TrailingZeros(set)+1))
		last, other := len(values)-1, r.below(int64(len(values)))
		values[last], values[other] = values[other], values[last]
	}
	return values
}

// someCoins returns different coins from least to most, in any order.
func someCoins(r *random, count int, least, most int64) (values []int64) {
	for len(values) < count {
		if coin := least + r.below(most-least+1); !slices.Contains(values, coin) {
			values = append(values, coin)
		}
	}
	return values
}

// A payment has its coins without repeats, in the order in which the solution gets them.
type payment struct {
	cents int64
	coins []int64
}

// readPayment takes the US coins if the text gives none.
func readPayment(text string) (Input, error) {
	written, err := core.ReadChange(text)
	if err != nil || written.Coins == nil {
		return payment{written.Amount, core.USCoins().Values()}, err
	}
	if _, err := written.Coins.Change(written.Amount); errors.Is(err, core.ErrTooLarge) {
		return nil, err
	}
	p := payment{cents: written.Amount, coins: []int64{}}
	typed, err := read.Amount(text, core.MaxAmount) // core sorts the coins, but a mistake can depend on their order
	for _, coin := range typed.Coins {
		if !slices.Contains(p.coins, coin) {
			p.coins = append(p.coins, coin)
		}
	}
	return p, err
}

func (p payment) String() string {
	return fmt.Sprintf("coins = [%s], amount = %d", p.listed(), p.cents)
}
func (p payment) Size() int64      { return p.cents }
func (p payment) Arguments() []any { return []any{p.cents, p.coins} }
func (p payment) Expected() any    { return p.best() }

func (p payment) listed() string {
	var texts []string
	for _, coin := range p.coins {
		texts = append(texts, strconv.FormatInt(coin, 10))
	}
	return strings.Join(texts, ", ")
}

// best returns nil if there is no way. Reading has refused all that could cause any other error.
func (p payment) best() core.Change {
	set, _ := core.NewCoins(p.coins...)
	counts, _ := set.Change(p.cents)
	return counts
}

// spelled writes a way to pay as "1 × 4 + 2 × 1".
func (p payment) spelled(way core.Change) string {
	var terms []string
	for _, coin := range p.coins {
		if way[coin] > 0 {
			terms = append(terms, fmt.Sprintf("%d × %d", way[coin], coin))
		}
	}
	if terms == nil {
		return "no coins at all"
	}
	return strings.Join(terms, " + ")
}

func (p payment) fault(o Outcome) *Failure {
	best := p.best()
	counts, isCounts := o.Value.([]Count)
	_, isNone := o.Value.(None)
	switch {
	case isNone && best == nil:
		return nil
	case isNone:
		return did(WrongAnswer, "found no way, but there is one: %s.", p.spelled(best))
	case !isCounts:
		return wrongType(o, "%s of counts, such as {3: 2}, or %s if there is no way", "an object", "null")
	case best == nil:
		return wrong("These coins cannot make the amount, but the solution returned counts as if they could.")
	}
	texts, fault := o.Language.tally(counts, p.coins, p.listed())
	if fault != nil {
		return fault
	}
	return p.countsFault(texts, best)
}

// countsFault is fault for counts of the right coins, where there is a way.
func (p payment) countsFault(texts []string, best core.Change) *Failure {
	var used int64
	var paid float64 // exact up to the largest amount, and unable to overflow
	for i, text := range texts {
		count, err := strconv.ParseInt(text, 10, 64)
		if err != nil || count < 0 {
			return wrong("The count of %d-cent coins is %s, but it must be a whole number, 0 or more.", p.coins[i], text)
		}
		used, paid = used+count, paid+float64(count)*float64(p.coins[i])
	}
	switch {
	case paid != float64(p.cents):
		return wrong("The solution's coins add up to %.0f, but the amount is %d.", paid, p.cents)
	case used > best.Count():
		return wrong("The solution uses %d coins, but the fewest is %d: %s.", used, best.Count(), p.spelled(best))
	}
	return nil
}

// smaller lowers the amount, by cents or by whole coins, and at last leaves out a coin.
func (p payment) smaller(by int64, add func(Input)) {
	for _, step := range append([]int64{1}, p.coins...) {
		if by <= p.cents/step {
			add(payment{p.cents - by*step, p.coins})
		}
	}
	for i := 0; by == 1 && len(p.coins) > 1 && i < len(p.coins); i++ {
		add(payment{p.cents, append(p.coins[:i:i], p.coins[i+1:]...)})
	}
}
