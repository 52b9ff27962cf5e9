package main

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/goplus/ixgo"
)

// A program is the solution that was last loaded.
type program struct {
	code   string
	interp *ixgo.Interp
	chosen choice
	takes  reflect.Type // the chosen function's type
	tracer tracer
	// record takes a snapshot as JSON, and reports whether it wants more.
	record func(string) bool
}

func newProgram(record func(string) bool) *program {
	p := &program{record: record}
	p.tracer.register()
	return p
}

type fault struct {
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
}

type loaded struct {
	Functions []function `json:"functions"`
	Fault     *fault     `json:"fault,omitempty"`
}

// lineIn returns the first line of the solution that a text names, and what follows it.
func lineIn(text string) (line int, rest string) {
	_, rest, found := strings.Cut(text, fileName+":")
	if !found {
		return 0, text
	}
	line, _ = strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
	return line, strings.TrimLeft(rest, "0123456789: ")
}

func (p *program) load(code string) loaded {
	code, file, err := complete(code)
	if err == nil {
		p.code, err = code, p.start(code)
	}
	if err != nil {
		line, message := lineIn(err.Error())
		return loaded{Fault: &fault{message, line}}
	}
	return loaded{Functions: functionsOf(file)}
}

// start compiles the code and initialises its package, in place of any other.
func (p *program) start(code string) (err error) {
	if p.interp != nil {
		p.interp.UnsafeRelease()
	}
	if p.interp, err = ixgo.NewContext(0).LoadInterp(fileName, code); err != nil {
		return err
	}
	return p.interp.RunInit()
}

// A choice is the function to call, and the forms of what it takes and returns.
type choice struct {
	Name       string
	Parameters []string
	Returns    string
}

func (p *program) choose(c choice) *fault {
	f, _ := p.interp.GetFunc(c.Name)
	p.chosen, p.takes = c, reflect.TypeOf(f)
	if !fits(p.takes, c.Parameters) {
		takes, wanted := parameterTypes(p.takes), usualTypes(c.Parameters)
		return &fault{Message: fmt.Sprintf("%s takes (%s), but it must take %s", c.Name, takes, wanted)}
	}
	return nil
}

func (p *program) argumentsFor(given []input) arguments {
	return argumentsFor(p.takes, p.chosen.Parameters, given)
}

func (p *program) describe(given []input) string { return p.argumentsFor(given).String() }

func (p *program) call(calls [][]input) []outcome {
	outcomes := make([]outcome, len(calls))
	for i, given := range calls {
		outcomes[i] = p.outcomeOf(p.argumentsFor(given))
	}
	return outcomes
}

func (p *program) outcomeOf(a arguments) outcome {
	result, err := p.interp.RunFunc(p.chosen.Name, a.values...)
	if results, ok := result.(ixgo.Tuple); ok && len(results) == 2 { // (answer, error)
		result = results[0]
		err, _ = results[1].(error)
	}
	if err != nil {
		return thrown(err)
	}
	o := returned(reflect.ValueOf(result), p.chosen.Returns, a.list)
	o.Damage = a.list.damage()
	return o
}

func thrown(err error) outcome {
	var panicked interface{ Stack() []byte }
	if !errors.As(err, &panicked) {
		return outcome{Thrown: "error: " + err.Error()}
	}
	line, _ := lineIn(string(panicked.Stack()))
	return outcome{Thrown: "panic: " + err.Error(), Line: line}
}

type timing struct {
	Args  []input
	Times int
}

// time returns the milliseconds that some calls take.
func (p *program) time(t timing) float64 {
	values := p.argumentsFor(t.Args).values
	start := time.Now()
	for range t.Times {
		_, _ = p.interp.RunFunc(p.chosen.Name, values...) // it has passed already
	}
	return time.Since(start).Seconds() * 1000
}
