package judge

import (
	"fmt"
	"math"
	"runtime"

	"topple/core/internal/words"
)

// ConstantSpace fails a solution of [Cycle] or [Entry] that takes more memory on a longer list.
// It counts the bytes that one call allocates, on the heap and on its stack, whether it keeps them or not.
// What other goroutines allocate at the same time counts too, so do not use it in a parallel test.
func ConstantSpace() Option { return func(l *Limits) { l.constantSpace = true } }

// spaceFailure compares the memory of calls on two inputs, and returns nil if it does not grow.
func (e *Exercise) spaceFailure(limits Limits, call func(Input) Outcome) *Failure {
	const small, large = 100, 10_000
	bytesOn := func(size int) int64 {
		least := int64(math.MaxInt64)
		// Each has a goroutine, and so a stack, of its own. The least leaves out what the runtime does in between.
		for range 3 {
			for _, outcome := range callWithin(Job{Inputs: []Input{e.space(size)}, TimeLimit: limits.Time}, call) {
				least = min(least, outcome.allocated)
			}
		}
		return least
	}
	few, many := bytesOn(small), bytesOn(large)
	if many-few < large/2 {
		return nil
	}
	const message = "The solution took %s bytes on a list of %s nodes, and %s on one of %d. It must use constant space."
	return &Failure{
		Kind:    ExtraSpace,
		Input:   e.space(large).String(),
		Message: fmt.Sprintf(message, words.Grouped(many), words.Grouped(large), words.Grouped(few), small),
	}
}

// allocatedBy returns the bytes that some work takes from the heap, and adds to the stack.
func allocatedBy(work func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc-before.TotalAlloc) + max(0, int64(after.StackInuse)-int64(before.StackInuse))
}
