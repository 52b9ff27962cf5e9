package judge

import (
	"errors"
	"fmt"
	"math"
	"time"
)

// An Option changes how a Go function is judged.
type Option func(*Limits)

// TimeLimit sets how long one call may take. The default is 2 seconds.
func TimeLimit(d time.Duration) Option { return func(l *Limits) { l.Time = d } }

// MaxSize leaves out the cases with more than n dominoes, marks, cents or nodes,
// so that a right but slow solution can pass.
func MaxSize(n int) Option { return func(l *Limits) { l.Size = int64(n) } }

func limitsOf(options []Option) Limits {
	limits := Limits{Time: 2 * time.Second, Size: math.MaxInt, Batch: 1}
	for _, option := range options {
		option(&limits)
	}
	return limits
}

// test judges a Go function. The function call gives it an input's arguments, and reports what it returned.
func (e *Exercise) test(options []Option, call func(Input) Outcome) error {
	limits := limitsOf(options)
	if limits.Time <= 0 {
		return errors.New("judge: the time limit must be positive")
	}
	if limits.constantSpace && e.SpaceCases == nil {
		return fmt.Errorf("judge: ConstantSpace is for an exercise on a linked list, and not for %s", e.Name)
	}
	verdict := e.Examine(func(job Job) []Outcome {
		return callWithin(job.TimeLimit, func() Outcome { return call(job.Inputs[0]) })
	}, limits)
	switch {
	case verdict.Failure != nil:
		return verdict.Failure
	case verdict.Cases == 0:
		return fmt.Errorf("judge: MaxSize(%d) leaves out every case of %s", limits.Size, e.Name)
	}
	return nil
}

// callWithin makes a call on a goroutine of its own, which it can walk away from. It then returns no outcome.
func callWithin(limit time.Duration, call func() Outcome) []Outcome {
	ended := make(chan Outcome, 1)
	go func() {
		outcome, start := Outcome{Thrown: "runtime.Goexit, as t.Fatal does"}, time.Now()
		defer func() {
			if cause := recover(); cause != nil {
				outcome = Outcome{Thrown: fmt.Sprint("panic: ", cause)}
			}
			outcome.Took = time.Since(start)
			ended <- outcome
		}()
		outcome = call()
	}()
	select {
	case outcome := <-ended:
		return []Outcome{outcome}
	case <-time.After(limit):
		return nil
	}
}
