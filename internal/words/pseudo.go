package words

import "strings"

// Pseudo is the tag of English with every letter disguised, as in "Šûƀɱîţ". Under it, a
// plain letter on the screen is either the author's or has missed the catalogue.
const Pseudo = "en-XA"

var pseudo = &catalogue{name: Pseudo}

func disguised(sentences map[string]string) map[string]string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	disguises := []rune("àƀçđéƒĝĥîĵķĺɱñöþǫŕšţûṽŵẋýžÀƁÇĐÉƑĜĤÎĴĶĹṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
	all := make(map[string]string, len(sentences))
	for key, sentence := range sentences {
		inPlaceholder := false
		all[key] = strings.Map(func(r rune) rune {
			inPlaceholder = r == '{' || inPlaceholder && r != '}'
			if at := strings.IndexRune(plain, r); at >= 0 && !inPlaceholder {
				return disguises[at]
			}
			return r
		}, sentence)
	}
	return all
}
