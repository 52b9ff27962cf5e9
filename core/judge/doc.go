// Package judge tests a solution to one of Topple's exercises, and reports the
// smallest input that breaks it.
//
// Each exercise has a function that takes the solution. Like [testing/fstest],
// it returns an error, so a test is three lines:
//
//	if err := judge.Dominoes(pushDominoes); err != nil {
//		t.Fatal(err)
//	}
//
// The error is a [*Failure]. The cases are the same on every run, go from small
// to large, and each call gets arguments of its own. A panic is a failure, and so
// is a call that does not return within the time limit. Go cannot stop such a
// call, so it goes on until the program ends. A stack overflow, such as an endless
// recursion causes, ends the program at once, and no Go code can catch it.
//
// An [Exercise] is a value, whose arguments and answers are those of [topple/core/judge/value].
// [Exercise.Examine] and [Exercise.Check] are the same judge for a solution that is not
// a Go function, such as one in another language or process.
package judge
