package validator

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/askform/askform/schema"
)

// join returns a longer path, never sharing memory with the shorter one.
func join(path []string, steps ...string) []string {
	return slices.Concat(path, steps)
}

// descend takes one step into a value, and returns the place of that step
// among its siblings. A step that leads nowhere comes after them all.
func descend(value any, step string) (entry any, at int) {
	switch value := value.(type) {
	case schema.Object:
		for i, m := range value {
			if m.Key == step {
				return m.Value, i
			}
		}
		return nil, len(value)
	case []any:
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(value) {
			return value[i], i
		}
	}
	return nil, 0
}

func valueAt(value any, path []string) any {
	for _, step := range path {
		value, _ = descend(value, step)
	}
	return value
}

// inOrder sorts faults by where they lie in root, and drops any that two
// schemas both found. The library reports them in the order of a map.
func inOrder(faults []fault, root any) []fault {
	if len(faults) < 2 {
		return faults
	}
	type placed struct {
		fault
		at []int
	}
	list := make([]placed, len(faults))
	for i, f := range faults {
		list[i] = placed{f, make([]int, len(f.path))}
		value := root
		for j, step := range f.path {
			value, list[i].at[j] = descend(value, step)
		}
	}
	slices.SortStableFunc(list, func(a, b placed) int {
		return cmp.Or(slices.Compare(a.at, b.at), slices.Compare(a.path, b.path), cmp.Compare(a.code, b.code))
	})
	for i := range list {
		faults[i] = list[i].fault
	}
	return slices.CompactFunc(faults, func(a, b fault) bool {
		return a.code == b.code && a.rule == b.rule && slices.Equal(a.path, b.path)
	})
}

// under moves faults from the root to the given path.
func under(faults []fault, path ...string) []fault {
	for i := range faults {
		faults[i].path = join(path, faults[i].path...)
	}
	return faults
}
