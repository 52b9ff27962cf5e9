package main

import (
	"testing"

	"topple/core/judge"
)

func TestSolutions(t *testing.T) {
	for exercise, err := range map[string]error{
		"dominoes":  judge.Dominoes(pushDominoes),
		"tictactoe": judge.TicTacToe(isValidTicTacToe),
		"change":    judge.Change(usChange),
		"coins":     judge.Coins(anyChange),
		"cycle":     judge.Cycle(hasCycle),
		"entry":     judge.Entry(detectCycle),
	} {
		if err != nil {
			t.Errorf("%s: %v", exercise, err)
		}
	}
}
