package guard

import (
	"errors"
	"testing"

	"hearsay/graph"
)

func TestTextRefuses(t *testing.T) {
	for _, cypher := range []string{
		"", " // nothing",
		"load\n/* , */ // ,\n csv FROM $a AS b RETURN b",
		"WITH 1 AS a WHERE a = 1.0LOAD CSV FROM $a AS b RETURN b",
		"WITH '//' AS a LOAD CSV FROM a AS b RETURN b",
		"WITH '\\\\' AS a LOAD CSV FROM a AS b RETURN ''",
		"WITH 1 AS `'` LOAD CSV FROM $a AS b RETURN `'`",
		"// a\rLOAD CSV FROM $a AS b RETURN b",
		"LOAD\u00a0CSV FROM $a AS b RETURN b",
		"LOAD\u001cCSV FROM $a AS b RETURN b",
		`// \u000A LOAD CSV FROM $a AS b RETURN b`,
		`WITH '\u0027 AS a LOAD CSV FROM $a AS b RETURN \u0027'`,
		"CALL dbms.listConfig",
		"CALL `dbms`/* */. `listConfig`()",
		"RETURN plugin.run('RETURN 1')",
		"RETURN `plugin.run`('RETURN 1')",
		"RETURN date.plugin.run()",
		"RETURN apoc.coll.sort([1])",
		"CALL coll.run()",
		"RETURN [1][0..plugin.run()]",
		"RETURN {a: plugin . run /* */ ()}",
		"USE system RETURN 1",
		"CALL () { use other RETURN 1 AS a } RETURN a",
		"PROFILE RETURN 1",
		"CYPHER runtime=parallel RETURN 1",
		"RETURN 'open",
		"RETURN '\xff'",
	} {
		if err := Text(cypher); !errors.Is(err, graph.ErrInvalid) {
			t.Errorf("%q gave %v", cypher, err)
		}
	}
}

func TestTextAllows(t *testing.T) {
	for _, cypher := range []string{
		"MATCH (c:Claim) WHERE c.quote CONTAINS 'LOAD CSV' RETURN c // CALL dbms.listConfig()",
		`RETURN "it's", 'a \' b', 'Zo\u00eb', '東京', 1 AS größe`,
		"MATCH (n:Call {use: 1})-[:USE]->(m) RETURN n.call AS load, m.use",
		"RETURN duration.between(date('2012'), date.truncate('year', date())).days, toLower('A')",
		"MATCH (n) CALL (n) { RETURN 1 AS a } CALL { RETURN 2 AS b } RETURN a, b",
		"MATCH (n) WHERE n.a IN ([1]) AND (n.b) RETURN n",
		"CALL db.schema.visualization()",
		"RETURN coll.sort(coll.distinct([2, 1, 2]))",
	} {
		if err := Text(cypher); err != nil {
			t.Errorf("%q gave %v", cypher, err)
		}
	}
}
