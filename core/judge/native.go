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

// test judges a Go function. The function call gives it an input's arguments, and reports what it returned.
func (e *Exercise) test(options []Option, call func(Input) Outcome) error {
	limits := Limits{Time: 2 * time.Second, Size: math.MaxInt, Batch: 1}
	for _, option := range options {
		option(&limits)
	}
	if limits.Time <= 0 {
		return errors.New("judge: the time limit must be positive")
	}
	if limits.constantSpace && e.space == nil {
		return fmt.Errorf("judge: ConstantSpace is for Cycle and Entry, and not for %s", e.Name)
	}
	verdict := e.Examine(func(job Job) []Outcome { return callWithin(job, call) }, limits)
	switch {
	case verdict.Failure != nil:
		return verdict.Failure
	case verdict.Cases == 0:
		return fmt.Errorf("judge: MaxSize(%d) leaves out every case of %s", limits.Size, e.Name)
	case limits.constantSpace:
		if failure := e.spaceFailure(limits, call); failure != nil {
			return failure
		}
	}
	return nil
}

// callWithin makes a job's one call on a goroutine of its own, which it can walk away from.
func callWithin(job Job, call func(Input) Outcome) []Outcome {
	ended := make(chan Outcome, 1)
	go func() {
		outcome := Outcome{Thrown: "runtime.Goexit, as t.Fatal does"}
		defer func() {
			if cause := recover(); cause != nil {
				outcome = Outcome{Thrown: fmt.Sprint("panic: ", cause)}
			}
			ended <- outcome
		}()
		outcome = call(job.Inputs[0])
	}()
	select {
	case outcome := <-ended:
		return []Outcome{outcome}
	case <-time.After(job.TimeLimit):
		return nil
	}
}
