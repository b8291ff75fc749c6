package rounds

import "github.com/aymanbagabas/go-udiff/lcs"

// editsBetween gives the edits that turn old into now, in order. The library gives up after a hundred
// differences, so it first lines up the lines that each side has once, and then what lies between them.
func editsBetween(old, now []string) (edits []lcs.Diff) {
	from, to := 0, 0
	for _, anchor := range append(anchors(old, now), [2]int{len(old), len(now)}) {
		for _, d := range editsInGap(old[from:anchor[0]], now[to:anchor[1]]) {
			edits = append(edits, lcs.Diff{
				Start: from + d.Start, End: from + d.End, ReplStart: to + d.ReplStart, ReplEnd: to + d.ReplEnd,
			})
		}
		from, to = anchor[0]+1, anchor[1]+1
	}
	return edits
}

func editsInGap(old, now []string) []lcs.Diff {
	switch {
	case len(old)+len(now) == 0:
		return nil
	case len(old) == 0, len(now) == 0:
		return []lcs.Diff{{End: len(old), ReplEnd: len(now)}}
	}
	return lcs.DiffLines(old, now)
}

// anchors gives the places, on each side, of lines that stand once on both and in the same order.
func anchors(old, now []string) (pairs [][2]int) {
	counts := map[string][2]int{}
	for side, lines := range [][]string{old, now} {
		for _, text := range lines {
			count := counts[text]
			count[side]++
			counts[text] = count
		}
	}
	single := func(lines []string) (texts []string, places []int) {
		for i, text := range lines {
			if counts[text] == [2]int{1, 1} {
				texts, places = append(texts, text), append(places, i)
			}
		}
		return texts, places
	}
	oldTexts, oldPlaces := single(old)
	nowTexts, nowPlaces := single(now)
	from, to := 0, 0
	for _, moved := range append(editsInGap(oldTexts, nowTexts), lcs.Diff{Start: len(oldTexts)}) {
		for ; from < moved.Start; from, to = from+1, to+1 {
			pairs = append(pairs, [2]int{oldPlaces[from], nowPlaces[to]})
		}
		from, to = moved.End, moved.ReplEnd
	}
	return pairs
}
