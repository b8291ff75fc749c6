package deflate

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"
)

func unpacked(t *testing.T, packed []byte) []byte {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// lines has repeats of many lengths, at every distance.
func lines() (text []byte) {
	random := rand.New(rand.NewPCG(1, 2))
	for len(text) < 15*pieceSize {
		text = fmt.Appendf(text, "get %d; add %d; %s\n", random.IntN(9), 8*random.IntN(300), bytes.Repeat([]byte("end "), random.IntN(4)))
	}
	return text
}

func FuzzWhatIsPackedIsUnpacked(f *testing.F) {
	noise := make([]byte, window+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	var skewed []byte // Its Huffman code would be longer than the format allows.
	for b, count, next := byte(0), 1, 1; b < 22; b, count, next = b+1, next, count+next {
		skewed = append(skewed, bytes.Repeat([]byte{b}, count)...)
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(skewed), func(i, j int) { skewed[i], skewed[j] = skewed[j], skewed[i] })
	for _, data := range [][]byte{
		nil, {7}, []byte("aaaa"), lines(), skewed, make([]byte, pieceSize), make([]byte, 2*pieceSize+1),
		bytes.Repeat(noise, 2), bytes.Repeat(noise[:window], 2), bytes.Repeat(noise[:window-1], 2),
	} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if !bytes.Equal(unpacked(t, Gzip(data)), data) {
			t.Error("it came back changed")
		}
	})
}

func TestItBeatsTheStandardLibrary(t *testing.T) {
	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression)
	_, _ = w.Write(lines())
	_ = w.Close()
	if size := len(Gzip(lines())); size > standard.Len()*97/100 {
		t.Errorf("%d bytes, against %d", size, standard.Len())
	}
}

func TestNoCodeIsTooLong(t *testing.T) {
	counts := []int{1, 1}
	for len(counts) < 30 {
		counts = append(counts, counts[len(counts)-1]+counts[len(counts)-2])
	}
	room := 1 << longestCode
	for _, length := range newCode(counts, longestCode).lengths {
		if length < 1 || length > longestCode {
			t.Fatalf("a code has %d bits", length)
		}
		room -= 1 << (longestCode - length)
	}
	if room != 0 {
		t.Error("the code is not a full tree")
	}
}
