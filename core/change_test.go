package core

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// bruteForce tries every count of every coin, most of the larger coins first.
func bruteForce(values []int64, amount int64) (best Change) {
	counts := Change{}
	var try func(i int, rest int64)
	try = func(i int, rest int64) {
		if i == len(values) {
			if rest == 0 && (best == nil || counts.Count() < best.Count()) {
				best = maps.Clone(counts)
			}
			return
		}
		for n := rest / values[i]; n >= 0; n-- {
			counts[values[i]] = n
			try(i+1, rest-n*values[i])
			if i == len(values)-1 {
				break
			}
		}
	}
	try(0, amount)
	return best
}

// fewestUpTo is the textbook table, with -1 where an amount cannot be made.
func fewestUpTo(values []int64, last int64) []int64 {
	fewest := []int64{0}
	for amount := int64(1); amount <= last; amount++ {
		best := int64(-1)
		for _, value := range values {
			if value <= amount && fewest[amount-value] >= 0 && (best < 0 || fewest[amount-value]+1 < best) {
				best = fewest[amount-value] + 1
			}
		}
		fewest = append(fewest, best)
	}
	return fewest
}

func mustCoins(t interface{ Fatal(...any) }, values ...int64) Coins {
	coins, err := NewCoins(values...)
	if err != nil {
		t.Fatal(err)
	}
	return coins
}

func TestChange(t *testing.T) {
	for _, test := range []struct {
		amount int64
		coins  []int64
		want   Change
	}{
		{87, []int64{1, 25, 5, 10, 5}, Change{25: 3, 10: 1, 5: 0, 1: 2}},
		{6, []int64{1, 3, 4}, Change{4: 0, 3: 2, 1: 0}},
		{20, []int64{1, 10, 11}, Change{11: 0, 10: 2, 1: 0}},
		{100, []int64{40, 60, 70}, Change{70: 0, 60: 1, 40: 1}},
		{2, []int64{1, 2147483647}, Change{2147483647: 0, 1: 2}},
		{0, nil, Change{}},
		{MaxAmount, []int64{1, 1 << 52}, Change{1 << 52: 1, 1: 1<<52 - 1}},
		{MaxAmount - 1, []int64{1, 3, 4}, Change{4: (MaxAmount - 7) / 4, 3: 2, 1: 0}},
		{6e15, []int64{1e15, 3e15, 4e15}, Change{4e15: 0, 3e15: 2, 1e15: 0}},
		{999_999e9 + 1, []int64{1000, 999}, Change{1000: 999_999e6 - 998, 999: 999}},
	} {
		if got, err := mustCoins(t, test.coins...).Change(test.amount); err != nil || !maps.Equal(got, test.want) {
			t.Errorf("%d from %v = %v, %v; want %v", test.amount, test.coins, got, err, test.want)
		}
	}
}

func TestChangeMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coins := mustCoins(t, rapid.SliceOfN(rapid.Int64Range(1, 24), 0, 4).Draw(t, "coins")...)
		for amount := range int64(130) {
			want := bruteForce(coins.values, amount)
			if got, err := coins.Change(amount); !maps.Equal(got, want) || errors.Is(err, ErrNoSolution) != (want == nil) {
				t.Fatalf("%d from %v = %v, %v; want %v", amount, coins, got, err, want)
			}
		}
	})
}

func TestUSCounts(t *testing.T) {
	for amount := range uint32(200) {
		q, d, n, p := USCounts(amount)
		got := Change{25: int64(q), 10: int64(d), 5: int64(n), 1: int64(p)}
		if want := bruteForce([]int64{25, 10, 5, 1}, int64(amount)); !maps.Equal(got, want) {
			t.Fatalf("USCounts(%d) = %v; want %v", amount, got, want)
		}
	}
}

