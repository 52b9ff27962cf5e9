package core

import (
	"errors"

	"topple/core/internal/words"
)

// A ChangeExplanation sets the best answer beside largest-coin-first.
type ChangeExplanation struct {
	Amount        int64
	Coins         []int64 // largest first
	Change        Change  // nil when the amount cannot be made
	Greedy        Change  // what largest-first takes; nil when it gets stuck
	Stuck         Change  // what it had taken by then; nil when it does not get stuck
	GreedyFailsAt int64   // see [Coins.GreedyFailsAt]; 0 also if that is above MaxAmount
	Message       string
}

// ExplainChange explains [Coins.Change]. An amount that cannot be made is
// explained, not refused.
func ExplainChange(amount int64, coins Coins) (ChangeExplanation, error) {
	best, err := coins.Change(amount)
	if err != nil && !errors.Is(err, ErrNoSolution) {
		return ChangeExplanation{}, err
	}
	e := ChangeExplanation{Amount: amount, Coins: coins.Values(), Change: best}
	if coins.failsAt <= MaxAmount {
		e.GreedyFailsAt = coins.failsAt
	}
	counts := make([]int64, len(coins.values))
	over := takeLargestFirst(counts, coins.values, amount)
	if over == 0 {
		e.Greedy = coins.keyed(counts)
	} else {
		e.Stuck = coins.keyed(counts)
	}

	fewest := "Making " + words.Money(amount, coins.sign) + " takes " + words.Counted(best.Count(), "coin")
	switch {
	case err != nil:
		e.Message = err.Error()
	case amount == 0:
		e.Message = "Making " + words.Money(0, coins.sign) + " takes no coins."
	case over != 0:
		e.Message = fewest + ", but taking the largest coin first gets stuck with " + words.Money(over, coins.sign) + " left."
	case sum(counts) > best.Count():
		e.Message = fewest + ", but taking the largest coin first would use " + words.Grouped(sum(counts)) + "."
	case e.GreedyFailsAt != 0:
		e.Message = fewest + "; taking the largest coin first works here, but goes wrong at " + words.Money(e.GreedyFailsAt, coins.sign) + "."
	case coins.failsAt != 0:
		e.Message = fewest + ", and with these coins taking the largest first is best for every amount up to the limit."
	default:
		e.Message = fewest + ", and with these coins taking the largest first is always best."
	}
	return e, nil
}
