package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
)

// count is a flag that takes a whole number from least up.
type count struct {
	value *int
	least int
}

func (c count) Type() string   { return "int" }
func (c count) String() string { return strconv.Itoa(*c.value) }

func (c count) Set(text string) error {
	number, err := strconv.Atoi(text)
	if err != nil || number < c.least {
		return fmt.Errorf("use a whole number, not below %d", c.least)
	}
	*c.value = number
	return nil
}

// confidence is the --min-confidence flag.
type confidence struct{ value *float64 }

func addConfidence(cmd *cobra.Command, value *float64) {
	*value = graph.DefaultConfidence
	cmd.Flags().Var(confidence{value}, "min-confidence", "leave out claims less sure than this, from 0 to 1")
}

func (c confidence) Type() string   { return "number" }
func (c confidence) String() string { return fmt.Sprint(*c.value) }

func (c confidence) Set(text string) error {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || !(number >= 0 && number <= 1) {
		return errors.New("use a number from 0 to 1")
	}
	// No reading holds less, and a filter would take 0 for its default.
	*c.value = max(number, graph.LowestConfidence)
	return nil
}

// wordOf finds a word of the vocabulary in any letter case, with a space or hyphen for an underscore.
func wordOf[T ~string](text string, known []T) (T, error) {
	spelt := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.TrimSpace(text))
	for _, word := range known {
		if strings.EqualFold(string(word), spelt) {
			return word, nil
		}
	}
	return "", usagef("%q is not one of %s", text, strings.Join(asStrings(known), ", "))
}

func asStrings[T ~string](words []T) []string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return texts
}

// addWord adds a flag that takes one of the known words, which the shell can complete.
func addWord[T ~string](cmd *cobra.Command, value *T, known []T, name, usage string) {
	cmd.Flags().Func(name, usage, func(text string) (err error) {
		*value, err = wordOf(text, known)
		return err
	})
	complete(cmd, name, known)
}

// addWords is addWord for a flag that may be repeated, or given a list with commas.
func addWords[T ~string](cmd *cobra.Command, values *[]T, known []T, name, usage string) {
	cmd.Flags().Func(name, usage, func(list string) error {
		for text := range strings.SplitSeq(list, ",") {
			word, err := wordOf(text, known)
			if err != nil {
				return err
			}
			*values = append(*values, word)
		}
		return nil
	})
	complete(cmd, name, known)
}

func complete[T ~string](cmd *cobra.Command, flag string, known []T) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(asStrings(known), cobra.ShellCompDirectiveNoFileComp)))
}

// takes checks the number of arguments, and shows the command's form if it is wrong.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least {
			return usagef("too few arguments: the form is %q", "hearsay "+cmd.Use)
		}
		if len(args) > most {
			return usagef("too many arguments: the form is %q; put a name with spaces in quotes", "hearsay "+cmd.Use)
		}
		return nil
	}
}

// many is the most arguments of a command that takes any number.
const many = math.MaxInt
