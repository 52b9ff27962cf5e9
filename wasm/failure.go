//go:build js && wasm

package main

import (
	"errors"
	"fmt"

	"topple/core"
)

// failed is what an export returns in place of its result, which is never
// negative. JavaScript then collects the cause through the other door.
const failed = -1

var failure error

// result returns n, or records err.
func result[N int | int64](n N, err error) float64 {
	if err != nil {
		failure = err
		return failed
	}
	return float64(n)
}

func verdict(yes bool, err error) float64 {
	if yes {
		return result(1, err)
	}
	return result(0, err)
}

// rescue is deferred by every entry. A panic that got further would end the program.
func rescue(status *float64) {
	if cause := recover(); cause != nil {
		*status = result(0, fmt.Errorf("panic: %v", cause))
	}
}

// takeFailure returns the last failure as the fields of a ToppleError.
func takeFailure([]float64) (record, error) {
	err := failure
	failure = nil
	refusal, ok := errors.AsType[*core.Error](err)
	if !ok {
		return record{"code": "crashed", "message": fmt.Sprint(err)}, nil
	}
	fields := record{"code": "invalid_input", "message": refusal.Message, "argument": refusal.Argument}
	if errors.Is(err, core.ErrNoSolution) {
		fields["code"] = "no_solution"
	} else if errors.Is(err, core.ErrTooLarge) {
		fields["code"] = "too_large"
	}
	if refusal.Start >= 0 {
		fields["position"] = utf16Len(refusal.Input[:refusal.Start])
		fields["length"] = utf16Len(refusal.Input[refusal.Start:refusal.End])
	}
	return fields, nil
}

// utf16Len returns the length that JavaScript gives s.
func utf16Len(s string) (n int) {
	for _, r := range s {
		if n++; r > 0xffff {
			n++
		}
	}
	return n
}
