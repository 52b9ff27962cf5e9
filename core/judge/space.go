package judge

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"sync"
	"unsafe"

	"topple/core/internal/words"
	"topple/core/judge/value"
)

// ConstantSpace fails a solution of [Cycle] or [Entry] that takes more memory on a list of 10,000 nodes than on one
// of 100, with a loop or without. It counts the bytes that one call allocates, whether it keeps them or not, and
// notices a stack that grows. While it measures, the program runs on one thread and collects no garbage.
func ConstantSpace() Option { return func(l *Limits) { l.constantSpace = true } }

const shortList, longList = 100, 10_000

// testOnLists is test, followed by the check of space if that is asked for.
func (e *Exercise) testOnLists(options []Option, solution func(*ListNode), call func(Input) Outcome) error {
	limits := limitsOf(options)
	if err := e.test(options, call); err != nil || !limits.constantSpace {
		return err
	}
	defer holdStill()()
	for i, long := range e.SpaceCases(longList) {
		var growth string
		outcomes := callWithin(2*tries*limits.Time, func() Outcome {
			growth = growthOf(solution, listIn(e.SpaceCases(shortList)[i]), listIn(long))
			return Outcome{}
		})
		switch {
		case len(outcomes) == 0:
			return e.Check(long, Outcome{TimeLimit: limits.Time})
		case outcomes[0].Thrown != "":
			return e.Check(long, outcomes[0])
		case growth != "":
			return &Failure{Kind: ExtraSpace, Input: e.Write(long), Message: growth + " It must use constant space."}
		}
	}
	return nil
}

var measuring sync.Mutex

// holdStill keeps the runtime from changing what is measured, and returns what lets it go on.
func holdStill() (release func()) {
	measuring.Lock()
	runtime.GC() // a new goroutine's stack is as large as those that the last collection saw
	percent, threads := debug.SetGCPercent(-1), runtime.GOMAXPROCS(1)
	return func() {
		runtime.GOMAXPROCS(threads)
		debug.SetGCPercent(percent)
		measuring.Unlock()
	}
}

// growthOf says how a solution's memory grows from one list to the other, or returns "".
func growthOf(solution func(*ListNode), short, long value.LinkedList) string {
	few := allocatedBy(solution, short)
	// A stack moves when it grows, and takes its variables along.
	var local byte
	place := uintptr(unsafe.Pointer(&local))
	many := allocatedBy(solution, long)
	switch {
	case many-few >= longList/2:
		return fmt.Sprintf("The solution took %s bytes on a list of %s nodes, and %s on one of %d.",
			words.Grouped(many), words.Grouped(longList), words.Grouped(few), shortList)
	case place != uintptr(unsafe.Pointer(&local)):
		return fmt.Sprintf("The solution needed more stack on a list of %s nodes than on one of %d.",
			words.Grouped(longList), shortList)
	}
	return ""
}

// The least of this many counts leaves out what another goroutine allocates in between.
const tries = 5

// allocatedBy returns the bytes that one call takes from the heap.
func allocatedBy(solution func(*ListNode), l value.LinkedList) int64 {
	least := int64(math.MaxInt64)
	head, _ := nodesOf(l)
	reserveStack(0)
	for range tries {
		var before, after runtime.MemStats
		runtime.Gosched() // so that the call starts with a whole turn before it
		runtime.ReadMemStats(&before)
		solution(head)
		runtime.ReadMemStats(&after)
		least = min(least, int64(after.TotalAlloc-before.TotalAlloc))
	}
	return least
}

// reserveStack grows the stack past what the runtime's own calls need, and far short of a call for each node.
//
//go:noinline
func reserveStack(at int) byte {
	var room [24 << 10]byte
	room[at]++
	return room[len(room)-1-at]
}
