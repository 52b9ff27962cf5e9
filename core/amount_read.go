package core

import (
	"strconv"
	"strings"
)

const amountHint = "; write cents as 87, or dollars as $2.53."

// A unit is what a written number counts.
type unit int

const (
	noUnit unit = iota
	cents
	dollars // or another currency of 100 cents
)

// ReadAmount reads an amount of money and returns it in cents. It works on the
// digits, never through a float.
//
// A whole number is cents, unless a currency sign or word says otherwise; a
// number with decimals is dollars. Decimal commas and thousands marks are
// accepted, but "1.234", which could be either, is refused.
func ReadAmount(text string) (int64, error) {
	s, err := open("amount", text, MaxShortText)
	if err != nil {
		return 0, err
	}
	s, label := s.unwrap(func(label, _ span) bool { return namedCoin(label) != 0 }) // "quarters: 3" is not 3 cents
	amount, _, err := readMoney(s.tidy().unquote().tidy(), unitInLabel(label))
	return amount, err
}

// readMoney also returns the unit that the text states or implies, if any.
func readMoney(s span, assumed unit) (int64, unit, error) {
	before, number, after := cutNumber(s)
	switch {
	case s.text == "":
		return 0, noUnit, s.fail("The amount is empty" + amountHint)
	case number.text == "":
		return 0, noUnit, s.unexpected(", which is not a number" + amountHint)
	case strings.Contains(before.text, "-") || strings.HasPrefix(before.text, "(") || after.trim().text == "-":
		return 0, noUnit, s.unexpected(", but money here cannot be negative" + amountHint)
	}
	words, smallChange, last := cutNumber(after)
	stated, err := readUnit(before, noUnit)
	if strings.HasPrefix(words.text, ",-") || strings.HasPrefix(words.text, ".-") { // "5,-" is 5.00
		words, assumed = words.from(2), dollars
	}
	if err == nil {
		stated, err = readUnit(words, stated)
	}
	if err != nil {
		return 0, noUnit, err
	}
	if stated == noUnit {
		stated = assumed
	}
	whole, fraction, err := readNumber(number)
	switch {
	case err != nil:
		return 0, noUnit, err
	case smallChange.text != "":
		if stated != dollars || fraction >= 0 {
			return 0, noUnit, after.trim().unexpected(", after a whole amount" + amountHint)
		}
		if fraction, err = readSmallChange(smallChange, last); err != nil {
			return 0, noUnit, err
		}
	case stated == cents && fraction > 0:
		return 0, noUnit, s.unexpected(", which is a fraction of a cent" + amountHint)
	case stated == noUnit && fraction >= 0:
		stated = dollars
	case stated == noUnit && words.text == ".":
		return 0, noUnit, s.unexpected(", which could be cents or dollars" + amountHint)
	}
	if stated == dollars {
		whole = min(whole, MaxAmount)*100 + max(fraction, 0)
	}
	if whole > MaxAmount {
		return 0, noUnit, s.failAs(ErrTooLarge, s.quote()+" in the "+s.src.argument+" is above the limit of "+grouped(MaxAmount)+" cents.")
	}
	return whole, stated, nil
}

// readSmallChange reads the end of "2 dollars and 5 cents" or "2€53".
func readSmallChange(number, words span) (int64, error) {
	stated, err := readUnit(words, noUnit)
	if err != nil {
		return 0, err
	}
	n, err := strconv.ParseInt(number.text, 10, 64)
	if err != nil || n > 99 || stated == dollars || stated == noUnit && len(number.text) != 2 {
		return 0, number.unexpected(", where the cents should be" + amountHint)
	}
	return n, nil
}

// readUnit reads currency signs and words, which must agree with what is known.
func readUnit(s span, known unit) (unit, error) {
	words := s.words()
	for i, word := range words {
		word = word.trimLeft("+,(").trimRight(".,+)")
		if word.text == "" || word.is("and", "us") || word.is("euro") && i+1 < len(words) && unitOf(words[i+1]) == cents {
			continue
		}
		switch stated := unitOf(word); {
		case stated == noUnit:
			return noUnit, word.unexpected(", which is not part of a number or a currency" + amountHint)
		case known != noUnit && stated != known:
			return noUnit, word.unexpected(", so it could be cents or dollars" + amountHint)
		default:
			known = stated
		}
	}
	return known, nil
}

func unitOf(word span) unit {
	switch {
	case word.is("¢", "￠", "c", "ct", "cts", "cent", "cents", "p", "pence", "penny", "pennies"):
		return cents
	case word.is("$", "us$", "ca$", "c$", "au$", "a$", "nz$", "r$", "₹", "€", "£", "￡", "usd", "cad", "aud", "nzd", "eur", "gbp", "chf",
		"dollar", "dollars", "buck", "bucks", "euro", "euros", "pound", "pounds"):
		return dollars
	default:
		return noUnit
	}
}

// unitInLabel returns the unit that a label ends in, as in `dollars =` or `priceInCents:`.
func unitInLabel(label span) unit {
	name := label.trimRight(") ")
	start := len(name.text)
	for start > 0 && isLetter(name.text[start-1]) {
		if start--; start > 0 && name.text[start] < 'a' && name.text[start-1] >= 'a' {
			break // the last hump of camelCase
		}
	}
	if start == len(name.text) && start > 0 {
		start-- // "Amount ($)"
	}
	return unitOf(name.from(start))
}
