package main

import "github.com/spf13/cobra"

func askCommands() []*cobra.Command { return nil }
