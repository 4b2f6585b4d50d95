package extractor_test

import (
	"context"
	"fmt"
	"log"

	"hearsay/extractor"
	"hearsay/graph"
)

func ExampleReader_Read() {
	reader, err := extractor.New(extractor.Options{})
	if err != nil {
		log.Fatal(err)
	}
	text := "Ana Ruiz heads Norvik Shipping. She denied that it funds the Harbour Party."
	reading, err := reader.Read(context.Background(), graph.Document{Text: text})
	if err != nil {
		log.Fatal(err)
	}
	names := map[string]string{}
	for _, entity := range reading.Entities {
		names[entity.ID] = entity.Name
	}
	for _, claim := range reading.Claims {
		if claim.Confidence >= graph.DefaultConfidence {
			fmt.Println(claim.Stance+":", names[claim.Subject], claim.Predicate.Phrase(), names[claim.Object])
		}
	}
	// Output:
	// stated: Ana Ruiz leads Norvik Shipping
	// denied: Norvik Shipping funds Harbour Party
}
