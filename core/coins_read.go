package core

import "strings"

// ReadCoins reads a set of coins: values as [ReadAmount] takes them, or the
// names of US coins, separated by commas, semicolons, spaces or lines, with or
// without brackets. Text with no values is the empty set.
//
// It refuses a comma that could be part of a number, as in "5,100", and bare
// whole numbers beside bare decimals, as in "0.25, 1".
func ReadCoins(text string) (Coins, error) {
	s, err := open("coins", text, MaxShortText)
	if err != nil {
		return Coins{}, err
	}
	s, label := s.unwrap(func(_, _ span) bool { return false })
	s, isCode := s.tidy().unquote().tidy().unbracket()
	items, err := coinItems(s, isCode)
	if err != nil {
		return Coins{}, err
	}
	values := make([]int64, len(items))
	var bareWhole, bareDecimal span
	for i, item := range items {
		if values[i] = namedCoin(item); values[i] != 0 {
			continue
		}
		value, stated, err := readMoney(item, unitInLabel(label))
		switch {
		case err != nil:
			return Coins{}, err
		case value == 0:
			return Coins{}, item.unexpected(", but a coin must be a positive whole number of cents.")
		case stated == noUnit:
			bareWhole = item
		case only(item.text, digits+".,") && unitInLabel(label) == noUnit:
			bareDecimal = item
		}
		values[i] = value
	}
	if bareWhole.src != nil && bareDecimal.src != nil {
		return Coins{}, bareDecimal.unexpected(" beside " + bareWhole.quote() +
			", so they could be dollars or cents; write every coin in whole cents, or give each its $ or ¢.")
	}
	return NewCoins(values...)
}

func namedCoin(name span) int64 {
	switch {
	case name.is("penny", "pennies"):
		return 1
	case name.is("nickel", "nickels"):
		return 5
	case name.is("dime", "dimes"):
		return 10
	case name.is("quarter", "quarters"):
		return 25
	default:
		return 0
	}
}

// coinItems returns the text of each coin. In code, a comma always separates.
func coinItems(s span, isCode bool) (items []span, err error) {
	hasDecimalCommas := strings.ContainsAny(s.text, ";\t\n|€")
	err = s.eachItem("", ";|\t\n", func(cell span) error {
		var pieces []span
		for _, word := range cell.words() {
			word = word.trimLeft(",").trimRight(",").unquote()
			if word.is("and", "") || only(word.text, "-:") && len(word.text) > 1 { // the last is a Markdown rule
				continue
			}
			parts := word.split(",")
			if !isCode && len(parts) > 1 {
				_, number, _ := cutNumber(word)
				asList := !strings.Contains(word.text, ",0") && !strings.HasPrefix(number.text, "0,")
				asNumber := isGrouped(number.text) || hasDecimalCommas && len(parts) == 2 && len(number.text)-strings.IndexByte(number.text, ',') == 3
				switch {
				case !strings.Contains(number.text, ",") || strings.Contains(word.text, ",0."):
				case asList && asNumber:
					return word.unexpected(`, which could be one coin or several; write ", " between coins, and no comma inside one.`)
				case !asList && (asNumber || len(parts) == 2 && strings.HasPrefix(number.text, "0,")):
					parts = []span{word}
				}
			}
			pieces = append(pieces, parts...)
		}
		items = append(items, attachUnits(cell, pieces)...)
		return nil
	})
	return items, err
}

// attachUnits joins a sign or word that stands alone to its number: "25 cents", "$ 1".
func attachUnits(cell span, pieces []span) (items []span) {
	join := func(first, last span) span { return cell.slice(first.at-cell.at, last.at-cell.at+len(last.text)) }
	for i := 0; i < len(pieces); i++ {
		piece := pieces[i].unquote()
		if piece.text == "" {
			continue
		}
		if i+1 < len(pieces) && (unitOf(piece) == dollars || unitOf(pieces[i+1]) != noUnit) {
			if both := join(piece, pieces[i+1]); !strings.Contains(both.text[len(piece.text):], ", ") && namedCoin(piece) == 0 {
				piece, i = both, i+1
			}
		}
		items = append(items, piece)
	}
	return items
}
