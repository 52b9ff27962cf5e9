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
	interp *ixgo.Interp
	name   string
	form   string
	takes  reflect.Type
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
	if p.interp != nil {
		p.interp.UnsafeRelease()
		p.interp = nil
	}
	code, file, err := complete(code)
	if err == nil {
		p.interp, err = ixgo.NewContext(0).LoadInterp(fileName, code)
	}
	if err == nil {
		err = p.interp.RunInit()
	}
	if err != nil {
		line, message := lineIn(err.Error())
		return loaded{Fault: &fault{message, line}}
	}
	return loaded{Functions: functionsOf(file)}
}

type choice struct{ Name, Form string }

func (p *program) choose(c choice) *fault {
	f, _ := p.interp.GetFunc(c.Name)
	p.name, p.form, p.takes = c.Name, c.Form, reflect.TypeOf(f).In(0)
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
		argument := argumentFor(p.form, p.takes, in)
		result, err := p.interp.RunFunc(p.name, argument.value.Interface())
		if results, ok := result.(ixgo.Tuple); ok && len(results) == 2 { // (answer, error)
			result = results[0]
			err, _ = results[1].(error)
		}
		if err != nil {
			outcomes[i] = thrown(err)
			continue
		}
		outcomes[i] = returned(reflect.ValueOf(result))
		outcomes[i].Damage = argument.damage()
	}
	return outcomes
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
	argument := argumentFor(p.form, p.takes, t.Input).value.Interface()
	start := time.Now()
	for range t.Calls {
		_, _ = p.interp.RunFunc(p.name, argument) // it has passed already
	}
	return time.Since(start).Seconds() * 1000
}
