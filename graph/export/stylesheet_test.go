package export

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The Neo4j Browser replaces <type> only as a whole caption, and drops a caption that has a colon.
func TestTheNeo4jBrowserCanShowEveryCaptionOfTheStylesheet(t *testing.T) {
	script := exported(t, harbour(t), "cypher", Request{})
	rules := regexp.MustCompile(`(?s)([\w.]+) \{[^}]*?caption: "(.*?)";`).FindAllStringSubmatch(string(must(os.ReadFile("../../docs/hearsay.grass"))), -1)
	captions := map[string]string{}
	for _, rule := range rules {
		if captions[rule[1]] = rule[2]; strings.ContainsAny(rule[2], ":<") {
			t.Errorf("%s has the caption %q", rule[1], rule[2])
		}
		for _, property := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(rule[2], -1) {
			if !strings.Contains(script, " "+property[1]+": ") {
				t.Errorf("%s shows %s, which nothing has", rule[1], property[0])
			}
		}
	}
	if !strings.HasPrefix(captions["relationship"], "{status} ") || !strings.HasPrefix(captions["relationship.DENIED"], "DENIED ") {
		t.Errorf("a line's status must come before its predicate: %q", captions)
	}
}
