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
	if len(skill) > 2800 || !strings.HasPrefix(skill, "---\nname: askform\ndescription: ") {
		t.Errorf("it has %d bytes:\n%s", len(skill), skill)
	}
	forms := regexp.MustCompile("(?s)```json\n(.*?)```").FindAllStringSubmatch(skill, -1)
	for _, i := range []int{0, 1} {
		if _, err := validator.Compile([]byte(forms[i][1])); err != nil {
			t.Error(err)
		}
	}
}
