package setup

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/askform/askform/validator"
)

func TestAShellReadsAQuotedWordAsItWas(t *testing.T) {
	for _, word := range []string{"/a/b", "/a b/it's", `C:\$a "b" *`, "'", "a=b"} {
		got, err := exec.Command("sh", "-c", "printf %s "+shellLine(word)).Output()
		if err != nil || string(got) != word || shellUnquote(shellLine(word)) != word {
			t.Errorf("%s came back as %s: %v", word, got, err)
		}
	}
}

func TestTheSkillIsShortAndItsFormValid(t *testing.T) {
	if len(skill) > 2048 || !strings.HasPrefix(skill, "---\nname: askform\ndescription: ") {
		t.Errorf("it has %d bytes:\n%s", len(skill), skill)
	}
	form := regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(skill)[1]
	if _, err := validator.Compile([]byte(form)); err != nil {
		t.Error(err)
	}
}
