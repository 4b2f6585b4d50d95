// Print writes the description of the API to standard output. The explorer's types are made from it.
package main

import (
	"log"
	"os"

	"hearsay/server/openapi"
)

func main() {
	description, err := openapi.JSON()
	if err == nil {
		_, err = os.Stdout.Write(description)
	}
	if err != nil {
		log.Fatal(err)
	}
}
