//go:build js && wasm

package main

import (
	"time"

	"topple/core"
	"topple/core/judge"
)

// The requests of wasm/js/judge. All but the first take fields, most of which start with an exercise's name.
func init() {
	handlers["exercises"] = func(_, _, _, _ float64) (any, error) {
		return array(judge.Exercises(), describeExercise), nil
	}
	handlers["timedCases"] = func(n, _, _, _ float64) (any, error) {
		return array(fieldsIn(n).exercise().Timed(), describeCase), nil
	}
	handlers["weighedCases"] = func(n, _, _, _ float64) (any, error) {
		f := fieldsIn(n)
		return array(f.exercise().Weighed(f.number()), describeCase), nil
	}
	handlers["readCase"] = func(n, _, _, _ float64) (any, error) {
		f := fieldsIn(n)
		in, err := f.exercise().Read(f.next())
		if err != nil {
			return nil, err
		}
		return describeCase(in), nil
	}
	handlers["check"] = func(n, _, _, _ float64) (any, error) {
		f := fieldsIn(n)
		exercise := f.exercise()
		in, err := exercise.Read(f.next())
		if err != nil {
			return nil, err
		}
		return object{"failure", describeFailure(exercise.Check(in, f.outcome()))}, nil
	}
	handlers["examine"] = func(n, timeLimit, maxSize, batch float64) (any, error) {
		limits := judge.Limits{Time: milliseconds(timeLimit), Size: whole(max(maxSize, -1)), Batch: int(batch)}
		f := fieldsIn(n)
		limits.From, limits.To, limits.Total = f.number(), f.number(), f.duration()
		go examine(f.exercise(), limits)
		return <-toJavaScript, nil
	}
	handlers["resume"] = func(n, _, _, _ float64) (any, error) {
		var outcomes []judge.Outcome
		for f := fieldsIn(n); f.rest != ""; {
			outcomes = append(outcomes, f.outcome())
		}
		fromJavaScript <- outcomes
		return <-toJavaScript, nil
	}
	handlers["coinOf"] = func(n, _, _, _ float64) (any, error) {
		return object{"coin", orNull(judge.CoinOf(fieldsIn(n).next()))}, nil
	}
}

// An examination pauses at each job until JavaScript has run it. An instance is started for each examination.
var (
	toJavaScript   = make(chan object)
	fromJavaScript = make(chan []judge.Outcome)
)

func examine(exercise *judge.Exercise, limits judge.Limits) {
	toJavaScript <- describeVerdict(exercise.Examine(func(job judge.Job) []judge.Outcome {
		calls := array(job.Inputs, argumentsOf)
		toJavaScript <- object{
			"calls", calls, "timeLimit", job.TimeLimit.Seconds() * 1000, "fresh", job.Fresh, "progress", job.Progress,
		}
		return <-fromJavaScript
	}, limits))
}

func describeVerdict(v judge.Verdict) object {
	var tried any
	if v.Input != nil {
		tried = describeCase(v.Input)
	}
	return object{
		"cases", v.Cases, "right", v.Right, "total", v.Total, "small", v.Small,
		"failure", describeFailure(v.Failure), "near", v.Near,
		"case", tried,
		"outcomeId", v.Outcome.ID,
	}
}

// milliseconds converts a positive time from JavaScript, which may be too long or too short for a Duration.
func milliseconds(n float64) time.Duration { return max(1, time.Duration(whole(n*1e6))) }

func describeExercise(e *judge.Exercise) any {
	return object{
		"name", e.Name,
		"parameters", array(e.Parameters, func(form judge.Form) any { return string(form) }),
		"returns", string(e.Returns),
		"samples", array(e.Samples, func(text string) any { return text }),
		"unit", e.Unit,
		"order", e.Order,
	}
}

func describeCase(in judge.Input) any {
	return object{"text", in.String(), "size", in.Size(), "args", argumentsOf(in), "expected", plain(in.Expected())}
}

func describeFailure(f *judge.Failure) any {
	if f == nil {
		return nil
	}
	return object{"kind", f.Kind, "message", f.Message, "predicate", f.Predicate}
}

func argumentsOf(in judge.Input) any { return array(in.Arguments(), plain) }

// plain converts an argument or an answer to what a response can hold.
func plain(value any) any {
	switch v := value.(type) {
	case []int64:
		return numbers(v)
	case judge.List:
		return object{"length", v.Len, "pos", v.Entry, "values", array(v.Values, nodeValue)}
	case core.Change:
		var coins []int64
		for coin := range v {
			coins = append(coins, coin)
		}
		counts, _ := countsOf(v, coins)
		return counts
	}
	return value
}

func nodeValue(written string) any { return string(appendMarked(nil, written)) }
