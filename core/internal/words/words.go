// Package words writes the numbers in core's messages.
package words

import (
	"fmt"
	"strconv"
)

// Grouped writes a number that is not negative with thousands marks: 1,234,567.
func Grouped[N int | int64](n N) string {
	if n < 1000 {
		return strconv.Itoa(int(n))
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}

// Counted writes n with its noun: "1 coin", "3 coins".
func Counted[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%s %ss", Grouped(n), noun)
}

// PosRange ends a sentence that has named a pos which a list of n nodes cannot have.
func PosRange(n int) string {
	if n <= 0 {
		return ", but an empty list can only have pos = -1."
	}
	return fmt.Sprintf(", but a list of %s takes a pos from 0 to %d, or -1 for no cycle.", Counted(n, "node"), n-1)
}

// Money writes an amount with a currency's sign, as "£1.50", or without one as "150 cents".
func Money(cents int64, sign string) string {
	if sign == "" {
		return Counted(cents, "cent")
	}
	return fmt.Sprintf("%s%s.%02d", sign, Grouped(cents/100), cents%100)
}
