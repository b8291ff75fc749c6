// Command exercise uses what depends on the conventions and tables of Go's runtime, and prints what comes of it.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

type tree struct {
	left, right *tree
	label       string
}

func (t tree) String() string { return t.label }

func grow(depth int) *tree {
	if depth == 0 {
		runtime.GC() // With pointers in every frame above.
		return nil
	}
	t := &tree{label: fmt.Sprint(depth)}
	t.left = grow(depth - 1)
	t.right = &tree{label: t.label + "r"}
	return t
}

func recovered(f func()) (cause any) {
	defer func() { cause = recover() }()
	for i := range 2 {
		defer fmt.Println("deferred", i)
	}
	f()
	return nil
}

func collatz(n int) (steps int) {
	for n != 1 {
		switch steps++; n % 4 {
		case 0, 2:
			n /= 2
			continue
		case 3:
			steps += 100
		}
		n = 3*n + 1
	}
	return steps
}

func main() {
	letters := 0
	for t := grow(3000); t != nil; t = t.left {
		letters += len(t.right.label)
	}
	fmt.Println("letters", letters, "steps", collatz(27))

	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for n := range slices.Values([]int{3, 1, 2}) {
			numbers <- n
		}
	}()
	for n := range numbers {
		fmt.Println("received", n)
	}

	var none *tree
	fmt.Println(recovered(func() { _ = none.left.label }))
	fmt.Println(strings.HasSuffix(fmt.Sprint(recovered(func() { _ = []fmt.Stringer{none}[letters%1].String() })), " pointer"))
	fmt.Println(recovered(func() { _ = make([]int, 1)[letters] }))

	shout := reflect.MakeFunc(reflect.TypeOf(strings.ToUpper), func(args []reflect.Value) []reflect.Value {
		grow(500)
		return []reflect.Value{reflect.ValueOf(args[0].String() + "!")}
	}).Interface().(func(string) string)
	pc, _, _, _ := runtime.Caller(1)
	fmt.Println(shout(runtime.FuncForPC(pc).Name()))
}
