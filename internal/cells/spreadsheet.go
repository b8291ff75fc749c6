package cells

import (
	"regexp"
	"strings"
)

// FromSpreadsheet takes a paste apart at its tabs and line breaks. It gives nil unless there are several cells.
// A spreadsheet quotes a cell that holds either, and there each becomes a space.
func FromSpreadsheet(pasted string) (table [][]string) {
	pasted = strings.Trim(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(pasted), "\n")
	if strings.TrimSpace(pasted) == "" || !strings.ContainsAny(pasted, "\t\n") {
		return nil
	}
	cell := regexp.MustCompile(`(?:"((?:[^"\t\n]|"")*[\t\n](?:[^"]|"")*)"|([^\t\n]*))([\t\n])`)
	unquote := strings.NewReplacer(`""`, `"`, "\t", " ", "\n", " ")
	var row []string
	for _, parts := range cell.FindAllStringSubmatch(pasted+"\n", -1) {
		row = append(row, strings.TrimSpace(unquote.Replace(parts[1])+parts[2]))
		if parts[3] == "\n" {
			table, row = append(table, row), nil
		}
	}
	return table
}