func TestGreedyFailsAtMatchesBruteForce(t *testing.T) {
	check := func(t interface{ Fatal(...any) }, values []int64) {
		coins, want := mustCoins(t, values...), int64(0)
		for amount, fewest := range fewestUpTo(coins.values, 4*slices.Max(values)) {
			rest, count := int64(amount), int64(0)
			for _, value := range coins.values {
				rest, count = rest%value, count+rest/value
			}
			if fewest >= 0 && (rest != 0 || count > fewest) {
				want = int64(amount)
				break
			}
		}
		if got := coins.GreedyFailsAt(); got != want {
			t.Fatal("largest-first with", coins, "fails at", got, "; want", want)
		}
	}
	for set := 1; set < 1<<14; set++ { // every set of coins up to 14
		var values []int64
		for value := range int64(14) {
			if set>>value&1 == 1 {
				values = append(values, value+1)
			}
		}
		check(t, values)
	}
	check(t, USCoins().Values())
	rapid.Check(t, func(t *rapid.T) { check(t, rapid.SliceOfN(rapid.Int64Range(1, 2000), 1, 9).Draw(t, "coins")) })
}

func TestChangeAtTheLimits(t *testing.T) {
	var small, large []int64
	for i := range int64(MaxCoins) {
		small, large = append(small, 1000-i), append(large, 7001+i*i*97)
	}
	got, err := mustCoins(t, small...).Change(MaxAmount)
	if want := MaxAmount/1000 + 1; err != nil || got.Count() != want || got[991] != 1 {
		t.Errorf("the largest amount takes %d coins, %v; want %d", got.Count(), err, want)
	}
	got, err = mustCoins(t, large...).Change(1_000_000)
	if want := fewestUpTo(large, 1_000_000)[1_000_000]; err != nil || got.Count() != want {
		t.Errorf("1,000,000 takes %d coins, %v; want %d", got.Count(), err, want)
	}
}

func TestChangeRefusals(t *testing.T) {
	for _, test := range []struct {
		amount int64
		coins  []int64
		want   error
	}{
		{-1, []int64{1}, ErrInvalidInput},
		{1, []int64{1, 0}, ErrInvalidInput},
		{1, nil, ErrNoSolution},
		{MaxAmount, []int64{4, 6}, ErrNoSolution},
		{MaxAmount + 1, []int64{1}, ErrTooLarge},
		{1, []int64{MaxAmount + 1}, ErrTooLarge},
		{1e15, []int64{1, 99_991, 100_003}, ErrTooLarge},
		{1, fewestUpTo([]int64{1}, MaxCoins+1)[1:], ErrTooLarge},
	} {
		coins, err := NewCoins(test.coins...)
		if err == nil {
			_, err = coins.Change(test.amount)
		}
		if !errors.Is(err, test.want) {
			t.Errorf("%d from %v gives %v; want %v", test.amount, test.coins, err, test.want)
		}
	}
}

func TestExplainChange(t *testing.T) {
	for _, test := range []struct {
		amount       int64
		coins        []int64
		best, greedy Change
		message      string
	}{
		{6, []int64{1, 3, 4}, Change{4: 0, 3: 2, 1: 0}, Change{4: 1, 3: 0, 1: 2}, "Making 6 cents takes 2 coins, but taking the largest coin first would use 3."},
		{8, []int64{4, 5}, Change{5: 0, 4: 2}, nil, "Making 8 cents takes 2 coins, but taking the largest coin first gets stuck with 3 cents left."},
		{3, []int64{5, 10}, nil, nil, "An amount of 3 cents cannot be made from coins of 10, 5."},
		{6, []int64{MaxAmount, 3}, Change{MaxAmount: 0, 3: 2}, Change{MaxAmount: 0, 3: 2}, "Making 6 cents takes 2 coins, and with these coins taking the largest first is best for every amount up to the limit."},
		{5, []int64{1, 5}, Change{5: 1, 1: 0}, Change{5: 1, 1: 0}, "Making 5 cents takes 1 coin, and with these coins taking the largest first is always best."},
	} {
		e, err := ExplainChange(test.amount, mustCoins(t, test.coins...))
		if err != nil || !maps.Equal(e.Change, test.best) || !maps.Equal(e.Greedy, test.greedy) || e.Message != test.message {
			t.Errorf("ExplainChange(%d, %v) = %+v, %v; want %+v", test.amount, test.coins, e, err, test)
		}
	}
}
