package records

// AliasRowsByKey lists the rows of the alias files in force under the blocking keys of their names.
var AliasRowsByKey = Index{prefix: "d/alias/"}
