package page

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/words"
)

// tell sends one notification for the requests that the person knows nothing of.
func (s *server) tell(place store.Page, open []store.Summary) {
	first := slices.IndexFunc(open, func(r store.Summary) bool { return r.Place > place.Told })
	if first < 0 {
		return
	}
	arrivals := open[first:]
	watched, soon := s.presence.watching()
	if !watched && (soon || time.Since(time.UnixMilli(arrivals[0].AskedAt)).Abs() < askerStart) {
		return // A browser may be on its way.
	}
	if s.store.SetTold(arrivals[len(arrivals)-1].Place) == nil && !watched && place.Notifies && s.options.Notify != nil {
		lang := words.OfLocale(os.Getenv)
		go s.options.Notify(headline(lang, arrivals), lang.Say("notice.body", "n", strconv.Itoa(len(open))))
	}
}

// headline has nothing of a request but the plain characters of its agent's name. A
// notification may show on a locked screen, and some systems read it as markup or
// put it into a script.
func headline(lang *words.Language, arrivals []store.Summary) string {
	if len(arrivals) > 1 {
		return lang.Say("notice.several", "n", strconv.Itoa(len(arrivals)))
	}
	const longestName = 60
	name := []rune(strings.Join(strings.FieldsFunc(arrivals[0].Agent, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune("-_.", r)
	}), " "))
	agent := cmp.Or(string(name[:min(len(name), longestName)]), lang.Say("notice.unnamed"))
	if arrivals[0].IsApproval {
		return lang.Say("notice.approval", "agent", agent)
	}
	return lang.Say("notice.question", "agent", agent)
}
