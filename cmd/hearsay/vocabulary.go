package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph/glossary"
)

// vocabularyFlag is --vocabulary, with the terms of its file.
type vocabularyFlag struct {
	glossary.Glossary
	path string
}

func (v *vocabularyFlag) add(cmd *cobra.Command) {
	cmd.Flags().Var(v, "vocabulary", "a YAML or JSON `file` of your own predicates")
}

func (v *vocabularyFlag) Type() string   { return "file" }
func (v *vocabularyFlag) String() string { return v.path }

func (v *vocabularyFlag) Set(path string) (err error) {
	v.path = path
	v.Glossary, err = glossary.Read(path)
	return err
}
