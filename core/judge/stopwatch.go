package judge

import (
	"fmt"
	"time"
)

// A time within this factor of its limit, on either side, is near it.
const nearFactor = 1.5

func farOver(limit time.Duration) time.Duration { return time.Duration(nearFactor * float64(limit)) }

func isNear(took, limit time.Duration) bool { return limit > 0 && farOver(took) > limit }

// A stopwatch runs jobs within their time limits. One slow moment of the machine must not fail
// a solution, so it calls an input too slow only once that input alone has been so in a fresh run.
type stopwatch struct {
	run      Runner
	limits   Limits
	progress float64
	fresh    bool // the next job is to be fresh
	// Both leave out the calls that were stopped or made again.
	spent, slowest time.Duration
}

// timed runs one job.
func (s *stopwatch) timed(inputs []Input, limit time.Duration) []Outcome {
	outcomes := s.run(Job{Inputs: inputs, TimeLimit: limit, Fresh: s.fresh, Progress: s.progress})
	s.fresh = false
	for _, o := range outcomes {
		if o.Took <= s.limits.Time {
			s.spent, s.slowest = s.spent+o.Took, max(s.slowest, o.Took)
		}
	}
	return outcomes
}

// outcomesOf gives several inputs half of the time of one, and returns no outcome if they need more.
// One input always has an outcome.
func (s *stopwatch) outcomesOf(inputs []Input) []Outcome {
	if len(inputs) > 1 {
		return s.timed(inputs, s.limits.Time/2)
	}
	return []Outcome{s.alone(inputs[0], s.limits.Time)}
}

// searchFor runs one input of a job that was stopped. While all calls have been quick, it is quick to suspect this one.
func (s *stopwatch) searchFor(in Input) Outcome {
	if s.isSlowing() {
		return s.alone(in, s.limits.Time)
	}
	return s.alone(in, s.limits.Time/10)
}

func (s *stopwatch) isSlowing() bool { return s.slowest > s.limits.Time/20 }

// alone runs one input, and if that is stopped, again in a fresh run with time to spare.
// If it then ends near the limit, it gets one more try.
func (s *stopwatch) alone(in Input, limit time.Duration) Outcome {
	late := Outcome{TimeLimit: s.limits.Time, wasSlowing: s.isSlowing()}
	for try := range 3 {
		outcomes := s.timed([]Input{in}, limit)
		switch {
		case len(outcomes) == 0 && try > 0:
			return late
		case len(outcomes) == 0:
		case outcomes[0].Took <= s.limits.Time:
			return outcomes[0]
		case late.Took == 0 || outcomes[0].Took < late.Took:
			late.Took = outcomes[0].Took
		}
		s.fresh, limit = true, farOver(s.limits.Time)
	}
	return late
}

func (s *stopwatch) isOverTotal() bool { return s.limits.Total > 0 && s.spent > s.limits.Total }

func (s *stopwatch) isFarOverTotal() bool {
	return s.limits.Total > 0 && s.spent > farOver(s.limits.Total)
}

func (s *stopwatch) totalFailure() *Failure {
	message := fmt.Sprintf("The solution is too slow: all of the cases together may take only %s.", seconds(s.limits.Total))
	if !s.isFarOverTotal() {
		message += fmt.Sprintf(" It was near, and took %s on a second try.", seconds(s.spent))
	}
	return &Failure{Kind: TooSlow, Message: message}
}

func (s *stopwatch) nearness() string {
	const near = "It was near the time limit: %s took %s of the %s allowed."
	switch {
	case isNear(s.slowest, s.limits.Time):
		return fmt.Sprintf(near, "one case", seconds(s.slowest), seconds(s.limits.Time))
	case isNear(s.spent, s.limits.Total):
		return fmt.Sprintf(near, "the cases together", seconds(s.spent), seconds(s.limits.Total))
	}
	return ""
}

// tooSlow says what the evidence shows of a call that ran out of time.
func tooSlow(o Outcome, isSmall bool) string {
	if o.Took > 0 {
		return fmt.Sprintf("The solution took %s on this input at best, and the limit is %s. It was near.",
			seconds(o.Took), seconds(o.TimeLimit))
	}
	stopped := fmt.Sprintf("The solution did not finish within %s on this input.", seconds(o.TimeLimit))
	if isSmall && !o.wasSlowing {
		return stopped + " On one so small, it most likely loops forever."
	}
	return stopped + " It is most likely too slow for the size."
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3g s", d.Seconds()) }
