package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/git"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// reviewID is the key of the verdict in the result.
const reviewID = "review"

func reviewCommand() *cobra.Command {
	var a asker
	var staged bool
	cmd := &cobra.Command{
		Use:   "review [RANGE or FILE] [--staged] [-- PATH…]",
		Short: "Review the working tree, a range of commits or a file, and print the verdict",
		Long: `Show a change to the person, wait, and print their verdict and comments. With no
argument it is the working tree against HEAD, with its untracked files. RANGE is
A..B, A...B, A^! for one commit, or a commit to compare the working tree with.

Run it again after a revision, and the person sees what has changed since, with
their earlier comments. Either verdict is an answer, and so has exit code 0.`,
		Example: `  askform review
  askform review main...HEAD -- src ':!src/generated'
  askform review --staged --in terminal
  askform review PLAN.md`,
		RunE: func(cmd *cobra.Command, args []string) error {
			lang := words.OfLocale(os.Getenv)
			s, err := subjectOf(lang, args, cmd.ArgsLenAtDash(), staged)
			if err != nil {
				return err
			}
			a.question.Form, a.question.Series = s.form(lang), s.series
			a.question.Agent = cmp.Or(a.question.Agent, cmd.CommandPath())
			return unshowable(a.ask(cmd, describeReview))
		},
	}
	a.addFlags(cmd)
	cmd.Flags().BoolVar(&staged, "staged", false, "review what is staged, in place of the working tree")
	return cmd
}

// subject is what is reviewed. Those of one series are rounds of one review.
type subject struct {
	title, series string
	content       map[string]any
}

// subjectOf takes the place of "--" among the arguments, or -1.
func subjectOf(lang *words.Language, args []string, dash int, staged bool) (subject, error) {
	var paths []string
	if dash >= 0 {
		args, paths = args[:dash], args[dash:]
	}
	if len(args) > 1 {
		return subject{}, errors.New("give one range or file, as in main..HEAD; paths go after --")
	}
	name := strings.Join(args, "")
	repository, notOpened := git.Open("")
	info, notFound := os.Stat(name)
	isPath := notFound == nil && dash < 0
	isRange := isPath && notOpened == nil && repository.IsRange(name) && strings.Trim(name, ".") != ""
	switch {
	case isPath && isRange && !info.IsDir():
		return subject{}, fmt.Errorf("%q is a file and a commit: put ./ before the file, or -- after the commit", name)
	case isPath && !isRange && (info.IsDir() || staged):
		return subject{}, fmt.Errorf("to review the changes in %q, put -- before it", name)
	case isPath && !isRange:
		return fileSubject(name), nil
	case notOpened != nil && name != "" && dash < 0:
		return subject{}, fmt.Errorf("%q is no file, and cannot be a range: %w", name, notOpened)
	case notOpened != nil:
		return subject{}, notOpened
	}
	wanted := map[string]any{"staged": staged, "paths": append([]string{}, paths...)}
	title := lang.Say("review.title.changes", "project", content.Exact(filepath.Base(repository.Top)))
	if staged {
		title = lang.Say("review.title.staged", "project", content.Exact(filepath.Base(repository.Top)))
	}
	if name != "" {
		wanted["range"] = name
		title += " (" + content.Exact(name) + ")"
	}
	return subject{title, "repository " + repository.Top, map[string]any{"git": wanted}}, nil
}

func fileSubject(path string) subject {
	data, _ := files.Reader{}.Bytes(path) // Asking says what is wrong with it.
	text, _ := files.Text(data)
	whole, _ := filepath.Abs(path) // It has just been found.
	title := cmp.Or(content.Parse(path, text).Title(), content.Exact(filepath.Base(path)))
	return subject{title, "file " + whole, map[string]any{"file": path}}
}

func (s subject) form(lang *words.Language) []byte {
	question := map[string]any{"id": reviewID, "type": "review", "text": lang.Say("review.ready"), "content": s.content}
	form := map[string]any{"title": s.title, "fields": []any{question}}
	if !lang.IsEnglish() {
		form["lang"] = lang.Tag
	}
	return toolcall.JSON(form)
}

// unshowable words a refusal of the form without its keys, since the person wrote none.
func unshowable(err error) error {
	bad, isBad := errors.AsType[*validator.Error](err)
	if !isBad {
		return err
	}
	problem := bad.Result.Errors[0]
	reason := strings.TrimPrefix(strings.TrimPrefix(problem.Message, "content: "), "content.git: ")
	switch problem.Code {
	case validator.CodeTooLarge:
		limit, _, _ := strings.Cut(reason, ": ")
		return fmt.Errorf("this is too large to review at once (%s): name fewer paths, or a shorter range", limit)
	case validator.CodeBlank:
		return errors.New("the file has nothing to show")
	}
	return errors.New(reason)
}

func describeReview(w io.Writer, result validator.Result) {
	answer, isAnswered := result.Responses.Get(reviewID).(schema.Object)
	if !isAnswered {
		describe(w, result)
		return
	}
	verdict := "Changes are requested."
	if answer.Get("verdict") == schema.Approve {
		verdict = "Approved."
	}
	say(w, "%s%s", verdict, rounds.Remarks(answer))
	if result.Note != "" {
		say(w, "\nNote: %s", result.Note)
	}
}
