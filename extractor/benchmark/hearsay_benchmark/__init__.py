"""Times Hearsay's reader beside its peers. docs/performance.md gives the method."""
