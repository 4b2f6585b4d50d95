package main

import "github.com/spf13/cobra"

func listCommands() []*cobra.Command { return nil }
