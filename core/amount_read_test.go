package core

import (
	"errors"
	"fmt"
	"strconv"
	"testing"
)

var amountReadings = map[string][]string{
	"41":  {"compound = 41", "eurocent: 41", "amount (cents): 41", "41 (cents)", "41 euro cents", "$amount = 41; // owed", "calculateChange(41)", "**Input:** 41"},
	"700": {"Amount ($): 7", "price_in_euros = 7", "₹7"},
	"87":  {"87", " 87¢ ", "87 cents", "87 CENTS.", "87c", "87p", "¢87", "+87", `"87"`, "“87”", "\ufeff87\r\n", "87,", "amount = 87;", "Input: amount: 87", "８７", "087", "87\t", "87.0 cents", `{"amount": 87}`},
	"253": {"$2.53", "2.53", "2,53", "$ 2.53", "2.53$", "2,53\u00a0€", "€2,53", "£2.53", "US$2.53", "USD 2.53", "$2.53 USD", "2.53 dollars", "2 dollars and 53 cents", "2 dollars, 53 cents", "2€53", "2.5300"},
	"420": {"$4.2", "4,2"},
	"500": {"$5", "5 Dollars", "5 bucks", "$5.", "5.00", "5,- €", "dollars = 5", "priceUSD: 5"},
	"75":  {"$.75", ".75", "0,75"},
	"0":   {"0", "$0.00"},

	"1234":             {"1,234", "1 234", "1_234", "1,234 cents"},
	"123400":           {"$1,234"},
	"123456":           {"$1,234.56", "1.234,56", "1\u202f234,56 €", "1’234.56", "1234.56", "1,23,456"},
	"1234567":          {"1,234,567", "1.234.567"},
	"9007199254740991": {"9007199254740991", "$90,071,992,547,409.91"},
}

var amountRefusals = []refusal{
	{"quarters: 3", `"quarters:"`, "quarters:"},
	{"", "empty", ""},
	{"$1.234", "decimal point or a thousands mark", "1.234"},
	{"0.125", "two decimals", "0.125"},
	{"1234,567", "two decimals", "1234,567"},
	{"-5", "negative", "-5"},
	{"−$5", "negative", "−$5"},
	{"$-5", "negative", "$-5"},
	{"($5.00)", "negative", "($5.00)"},
	{"12abc", `"abc" at character 3`, "abc"},
	{"1e3", `"e"`, "e"},
	{"five", "not a number", "five"},
	{"¥500", `"¥"`, "¥"},
	{"2.53 cents", "fraction of a cent", "2.53 cents"},
	{"$87¢", "cents or dollars", "¢"},
	{"87.", "cents or dollars", "87."},
	{"12 34", "not grouped", "12 34"},
	{"1,2,3", "not grouped", "1,2,3"},
	{"2€5", "where the cents should be", "5"},
	{"5\n6", "after a whole amount", "6"},
	{"5, 6", "after a whole amount", ", 6"},
	{"Total 2:50", `"Total"`, "Total"},
}

func writeAmount(amount int64) string { return strconv.FormatInt(amount, 10) }

func TestReadAmount(t *testing.T) {
	checkReadings(t, ReadAmount, writeAmount, amountReadings)
	checkRefusals(t, ReadAmount, amountRefusals)
	for _, text := range []string{"9007199254740992", "$90071992547409.92", "$99999999999999999999999999999"} {
		if _, err := ReadAmount(text); !errors.Is(err, ErrTooLarge) {
			t.Errorf("ReadAmount(%q) gives %v; want too large", text, err)
		}
	}
}

func TestNoCentIsLost(t *testing.T) {
	for want := range int64(20_000) {
		text := fmt.Sprintf("%d.%02d", want/100, want%100)
		if got, err := ReadAmount(text); err != nil || got != want {
			t.Fatalf("ReadAmount(%q) = %d, %v", text, got, err)
		}
	}
}

func FuzzReadAmount(f *testing.F) {
	fuzzReader(f, ReadAmount, writeAmount, amountReadings, amountRefusals)
}
