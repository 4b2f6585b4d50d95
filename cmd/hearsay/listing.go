package main

import (
	"encoding/json"

	"github.com/spf13/cobra"
)

// listing is the --format flag of a command that lists something.
type listing struct{ format string }

func (l *listing) add(cmd *cobra.Command) {
	addWord(cmd, &l.format, []string{"text", "json"}, "format", "the `format`: text or json (default: text)")
}

// print writes a value as JSON if that was asked for, and else calls asText.
func (l *listing) print(cmd *cobra.Command, value any, asText func() error) error {
	if l.format != "json" {
		return asText()
	}
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
