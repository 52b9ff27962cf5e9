package core

import "strings"

// ReadCoins reads a set of coins: values as [ReadAmount] takes them, or the
// names of US coins, separated by commas, semicolons, spaces or lines, with or
// without brackets. Text with no values is the empty set.
//
// It refuses a comma that could be part of a number, as in "5,100", and bare
// numbers beside dollars or names, as in "1, 2, 5 dollars" or "2 quarters".
func ReadCoins(text string) (Coins, error) {
	s, err := open("coins", text, MaxShortText)
	if err != nil {
		return Coins{}, err
	}
	s, _ = s.unwrap(func(_, _ span) bool { return false })
	s, isCode := s.tidy().withoutFullStop().unquote().tidy().unbracket()
	items, err := coinItems(s, isCode)
	if err != nil {
		return Coins{}, err
	}
	values := make([]int64, len(items))
	var bare, other span
	for i, item := range items {
		if values[i] = namedCoin(item); values[i] != 0 {
			other = item
			continue
		}
		value, stated, err := readMoney(item, noUnit)
		switch {
		case err != nil:
			return Coins{}, err
		case value == 0:
			return Coins{}, item.unexpected(", but a coin must be a positive whole number of cents.")
		case stated == noUnit:
			bare = item
		case stated == dollars:
			other = item
		}
		values[i] = value
	}
	if bare.src != nil && other.src != nil {
		return Coins{}, other.unexpected(" beside " + bare.quote() +
			", which could be a count, dollars or cents; write every coin in whole cents, or give each its $ or ¢.")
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
	err = s.eachItem("", ";|\t\n", func(cell span) error {
		var pieces []span
		words := cell.words()
		for i, word := range words {
			if !isCode && i > 0 && isGrouped(words[i-1].text+" "+word.trimRight(",").text) && strings.Contains(cell.text, ", ") {
				return word.unexpected(`, which could be a coin or the end of one; write ", " between coins, and no space inside one.`)
			}
			word = word.trimLeft(",").trimRight(",").unquote()
			if word.is("and", "") || only(word.text, "-:*") && (i == 0 || len(word.text) > 1) { // a bullet, or a Markdown rule
				continue
			}
			parts := word.split(",")
			if !isCode && len(parts) > 1 {
				switch one, several := commaReadings(word, s); {
				case one && several:
					return word.unexpected(`, which could be one coin or several; write ", " between coins, and no comma inside one.`)
				case one:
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

// commaReadings reports whether a word with commas, in the given set, can be
// one number, and whether it can be several.
func commaReadings(word, set span) (one, several bool) {
	_, number, _ := cutNumber(word)
	groups := strings.Split(number.text, ",")
	switch {
	case len(groups) == 1 || strings.Contains(word.text, ",0."):
		return false, true
	case len(groups[1]) == 3: // thousands
		return isGrouped(number.text), !strings.Contains(number.text, ",0")
	case len(groups) > 2:
		return false, true
	case strings.Contains(" "+set.text, " 0,") || strings.Contains(set.text, "€") || groups[1][0] == '0': // surely decimals
		return true, false
	default: // decimals, if something other than commas separates the coins
		return len(groups[1]) == 2 && word != set && !strings.Contains(set.text, ", "), true
	}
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
