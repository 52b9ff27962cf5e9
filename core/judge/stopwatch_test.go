package judge_test

import (
	"testing"
	"time"

	"topple/core/judge"
)

const never = time.Hour

// TestTime gives the judge a solution with a clock of its own, which is told how many fresh runs there have been.
func TestTime(t *testing.T) {
	on := func(input string, times ...time.Duration) func(string, int) time.Duration {
		return func(text string, freshRuns int) time.Duration {
			if text != input {
				return 0
			}
			return times[min(freshRuns, len(times)-1)]
		}
	}
	each := func(times ...time.Duration) func(string, int) time.Duration {
		return func(_ string, freshRuns int) time.Duration { return times[min(freshRuns, len(times)-1)] }
	}
	change := judge.Lookup("change")
	const ms = time.Millisecond
	for _, c := range []struct {
		about         string
		took          func(input string, freshRuns int) time.Duration
		input, saying string
		passes        bool
	}{
		{"an endless loop", on("32", never), "32", "within 1 s.*loops forever", false},
		{"a slow solution", on("1024", never), "1024", "too slow for the size.$", false},
		{"one that slows down on small inputs", func(text string, _ int) time.Duration {
			return map[string]time.Duration{"31": 400 * ms, "32": never}[text]
		}, "32", "too slow for the size.$", false},
		{"a stall of the machine", on("32", never, 0), "", "^$", true},
		{"near and over", on("1024", 1400*ms, 1300*ms, 1200*ms), "1024", "took 1.2 s.*limit is 1 s. It was near", false},
		{"near, and under at last", on("1024", 1400*ms, 1300*ms, 900*ms), "", "near.*0.9 s of the 1 s", true},
		{"slow on every case", each(40 * ms), "", "together may take only 10 s.$", false},
		{"near on all together", each(11 * ms), "", "It was near, and took 11 s", false},
		{"near on all together, and then under", each(11*ms, 9*ms), "", "the cases together took", true},
	} {
		freshRuns := 0
		run := func(job judge.Job) (outcomes []judge.Outcome) {
			if job.Fresh {
				freshRuns++
			}
			var took time.Duration
			for _, in := range job.Inputs {
				outcomes = append(outcomes, judge.Outcome{Value: change.Answer(in), Took: c.took(change.Write(in), freshRuns)})
				if took += outcomes[len(outcomes)-1].Took; took > job.TimeLimit {
					return nil
				}
			}
			return outcomes
		}
		v := change.Examine(run, judge.Limits{Time: time.Second, Total: 10 * time.Second, Size: 1024, Batch: 500})
		input, message := "", v.Near
		if v.Failure != nil {
			input, message = v.Failure.Input, v.Failure.Message
		}
		if (v.Failure == nil) != c.passes || input != c.input || !matches(c.saying, message) {
			t.Errorf("%s: got %q on %q, want %q on %q", c.about, message, input, c.saying, c.input)
		}
	}
}
