// Package words writes the numbers in core's messages.
package words

import "strconv"

// Grouped writes a number that is not negative with thousands marks: 1,234,567.
func Grouped[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Counted writes n with its noun: "1 coin", "3 coins".
func Counted[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Grouped(n) + " " + noun + "s"
}

// PosRange ends a sentence that has named a pos which a list of n nodes cannot have.
func PosRange(n int) string {
	if n <= 0 {
		return ", but an empty list can only have pos = -1."
	}
	return ", but a list of " + Counted(n, "node") + " takes a pos from 0 to " + strconv.Itoa(n-1) + ", or -1 for no cycle."
}

// Money writes an amount with a currency's sign, as "£1.50", or without one as "150 cents".
func Money(cents int64, sign string) string {
	if sign == "" {
		return Counted(cents, "cent")
	}
	return sign + Grouped(cents/100) + "." + strconv.FormatInt(100+cents%100, 10)[1:]
}
