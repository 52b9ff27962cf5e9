package judge

import (
	"maps"
	"slices"
	"strconv"

	"topple/core"
)

// A Count is one entry of the counts by coin that a solution returned.
type Count struct {
	Key string // a coin's value or name, as in "25" or "quarters"
	// Text is the count as JavaScript writes it or, if it is not a number, what it is instead.
	Text     string
	IsNumber bool
}

// countsOf returns a Go solution's counts in the order of their coins, as JavaScript lists them.
func countsOf(counts map[int]int) []Count {
	listed := []Count{}
	for _, coin := range slices.Sorted(maps.Keys(counts)) {
		listed = append(listed, Count{strconv.Itoa(coin), strconv.Itoa(counts[coin]), true})
	}
	return listed
}

// CoinOf returns the value of the coin that a key such as "25" or "quarters" stands for, or 0 if it is none.
func CoinOf(key string) int64 {
	if coin, err := strconv.ParseInt(key, 10, 64); err == nil {
		return max(coin, 0) // the usual key, which needs no text reader
	}
	if set, err := core.ReadCoins(key); err == nil && len(set.Values()) == 1 {
		return set.Values()[0]
	}
	return 0
}

// tally returns the text of the count of each coin, in the order of the coins, or else
// why the counts are not counts of those coins. The text named says what the coins are.
func (l Language) tally(counts []Count, coins []int64, named string) (texts []string, fault *Failure) {
	for range coins {
		texts = append(texts, "0")
	}
	for _, count := range counts {
		if !count.IsNumber {
			return nil, wrong("The count of %.30q is %s, but it must be a number.", count.Key, l.spell(count.Text))
		}
		if count.Text == "0" {
			continue
		}
		i := slices.Index(coins, CoinOf(count.Key))
		if i < 0 {
			return nil, wrong("The answer has %.30q, but the coins are %s.", count.Key, named)
		}
		if texts[i] != "0" {
			return nil, wrong("The answer counts the %d-cent coin twice.", coins[i])
		}
		texts[i] = l.spell(count.Text)
	}
	return texts, nil
}
