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
	source   source
	code     string // the part of the source that is needed
	adapter  string
	plan     plan
	interp   *ixgo.Interp
	function string       // the name of the one to call
	takes    reflect.Type // its type
	tracer   tracer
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

// lineIn returns the first line of the solution that a text names, and what follows it.
func lineIn(text string) (line int, rest string) {
	_, rest, found := strings.Cut(text, fileName+":")
	if !found {
		return 0, text
	}
	line, _ = strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
	return line, strings.TrimLeft(rest, "0123456789: ")
}

func faultOf(err error) *fault {
	if trace, ok := errors.AsType[panicError](err); ok {
		line, _ := lineIn(string(trace.Stack()))
		return &fault{"panic: " + err.Error(), line}
	}
	line, message := lineIn(err.Error())
	return &fault{message, line}
}

// A panicError is a panic of the interpreted code.
type panicError interface {
	error
	Stack() []byte
}

// outline returns the code's statements, or a fault.
func (p *program) outline(code string) any {
	var err error
	if p.source, err = parse(code); err == nil {
		p.source, err = p.source.withGivenNode()
	}
	if err != nil {
		return faultOf(err)
	}
	return p.source.outline()
}

// A plan names the function to call, and gives the statements that it needs and the forms of its values.
type plan struct {
	Kept       []int
	Name       string
	Parameters []string
	Returns    string
	Header     string // the first line of the function that is wanted
}

func (p *program) load(plan plan) *fault {
	p.plan, p.function, p.adapter = plan, plan.Name, ""
	for _, statement := range p.source.outline() {
		for _, each := range statement.Functions {
			if each.Name == plan.Name && each.adapter != "" {
				p.function, p.adapter = adapterName, each.adapter
			}
		}
	}
	var err error
	if p.code, err = p.source.reducedTo(plan.Kept); err == nil {
		err = p.start(p.code)
	}
	const mismatch = "%s has the parameters (%s), but it must have those of “%s”"
	switch {
	case err != nil && p.adapter != "" && faultOf(err).Line > strings.Count(p.code, "\n")+1: // as for a generic one
		return &fault{Message: fmt.Sprintf("%s cannot be called as “%s” is", plan.Name, plan.Header)}
	case err != nil:
		return faultOf(err)
	case !fits(p.takes, plan.Parameters):
		return &fault{Message: fmt.Sprintf(mismatch, plan.Name, parameterTypes(p.takes), plan.Header)}
	}
	return nil
}

// start compiles the code and initialises its package, in place of any other.
func (p *program) start(code string) (err error) {
	if p.interp != nil {
		p.interp.UnsafeRelease()
	}
	if p.interp, err = ixgo.NewContext(0).LoadInterp(fileName, code+p.adapter); err != nil {
		return err
	}
	function, _ := p.interp.GetFunc(p.function)
	p.takes = reflect.TypeOf(function)
	return p.interp.RunInit()
}

func (p *program) argumentsFor(given []input) arguments {
	return argumentsFor(p.takes, p.plan.Parameters, given)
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
	if a.list.refusal != "" {
		return outcome{Refusal: a.list.refusal}
	}
	result, err := p.interp.RunFunc(p.function, a.values...)
	if results, ok := result.(ixgo.Tuple); ok && len(results) == 2 { // (answer, error)
		result = results[0]
		err, _ = results[1].(error)
	}
	if err != nil {
		return thrown(err)
	}
	o := returned(reflect.ValueOf(result), p.plan.Returns, a.list)
	o.Damage = a.list.damage()
	return o
}

func thrown(err error) outcome {
	if _, ok := errors.AsType[panicError](err); !ok {
		return outcome{Thrown: "error: " + err.Error()}
	}
	f := faultOf(err)
	return outcome{Thrown: f.Message, Line: f.Line}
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
		_, _ = p.interp.RunFunc(p.function, values...) // it has passed already
	}
	return time.Since(start).Seconds() * 1000
}
