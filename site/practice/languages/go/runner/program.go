//go:build js && wasm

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
	code     string
	interp   *ixgo.Interp
	name     string
	form     string
	takes    reflect.Type
	variadic reflect.Type // of a last parameter such as coins ...int
	tracer   tracer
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

type choice struct{ Name, Form string }

func (p *program) choose(c choice) *fault {
	f, _ := p.interp.GetFunc(c.Name)
	p.name, p.form, p.takes, p.variadic = c.Name, c.Form, reflect.TypeOf(f).In(0), nil
	if reflect.TypeOf(f).NumIn() == 2 {
		p.variadic = reflect.TypeOf(f).In(1)
	}
	if !accepts(c.Form, p.takes) {
		return &fault{Message: fmt.Sprintf("%s takes %s, but it must take %s", c.Name, typeName(p.takes), usualTypes[c.Form])}
	}
	return nil
}

type outcome struct {
	Value       any    `json:"value,omitempty"`
	Description string `json:"description,omitempty"`
	Thrown      string `json:"thrown,omitempty"`
	Line        int    `json:"line,omitempty"`
	Damage      string `json:"damage,omitempty"`
}

func (p *program) describe(in input) string { return argumentFor(p.form, p.takes, in).text() }

func (p *program) attempt(inputs []input) []outcome {
	outcomes := make([]outcome, len(inputs))
	for i, in := range inputs {
		outcomes[i] = p.outcomeOf(argumentFor(p.form, p.takes, in), nil)
	}
	return outcomes
}

func (p *program) call(a argument, coins []int) (ixgo.Value, error) {
	switch {
	case p.variadic == nil:
		return p.interp.RunFunc(p.name, a.value.Interface())
	case coins == nil:
		return p.interp.RunFunc(p.name, a.value.Interface(), reflect.Zero(p.variadic).Interface())
	}
	return p.interp.RunFunc(p.name, a.value.Interface(), coins)
}

func (p *program) outcomeOf(a argument, coins []int) outcome {
	result, err := p.call(a, coins)
	if results, ok := result.(ixgo.Tuple); ok && len(results) == 2 { // (answer, error)
		result = results[0]
		err, _ = results[1].(error)
	}
	if err != nil {
		return thrown(err)
	}
	o := returned(reflect.ValueOf(result))
	o.Damage = a.damage()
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
	Input input
	Calls int
}

// time returns the milliseconds that some calls take.
func (p *program) time(t timing) float64 {
	argument := argumentFor(p.form, p.takes, t.Input)
	start := time.Now()
	for range t.Calls {
		_, _ = p.call(argument, nil) // it has passed already
	}
	return time.Since(start).Seconds() * 1000
}
