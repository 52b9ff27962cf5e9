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
	"253": {"$2.53", "2.53", "2,53", "$ 2.53", "2.53$", "2,53\u00a0€", "€2,53", "£2.53", "US$2.53", "USD 2.53", "$2.53 USD", "2.53 dollars", "2 dollars and 53 cents", "2 dollars, 53 cents", "2€53", "2.5300", "double amount = 2.53;", `new BigDecimal("2.53")`, "# LeetCode 322\ndollar_amount_in_cents = 253", "int k = 253;"},
	"11":  {"Input: coins = [2,5], amount = 11\nOutput: 4\nExplanation: 11 = 5 + 2 + 2 + 2", "amount = 11\ncoins = 2, 5", "[2,5]\n11", "coinChange([2,5], 11)", "calculateChange(11, [2, 5])", `{"coins": [2,5], "amount": 11}`},
	"187": {"amount = 187 // $1.87", "187; // 7 quarters, 1 dime, 2 pennies", "centsOwed = 187.0", "usd_cents = 187", "console.log(calculateChange(187)); // 10"},
	"420": {"$4.2", "4,2"},
	"500": {"$5", "5 Dollars", "5 bucks", "$5.", "5.00", "5,- €", "dollars = 5", "priceUSD: 5", "Dollar amount: 5", "Amount (€): 5", "totaldollars = 5", "Input: dollars: n = 5", "fromDollars(5)"},
	"75":  {"$.75", ".75", "0,75"},
	"0":   {"0", "$0.00"},

	"1234":             {"1,234", "1 234", "1_234", "1,234 cents"},
	"123400":           {"$1,234"},
	"123456":           {"$1,234.56", "1.234,56", "1\u202f234,56 €", "1’234.56", "1234.56", "1,23,456"},
	"1234567":          {"1,234,567", "1.234.567"},
	"9007199254740991": {"9007199254740991", "$90,071,992,547,409.91"},
}

var amountRefusals = []refusal{
	{"quarters: 3", "a label that changes", "quarters"},
	{"price (thousands) = 5", "a label that changes", "thousands"},
	{"centsOwed = 87.5", "fraction of a cent", "87.5"},
	{"dollars_and_cents = 5", "cents or dollars", "dollars_and_cents"},
	{"cents = $5", "cents or dollars", "$"},
	{"5 // dollars", "in a comment", "dollars"},
	{"amount = 5; // $5.00", "in a comment", "$"},
	{"87.0 # in cents", "in a comment", "cents"},
	{"100 // 3", "in a comment", "3"},
	{"amount = 5 # 500 cents", "in a comment", "cents"},
	{"amount = 3 # in quarters", "in a comment", "quarters"},
	{"changeFromDollar = 13", "cents or dollars", "changeFromDollar"},
	{"coins = [0.25, 0.10], amount = 5", "cents or dollars", "5"},
	{"coins = [1, 2, 5], n = 3", "number of coins", "n"},
	{"$ (2.53)", "negative", "$ (2.53)"},
	{"parseInt('2.53')", "a function", "parseInt"},
	{"sqrt(25)", "a function", "sqrt"},
	{"Math.log(25)", "a function", "Math.log"},
	{"toDollars(500)", "a function", "toDollars"},
	{"calculateChange(2,53)", "another argument", ","},
	{`{"amount": 5, "currency": "USD"}`, "after the value", "currency"},
	{"coins = [1, 2], amount = $11", "cents or dollars", "$11"},
	{"coins = [2, 5]", "a set of coins", "[2, 5]"},
	{"Input: 5\nOutput: 1\nInput: 6", "a second input", "Input"},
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
	{"Total 2:50", "inside the label", "2"},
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

func TestReadChange(t *testing.T) {
	for text, want := range map[string]string{
		"87": "87  <nil>", "£1.50": "150 £ <nil>", "87p": "87 £ <nil>", "euros = 2": "200 € <nil>", "41 euro cents": "41 € <nil>",
		"coins = [2,5], amount = 11": "11  5, 2", "coins = [], amount = $0.05": "5 $ ",
	} {
		if c, err := ReadChange(text); err != nil || fmt.Sprint(c.Amount, " ", c.Currency, " ", c.Coins) != want {
			t.Errorf("ReadChange(%q) = %+v, %v; want %s", text, c, err, want)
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
