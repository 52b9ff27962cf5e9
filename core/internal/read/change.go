package read

import (
	"strings"

	"topple/core/internal/reason"
)

const (
	coinWords   = "coin coins denomination denominations denoms"
	changeCalls = "calculate change coin coins min fewest give count greedy amount set frozenset sorted decimal big parse float number cents dollars usd euros"
)

// A Change is what a text says of the change puzzle.
type Change struct {
	Amount   int64
	Currency string  // the amount's sign, if it names a currency
	Coins    []int64 // nil if the text gives none
}

// Amount reads an amount of at most limit cents, and the coins if the text gives both.
func Amount(text string, limit int64) (Change, error) {
	return readChange(open("The amount has", text, limit), false)
}

// Coins reads coins of at most limit cents each, and the amount if the text gives both.
func Coins(text string, limit int64) (Change, error) {
	return readChange(open("The coins have", text, limit), true)
}

func readChange(s span, wantsCoins bool) (c Change, err error) {
	p, err := form{calls: changeCalls}.unwrap(s)
	if err != nil {
		return c, err
	}
	amount, coins, err := p.amountAndCoins(wantsCoins)
	if err != nil {
		return c, err
	}
	var values []money
	if coins.value.present() {
		if values, err = readCoins(coins); err != nil {
			return c, err
		}
		c.Coins = make([]int64, len(values))
		for i, coin := range values {
			c.Coins[i] = coin.cents
		}
	}
	if amount.value.present() {
		m, err := readAmount(amount)
		if err != nil {
			return c, err
		}
		// Bare coins could be dollars only if the amount is whole dollars.
		if oneIsBare := len(values) > 0 && m.scale+values[0].scale == dollars; oneIsBare && (m.scale == 0 || m.cents%100 == 0) {
			return c, amount.value.tidy().unexpected(reason.Ambiguous, ", and only one of it and the coins is in dollars, so the other could be cents or dollars; give both a $ or ¢.")
		}
		c.Amount, c.Currency, values = m.cents, m.currency, append(values, m)
	}
	return c, p.checkMoneyNotes(values, c.Coins != nil)
}

// amountAndCoins tells which field is which: by its label, or else by its brackets. One may be absent.
func (p *paste) amountAndCoins(wantsCoins bool) (amount, coins field, err error) {
	if len(p.fields) == 1 {
		p.fields = splitArguments(p.fields[0])
	}
	if err := p.atMost(2); err != nil {
		return amount, coins, err
	}
	for _, f := range p.fields {
		var name span
		if len(f.labels) > 0 && !f.inCall {
			name = f.labels[len(f.labels)-1]
		}
		isSeries := f.value.trim().has(0, "[{")
		isCoins := isSeries || wantsCoins
		if len(p.fields) == 2 {
			isCoins = isSeries || mentions(name, coinWords).present()
		} else if !isSeries && name.is("amount target coins") {
			isCoins = name.is("coins")
		}
		if len(p.fields) == 2 && !isCoins && mentions(name, "n k m size len length count").present() {
			return amount, coins, name.unexpected(reason.Ambiguous, ", which could be the amount or the number of coins; call the amount \"amount\".")
		}
		role := &amount
		if isCoins {
			role = &coins
		}
		if role.value.present() {
			return amount, coins, p.atMost(1)
		}
		*role = f
	}
	switch value := p.fields[0].value.trim(); {
	case wantsCoins && !coins.value.present():
		err = value.unexpected(reason.WrongShape, `, which is labelled as the amount; write the coins as "1, 5, 10".`)
	case !wantsCoins && !amount.value.present():
		err = value.unexpected(reason.WrongShape, ", which is a set of coins, not an amount"+amountHint)
	}
	return amount, coins, err
}

// splitArguments makes two fields of "[1, 2, 5], 11" or "11, [1, 2, 5]".
func splitArguments(f field) []field {
	s, second := f.value.tidy(), f
	start := strings.IndexByte(s.text, '[')
	if start < 0 {
		return []field{f}
	}
	coins, rest, err := s.from(start).cutLiteral()
	if start > 0 && rest.text == "" && s.upTo(start).trim().endsIn(",") {
		rest = s.upTo(start).tidy()
	} else if start > 0 {
		return []field{f}
	}
	if err != nil || !rest.holds(digits) || rest.has(0, "[*") {
		return []field{f}
	}
	f.value, second.value = coins, rest
	return []field{f, second}
}

func readAmount(f field) (money, error) {
	s := f.value.tidy()
	if comma := strings.IndexByte(s.text, ','); f.inCall && !s.isQuoted() && comma >= 0 {
		return money{}, s.char(comma).unexpected(reason.Ambiguous, ", which in a call starts another argument; put the coins in brackets, or the amount in quotes.")
	}
	assumed, err := unitInLabels(f.labels, false)
	if err != nil {
		return money{}, err
	}
	return readMoney(s.unquote().tidy(), assumed)
}
