package read

import (
	"strconv"
	"strings"

	"topple/core/internal/reason"
)

// groupMarks may stand between the digits of a number.
const groupMarks = ".,'_ "

// cutNumber splits s around its first run of digits and the marks among them.
func cutNumber(s span) (before, number, after span) {
	start := strings.IndexAny(s.text, digits)
	if start < 0 {
		end := s.from(len(s.text))
		return s, end, end
	}
	end := start
	for s.has(end, digits) || s.has(end+1, digits) && s.has(end, groupMarks) {
		end++
	}
	if s.has(start-1, ".,") {
		start-- // "$.75"
	}
	return s.upTo(start), s.slice(start, end), s.from(end)
}

// readNumber returns a number's whole part, capped just above the limit, and
// its hundredths, which are -1 if it has no decimals.
func readNumber(s span) (whole, hundredths int64, err error) {
	head, hundredths := s.text, int64(-1)
	if i := strings.LastIndexAny(s.text, groupMarks); s.has(i, ".,") && strings.IndexByte(s.text, s.text[i]) == i {
		decimals := s.text[i+1:]
		switch mayGroup := isGrouped(s.text); {
		case mayGroup && s.text[i] == '.':
			return 0, 0, s.unexpected(reason.Ambiguous, ", where the dot could be a decimal point or a thousands mark; write "+
				s.text[:i]+","+decimals+" for thousands, or two decimals for cents.")
		case !mayGroup && len(strings.TrimRight(decimals, "0")) > 2:
			return 0, 0, s.unexpected(reason.Fraction, ", which has more than two decimals, but a cent is the smallest unit"+amountHint)
		case !mayGroup:
			head = s.text[:i]
			hundredths, _ = strconv.ParseInt((decimals + "0")[:2], 10, 64)
		}
	}
	if !only(head, digits) && !isGrouped(head) {
		return 0, 0, s.unexpected(reason.Malformed, ", whose digits are not grouped in thousands"+amountHint)
	}
	for i := range len(head) {
		if isDigit(head[i]) {
			whole = min(whole*10+int64(head[i]-'0'), s.src.limit+1)
		}
	}
	return whole, hundredths, nil
}

// isGrouped reports whether text is a whole number with thousands marks, as in
// 1,234,567 or the Indian 12,34,567.
func isGrouped(text string) bool {
	first := strings.IndexAny(text, groupMarks)
	if first < 1 || first > 3 || text[0] == '0' || !only(text, digits+text[first:first+1]) {
		return false
	}
	groups := strings.Split(text, text[first:first+1])
	width := 3
	if len(groups) > 2 && first <= 2 && text[first] == ',' && len(groups[1]) == 2 {
		width = 2
	}
	for _, group := range groups[1 : len(groups)-1] {
		if len(group) != width {
			return false
		}
	}
	return len(groups[len(groups)-1]) == 3
}
