package main

import (
	"fmt"
	"net/http"
	"time"

	"github.com/spf13/cobra"
)

func healthCommand() *cobra.Command {
	var at address
	cmd := &cobra.Command{
		Use:     "health",
		Short:   "Succeed if a server answers, as a container's health check",
		Example: "  hearsay health --addr 127.0.0.1:8080",
		Args:    takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			request, err := http.NewRequestWithContext(cmd.Context(), http.MethodGet, at.url()+"/healthz", nil)
			if err != nil {
				return err
			}
			response, err := (&http.Client{Timeout: 5 * time.Second}).Do(request)
			if err != nil {
				return err
			}
			defer func() { _ = response.Body.Close() }()
			if response.StatusCode != http.StatusOK {
				return fmt.Errorf("%s answered %s", request.URL, response.Status)
			}
			return nil
		},
	}
	addAddress(cmd, &at, "where the server listens")
	return cmd
}
