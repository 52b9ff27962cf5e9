package core

import "errors"

// A ChangeExplanation sets the best answer beside largest-coin-first.
type ChangeExplanation struct {
	Amount        int64
	Coins         []int64 // largest first
	Change        Change  // nil when the amount cannot be made
	Greedy        Change  // what largest-first takes; nil when it gets stuck
	Stuck         Change  // what it had taken by then; nil when it does not get stuck
	GreedyFailsAt int64   // see [Coins.GreedyFailsAt]
	Message       string
}

// ExplainChange explains [Coins.Change]. An amount that cannot be made is
// explained, not refused.
func ExplainChange(amount int64, coins Coins) (ChangeExplanation, error) {
	best, err := coins.Change(amount)
	if err != nil && !errors.Is(err, ErrNoSolution) {
		return ChangeExplanation{}, err
	}
	if coins.failsAt > MaxAmount {
		return ChangeExplanation{}, refuse(ErrTooLarge, "coins",
			"With these coins largest-first first goes wrong above the limit of "+grouped(MaxAmount)+" cents.")
	}
	e := ChangeExplanation{Amount: amount, Coins: coins.Values(), Change: best, GreedyFailsAt: coins.failsAt}
	counts := make([]int64, len(coins.values))
	over := takeLargestFirst(counts, coins.values, amount)
	if over == 0 {
		e.Greedy = coins.keyed(counts)
	} else {
		e.Stuck = coins.keyed(counts)
	}

	fewest := "Making " + counted(amount, "cent") + " takes " + counted(best.Count(), "coin")
	switch {
	case err != nil:
		e.Message = err.Error()
	case amount == 0:
		e.Message = "Making 0 cents takes no coins."
	case over != 0:
		e.Message = fewest + ", but taking the largest coin first gets stuck with " + counted(over, "cent") + " left."
	case sum(counts) > best.Count():
		e.Message = fewest + ", but taking the largest coin first would use " + grouped(sum(counts)) + "."
	case e.GreedyFailsAt != 0:
		e.Message = fewest + "; taking the largest coin first works here, but goes wrong at " + counted(e.GreedyFailsAt, "cent") + "."
	default:
		e.Message = fewest + ", and with these coins taking the largest first is always best."
	}
	return e, nil
}
