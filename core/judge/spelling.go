package judge

// A Language is the name of the one that a solution is written in, such as "python".
// Messages write values as it does. The zero value stands for JavaScript.
type Language string

// spellings has JavaScript's words for values, each followed by Python's and by Go's.
var spellings = [...][3]string{
	{"true", "True", "true"},
	{"false", "False", "false"},
	{"null", "None", "nil"},
	{"Infinity", "inf", "+Inf"},
	{"an object", "a dict", "a map"},
	{"an array", "a list", "a slice"},
}

// spell returns the language's own word for one of JavaScript's. It leaves any other text as it is.
func (l Language) spell(word string) string {
	for i := range spellings {
		switch row := &spellings[i]; {
		case row[0] != word:
		case l == "python":
			return row[1]
		case l == "go":
			return row[2]
		}
	}
	return word
}
