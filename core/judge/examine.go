package judge

import (
	"math/bits"
	"time"
)

const (
	// The sizes of a job's inputs add up to no more than this, unless it has only one.
	maxJobSize = 20_000
	// Shrinking settles for the best so far after this many calls.
	maxShrinkingCalls = 3000
)

// Limits bound an examination.
type Limits struct {
	Time  time.Duration // for one call
	Size  int64         // larger cases are left out
	Batch int           // the most inputs in one job

	// If To is set, the examination only counts the right answers among the cases from one index up to the other.
	// It goes on past a failure, unless the call ran out of time, stack or memory.
	From, To int

	constantSpace bool
}

// A Job asks for one call on each of some inputs, in order.
type Job struct {
	Inputs    []Input
	TimeLimit time.Duration // for all of the calls together
	Progress  float64       // how much of the work is done, from 0; it is 1 while a failure is being shrunk
}

// A Runner calls a solution. It returns the outcomes of a job's inputs, or of
// the first few, or none if it had to stop the solution.
type Runner func(Job) []Outcome

// A Verdict is the result of an examination.
type Verdict struct {
	Cases int // how many were tried, up to the first that failed
	Right int // how many of those it got right

	// Total is how many cases there are, and Small how many of the first of them are small.
	Total, Small int

	// Failure is nil if the solution passed. Otherwise it is the smallest that
	// was found, and the other two are the call that failed.
	Failure *Failure
	Input   Input
	Outcome Outcome
}

// Examine runs a solution on the exercise's cases until one fails, and then
// looks for a smaller input that fails too.
func (e *Exercise) Examine(run Runner, limits Limits) Verdict {
	var v Verdict
	var cases []Input
	var work, workDone float64
	e.cases(func(in Input) {
		if in.Size() > limits.Size {
			return
		}
		if v.Small == len(cases) && in.Size() <= e.smallSize {
			v.Small++
		}
		cases, work = append(cases, in), work+e.workOf(in)
	})
	v.Total = len(cases)
	if limits.To > 0 {
		cases = cases[limits.From:limits.To]
	}
	singlyUntil := 0
	for v.Cases < len(cases) {
		inputs := cases[v.Cases : v.Cases+1]
		if v.Cases >= singlyUntil {
			inputs = batchOf(cases[v.Cases:], limits.Batch)
		}
		outcomes := outcomesOf(run, Job{inputs, limits.Time, workDone / work})
		if len(outcomes) == 0 {
			singlyUntil = v.Cases + len(inputs) // to find the slow one
		}
		for i, outcome := range outcomes {
			v.Cases, workDone = v.Cases+1, workDone+e.workOf(inputs[i])
			if failure := Check(inputs[i], outcome); failure == nil {
				v.Right++
			} else if limits.To == 0 || !outcome.isRepeatable() {
				v.Failure, v.Input, v.Outcome = failure, inputs[i], outcome
				return shrink(run, limits.Time, v)
			}
		}
	}
	return v
}

// workOf estimates the time of one call of a good solution. To make a call costs about as much as ten items do.
func (e *Exercise) workOf(in Input) float64 { return 10 + float64(e.Order)*float64(in.Size()) }

// batchOf returns as many of the first cases as fit in one job.
func batchOf(cases []Input, most int) []Input {
	n, size := 1, cases[0].Size()
	for ; n < min(len(cases), most); n++ {
		if size += cases[n].Size(); size > maxJobSize {
			break
		}
	}
	return cases[:n]
}

// outcomesOf runs a job that has the time limit of one call. Several inputs get
// only half of that, because if they are stopped they must be run again one by one.
func outcomesOf(run Runner, job Job) []Outcome {
	if len(job.Inputs) > 1 {
		job.TimeLimit /= 2
		return run(job)
	}
	if outcomes := run(job); len(outcomes) > 0 {
		return outcomes
	}
	return []Outcome{{StoppedAfter: job.TimeLimit.Seconds()}}
}

// shrink cuts ever smaller pieces from a failing input for as long as it still fails.
func shrink(run Runner, timeLimit time.Duration, v Verdict) Verdict {
	if !v.Outcome.isRepeatable() {
		return v
	}
	calls := 0
	for by := int64(1) << bits.Len64(uint64(v.Input.Size())) / 2; by >= 1; {
		before := v.Failure
		for _, in := range collect(func(add func(Input)) { v.Input.smaller(by, add) }) {
			outcome := outcomesOf(run, Job{[]Input{in}, timeLimit, 1})[0]
			if calls++; outcome.StoppedAfter > 0 || calls > maxShrinkingCalls {
				return v
			}
			if failure := Check(in, outcome); failure != nil && outcome.isRepeatable() {
				v.Failure, v.Input, v.Outcome = failure, in, outcome
				break
			}
		}
		if v.Failure == before {
			by /= 2
		}
	}
	return v
}
