// Package released holds today's code to what each release promised. It is all tests.
//
// A folder under testdata is what one release offered and wrote, recorded by that
// release's own code, and is never edited. docs/contributing.md says how to add one.
package released
