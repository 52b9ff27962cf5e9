package read

import (
	"strconv"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

const (
	amountHint = "; write cents as 87, or dollars as $2.53."
	coinNames  = "penny pennies nickel nickels dime dimes quarter quarters"
)

// A scale is what a written number counts.
type scale int

const (
	cents   scale = 1
	dollars scale = 100 // or another currency of 100 cents
)

// A unit is a word or sign for money. The zero unit says nothing.
type unit struct {
	scale    scale
	currency string // its sign, where it names one
}

var units = []struct {
	unit
	names string
}{
	{unit{cents, ""}, "¢ ￠ c ct cts cent cents penny pennies eurocent eurocents"},
	{unit{cents, "£"}, "p pence"},
	{unit{dollars, "$"}, "$ us$ ca$ c$ au$ a$ nz$ r$ usd cad aud nzd dollar dollars buck bucks"},
	{unit{dollars, "€"}, "€ eur euro euros"},
	{unit{dollars, "£"}, "£ ￡ gbp pound pounds"},
	{unit{dollars, "₹"}, "₹ inr rupee rupees"},
	{unit{dollars, ""}, "chf franc francs"},
}

func unitOf(word span) unit {
	if word.text != "" && len(word.text) <= len("eurocents") && !word.has(0, digits) {
		for _, u := range units {
			if word.is(u.names) {
				return u.unit
			}
		}
	}
	return unit{}
}

// A money is one amount or coin.
type money struct {
	unit        // as stated or implied; its scale is 0 for a bare whole number
	cents int64 // the reading
	whole int64 // the number as written, without its decimals
}

// readMoney reads one amount. The assumed unit comes from a label, and a unit in the text must agree with it.
func readMoney(s span, assumed unit) (money, error) {
	before, number, after := cutNumber(s)
	switch {
	case s.text == "":
		return money{}, s.fail(reason.Empty, "The amount is empty"+amountHint)
	case number.text == "":
		return money{}, s.unexpected(reason.NotANumber, ", which is not a number"+amountHint)
	case before.holds("-") || before.trim().endsIn("(") || before.has(0, "(") || after.trim().text == "-":
		return money{}, s.unexpected(reason.Negative, ", but money here cannot be negative"+amountHint)
	}
	between, smallChange, last := cutNumber(after)
	if between.has(0, ".,") && between.has(1, "-") && assumed.scale != cents { // "5,-" is 5.00
		between, assumed.scale = between.from(2), dollars
	}
	stated, err := readUnit(before, assumed)
	if err == nil {
		stated, err = readUnit(between, stated)
	}
	if err != nil {
		return money{}, err
	}
	whole, fraction, err := readNumber(number)
	switch {
	case err != nil:
		return money{}, err
	case smallChange.text != "":
		if stated.scale != dollars || fraction >= 0 {
			return money{}, after.trim().unexpected(reason.ExtraText, ", after a whole amount"+amountHint)
		}
		if fraction, err = readSmallChange(smallChange, last); err != nil {
			return money{}, err
		}
	case stated.scale == cents && fraction > 0:
		return money{}, s.unexpected(reason.Fraction, ", which is a fraction of a cent"+amountHint)
	case stated.scale == 0 && fraction >= 0:
		stated.scale = dollars
	case stated.scale == 0 && between.text == ".":
		return money{}, s.unexpected(reason.Ambiguous, ", which could be cents or dollars"+amountHint)
	}
	m := money{stated, whole, whole}
	if stated.scale == dollars {
		m.cents = whole*100 + max(fraction, 0)
	}
	if m.cents > s.src.limit {
		return money{}, s.fail(reason.TooLarge, s.src.subject+" "+s.quote()+", which is above the limit of "+words.Grouped(s.src.limit)+" cents.")
	}
	return m, nil
}

// readSmallChange reads the end of "2 dollars and 5 cents" or "2€53".
func readSmallChange(number, after span) (int64, error) {
	stated, err := readUnit(after, unit{})
	if err != nil {
		return 0, err
	}
	n, err := strconv.ParseInt(number.text, 10, 64)
	if err != nil || n > 99 || stated.scale == dollars || stated.scale == 0 && len(number.text) != 2 {
		return 0, number.unexpected(reason.Malformed, ", where the cents should be"+amountHint)
	}
	return n, nil
}

// readUnit reads currency signs and words, which must agree with what is known.
func readUnit(s span, known unit) (unit, error) {
	for word, rest := s.cutWord(); word.text != ""; word, rest = rest.cutWord() {
		next, _ := rest.cutWord()
		word = word.trimLeft("+,(").trimRight(".,+)")
		stated := unitOf(word)
		switch {
		case word.text == "" || word.is("and us"):
			continue
		case stated.scale == 0:
			return unit{}, word.unexpected(reason.UnknownCharacter, ", which is not part of a number or a currency"+amountHint)
		case word.is("euro") && unitOf(next).scale == cents:
			stated.scale = cents
		}
		if known.scale != 0 && stated.scale != known.scale {
			return unit{}, word.unexpected(reason.Ambiguous, ", so it could be cents or dollars"+amountHint)
		}
		if known.scale = stated.scale; stated.currency != "" {
			known.currency = stated.currency
		}
	}
	return known, nil
}
