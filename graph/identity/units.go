package identity

import (
	"cmp"
	"regexp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

var (
	// parentFirst needs no apostrophe after a ministry or an acronym, since some texts have lost theirs.
	parentFirst = regexp.MustCompile(`^(?:(.+)['’]s|((?:U\.S\. |United States )?(?:(?:Department|Ministry) of (?:the )?\pL+|\pL+ (?:Department|Ministry)s?)|\p{Lu}{3,}s?),?) (\pL+ .+)$`)
	parentLast  = regexp.MustCompile(`^(\pL+ .*?(?:Division|Section|Branch|Unit)) of the (.+)$`)
)

// takeParent parts "the Labor Department's Fraud Unit" and "the Fraud Unit of the Department of Labor", which then have one key.
func (b *body) takeParent(text string) {
	b.isBranch = namesABranch(b.core)
	if b.isUnit = b.isBranch || len(b.core) > 1 && unitWords.hasAny(b.core); !b.isUnit {
		return
	}
	var parent, unit string
	if found := parentLast.FindStringSubmatch(text); found != nil {
		parent, unit = found[2], found[1]
	} else if found := parentFirst.FindStringSubmatch(text); found != nil && unitWords[b.core[len(b.core)-1]] {
		parent, unit = cmp.Or(found[1], found[2]), found[3]
	}
	if parent == "" {
		return
	}
	if b.parent = parentKey(parent); b.parent != "" {
		b.unit = names.CoreKey(names.Core(unit))
		b.key = b.parent + b.unit
	}
}

func namesABranch(core []string) bool {
	at := slices.IndexFunc(core, branchWords.has)
	if at < 1 || !branchWords.hasAll(core[at:]) || core[len(core)-1] == "district" {
		return false
	}
	place := names.CoreKey(core[:at])
	return cityStates[place] != "" || regions[place] != "" || ordinaryWords.hasAll(core[:at]) || len(core) > at+1 && at < 3 && wellKnown[core[0]] == ""
}

// parentKey is "" for a body that does not tell one unit from another: a local one, or a unit itself.
func parentKey(name string) string {
	if b := parseBody(graph.Organization, name); !b.local && !b.isUnit {
		return b.key
	}
	return ""
}

// parentOf is the key of the organization whose unit the text says that an entity is, or "". A branch's may be a unit itself.
func (s *setting) parentOf(entity string, branch bool) string {
	for _, i := range s.firstMentions(entity) {
		for _, other := range []int{i - 1, i + 1} {
			gap, near := s.between(i, other)
			if !near || other < i && gap != " " && !possessive(gap) || other > i && !slices.Contains([]string{" of ", " of the "}, gap) {
				continue
			}
			if e := s.entities[s.mentions[other].Entity]; e.Type == graph.Organization {
				if key := parentKey(e.Name); key != "" {
					return key
				} else if branch {
					return parseBody(e.Type, e.Name).key
				}
			}
		}
	}
	return ""
}

// byParent joins "the Labor Department's Fraud Unit" to a "Fraud Unit" that some article gives the same parent.
func byParent(full, short *naming) likeness {
	if full.unit == "" || full.unit != short.key {
		return likeness{}
	}
	return likeness{reason: "a unit named without its parent", needs: samePost}
}
