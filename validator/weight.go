package validator

import (
	"encoding/json"
	"strings"

	"github.com/askform/askform/schema"
)

// weight is the room that a text or other JSON value takes, where it is escaped the most.
// Two backticks make a span of code, and split the text around it.
func weight(value any) int64 {
	return weigh(value, perElement)
}

// verbatim is [weight] where a backtick is no markup.
func verbatim(value any) int64 {
	return weigh(value, 0)
}

// asSpans is what [weight] charges too much for content, whose markup [drawing] counts.
func asSpans(c schema.Content) int64 {
	return int64(strings.Count(c.Text, "`")) * perElement
}

// heaviestByte is more than [verbatim] gives for any one byte of a JSON text.
const heaviestByte = 2 * perValue

func weigh(value any, perBacktick int64) (total int64) {
	switch value := value.(type) {
	case string:
		total = weighText(value, perBacktick)
	case json.Number:
		total = int64(len(value))
	case []any:
		for _, entry := range value {
			total += perValue + weigh(entry, perBacktick)
		}
	case schema.Object:
		for _, m := range value {
			total += perValue + weighText(m.Key, perBacktick) + weigh(m.Value, perBacktick)
		}
	}
	return total
}

func weighText(text string, perBacktick int64) (total int64) {
	for _, b := range []byte(text) {
		total += int64(byteWeights[b])
		if b == '`' {
			total += perBacktick
		}
	}
	return total
}

var byteWeights = func() (weights [256]uint8) {
	for b := range weights {
		switch {
		case 'a' <= b && b <= 'z', 'A' <= b && b <= 'Z', '0' <= b && b <= '9':
			weights[b] = 1
		case b < ' ', b == 0x7f, b == '&', b == '<', b == '>', b == '"', b == '\'', b == '\\':
			weights[b] = 12 // As &#27; or &amp;, and then within JSON.
		default:
			weights[b] = 3 // Percent-encoded.
		}
	}
	return weights
}()
