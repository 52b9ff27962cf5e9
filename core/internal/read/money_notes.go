package read

import (
	"slices"
	"strings"

	"topple/core/internal/reason"
)

// This file finds what labels and comments say about an amount or coins.

const (
	currencyCodes = "usd cad aud nzd eur euro gbp inr chf"
	multipliers   = "hundred hundreds thousand thousands million millions billion billions dozen dozens mills half twice negative minus"
)

// unitAt returns the unit that one term of a note names. A currency before
// "cents", or its code before "coins", only says whose they are.
func unitAt(all []span, i int) unit {
	term, name := all[i], lower(all[i].text)
	_, next := neighbours(all, i)
	u := unitOf(term)
	switch {
	case len(name) == 1 && isLetter(name[0]) && (len(all) == 1 || i < len(all)-1): // c and p are also names
		return unit{}
	case u.scale == 0 && strings.Contains(name, "dollar"):
		return unit{dollars, "$"}
	case u.scale == 0 && strings.HasSuffix(name, "cents"):
		return unit{cents, ""}
	case u.scale == dollars && (next.is("cent cents") || next.is(coinWords) && term.is(currencyCodes)):
		u.scale = 0
	}
	return u
}

// unitInLabels returns the unit that labels name, as in `dollars =`, `priceInCents:` or `Amount (€):`.
// ofCoins says that they label coins in whole numbers, where a currency may only say whose they are.
func unitInLabels(labels []span, ofCoins bool) (found unit, err error) {
	for _, label := range labels {
		all := terms(label)
		for i, term := range all {
			before, next := neighbours(all, i)
			u := unitAt(all, i)
			multiplies := term.is(multipliers) || term.is("k") && before.is("in $ € £ amount") || term.is(coinNames) && !before.is("no without")
			isAThing := next.is(coinWords) || term.is("dollar euro pound") && (before.is("a one from per") || next.is("change"))
			switch {
			case u.scale == 0 && multiplies:
				return found, term.unexpected(reason.Ambiguous, ", a label that changes what the number means"+amountHint)
			case u.scale != 0 && before.is("in"): // it has the last word: dollar_amount_in_cents
				found = u
			case u.scale == dollars && (isAThing || ofCoins && term.is(currencyCodes)), u.scale != 0 && found.scale != 0 && u.scale != found.scale:
				return found, label.unexpected(reason.Ambiguous, ", a label that could mean cents or dollars"+amountHint)
			case u.scale != 0:
				found = u
			}
		}
	}
	return found, nil
}

// checkMoneyNotes refuses a comment or an answer that would give the values another scale, or add to them.
func (p *paste) checkMoneyNotes(values []money, hasCoins bool) error {
	for k, note := range slices.Concat(p.comments, p.answers) {
		all, isAnswer := terms(note), k >= len(p.comments)
		listsCoins := (hasCoins || isAnswer) && mentions(note, "half "+coinNames+" coin").present()
		for i, term := range all {
			before, after := neighbours(all, i)
			number := after
			if !number.isNumber() {
				number = before
			}
			u, problem := unitAt(all, i), ""
			switch {
			case listsCoins && term.is("half dollar "+coinNames), term.is("dollar") && before.is("a one"):
			case u.scale != 0 && contradicts(u, number, values):
				problem = ", in a comment, so the value could be cents or dollars; put the unit on the value."
			case isAnswer:
			case term.is(multipliers) || term.is(coinNames) && !number.isNumber():
				problem = ", in a comment, which would change what the number means" + amountHint
			case term.isNumber() && (before.is("and plus also or add times x") || !isProse(note)) && unitOf(before).scale+unitOf(after).scale == 0:
				problem = inComment
			}
			if problem != "" {
				return term.unexpected(reason.Ambiguous, problem)
			}
		}
	}
	return nil
}

// contradicts reports whether a unit in a note disagrees with how the values were read. Beside
// a number it speaks of that number alone, so `187 // $1.87` agrees and `5 // $5` does not.
func contradicts(u unit, number span, values []money) bool {
	readAsIt := func(m money) bool { return max(m.scale, cents) == u.scale }
	if !number.isNumber() {
		return len(values) > 0 && !slices.ContainsFunc(values, readAsIt)
	}
	said, _ := readMoney(number, u)
	return slices.ContainsFunc(values, func(m money) bool {
		return said.cents != m.cents && (said.cents == m.whole || said.cents == m.whole*100)
	})
}
