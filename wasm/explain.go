//go:build js && wasm

package main

import (
	"strings"

	"topple/core"
)

// explanations returns the functions of the second door. wasm/js/go.ts declares their types.
func explanations() record {
	return record{
		"takeFailure":      function(takeFailure),
		"explainDominoes":  function(explainDominoes),
		"explainTicTacToe": function(explainTicTacToe),
		"explainChange":    function(explainChange),
		"explainCycle":     function(explainCycle),
		"readList":         function(readList),
	}
}

func explainDominoes(args []float64) (record, error) {
	e, err := core.ExplainDominoes(text(int32(args[0])))
	return record{
		"start": lendString(e.Start), "result": lendString(e.Result), "seconds": e.Seconds,
		"fallsAt": lend(e.FallsAt), "balanced": lend(e.Balanced), "message": e.Message,
	}, err
}

func explainTicTacToe(args []float64) (record, error) {
	e, err := core.ExplainTicTacToe(unpackBoard(int32(args[0])))
	fields := record{
		"valid": e.Valid, "status": string(e.Status), "reason": nil, "nearest": nil, "message": e.Message,
		"lines": array(e.Lines, func(line [3]int) any { return numbers(line[:]) }), "moves": numbers(e.Moves),
	}
	if e.Nearest != nil {
		fields["reason"], fields["nearest"] = string(e.Reason), packBoard(*e.Nearest)
	}
	return fields, err
}

func explainChange(args []float64) (record, error) {
	coins, err := coinsIn(int32(args[1]))
	if err != nil {
		return nil, err
	}
	e, err := core.ExplainChange(whole(args[0]), coins)
	way := func(change core.Change) any {
		if change == nil {
			return nil
		}
		return record{"counts": array(e.Coins, func(coin int64) any { return change[coin] }), "count": change.Count()}
	}
	return record{
		"amount": e.Amount, "coins": numbers(e.Coins), "best": way(e.Change), "greedy": way(e.Greedy), "stuck": way(e.Stuck),
		"greedyFailsAt": e.GreedyFailsAt, "message": e.Message,
	}, err
}

func explainCycle(args []float64) (record, error) {
	e, err := core.ExplainCycle(core.Shape{Len: int(args[0]), Entry: int(args[1])})
	fields := record{"hasCycle": e.HasCycle, "cycleLength": e.CycleLength, "steps": nil, "message": e.Message}
	if e.Steps != nil {
		var steps []int32 // three numbers a step, with 1 for the second phase
		for _, step := range e.Steps {
			phase := int32(0)
			if step.Phase == core.FindEntry {
				phase = 1
			}
			steps = append(steps, phase, int32(step.Slow), int32(step.Fast))
		}
		fields["steps"] = lend(steps)
	}
	return fields, err
}

func readList(args []float64) (record, error) {
	list, err := core.ReadList(text(int32(args[0])))
	return record{"lines": lendString(strings.Join(list.Values(), "\n")), "pos": list.Entry}, err
}
