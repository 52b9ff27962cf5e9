package judge

import (
	"slices"
	"strconv"

	"topple/core"
	"topple/core/judge/value"
)

// What the two exercises on coins have in common.
var (
	amountType = value.Of(value.Whole).Within(0, core.MaxAmount)
	countsType = value.Of(value.Map, value.Of(value.Whole), value.Of(value.Whole))
)

func amountIn(in Input) int64 { return in[0].(int64) }

// lessByCoins returns the input with that many of each coin taken from its amount.
func lessByCoins(in Input, by int64, coins ...int64) (all []Input) {
	for _, coin := range coins {
		if by <= amountIn(in)/coin {
			all = append(all, append(Input{amountIn(in) - by*coin}, in[1:]...))
		}
	}
	return all
}

func countsOf[N int | int64](counts map[N]N) value.Value {
	var pairs value.Pairs
	for coin, count := range counts {
		pairs = append(pairs, value.Int(int64(coin)), value.Int(int64(count)))
	}
	return pairs.Sorted()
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

func keyText(key value.Value, o Outcome) string {
	if text, isText := key.(string); isText {
		return text
	}
	return value.Describe(key, o.Language)
}

// keyFor returns the key by which an outcome's map counts a coin, or the coin if it has none.
func keyFor(coin int64, o Outcome) value.Value {
	for pair := o.Value.(value.Pairs); len(pair) > 0; pair = pair[2:] {
		if CoinOf(keyText(pair[0], o)) == coin {
			return pair[0]
		}
	}
	return coin
}

// tally returns the count of each coin, in the order of the coins, or else why an outcome's
// map does not hold counts of those coins. The text named says what the coins are.
func tally(o Outcome, coins []int64, named string) (counts []value.Value, fault *Failure) {
	const none = int64(0)
	counts = slices.Repeat([]value.Value{none}, len(coins))
	for pair := o.Value.(value.Pairs); len(pair) > 0; pair = pair[2:] {
		key := keyText(pair[0], o)
		if _, isNumber := value.Float(pair[1]); !isNumber {
			return nil, wrong("The count of %.30q is %s, but it must be a number.", key, value.Describe(pair[1], o.Language))
		}
		if pair[1] == none {
			continue
		}
		i := slices.Index(coins, CoinOf(key))
		if i < 0 {
			return nil, wrong("The answer has %.30q, but the coins are %s.", key, named)
		}
		if counts[i] != none {
			return nil, wrong("The answer counts the %d-cent coin twice.", coins[i])
		}
		counts[i] = pair[1]
	}
	return counts, nil
}
