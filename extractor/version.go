package extractor

import "regexp"

// Version tells one reader's readings from another's. It covers the weights, and the rules around them.
func (r *Reader) Version() string { return r.model.Version() + "-" + rulesVersion }

//go:generate go test . -run TestTheVersionCoversTheRules -update

// rulesVersion is a digest of the code and word lists that make a reading. A test holds it to them.
const rulesVersion = "ffbb3809"

// The first release's versions cover the weights alone.
var builtIn = regexp.MustCompile(`^[0-9a-f]{12}(-[0-9a-f]{8})?$`)

// BuiltIn reports whether a reading's Model is a version of this reader, of any release.
func BuiltIn(version string) bool { return builtIn.MatchString(version) }
