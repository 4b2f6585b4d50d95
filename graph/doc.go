// Package graph is Hearsay's domain: documents, what they say, the entities
// and links that follow, the analyst's decisions, and the store that keeps them.
package graph
