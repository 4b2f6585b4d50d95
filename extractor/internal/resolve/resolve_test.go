package resolve

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"hearsay/graph"
)

var (
	markup     = regexp.MustCompile(`\{([POLA]) ([^}]*)\}`)
	markedType = map[string]graph.EntityType{"P": graph.Person, "O": graph.Organization, "L": graph.Place}
)

// parse reads text in which {P Ana Ruiz} marks a person, O an organization, L a place and A an adjective.
func parse(marked string) (text []rune, found []Name) {
	last := 0
	for _, at := range markup.FindAllStringSubmatchIndex(marked, -1) {
		text = append(text, []rune(marked[last:at[0]])...)
		name := marked[at[4]:at[5]]
		found = append(found, Name{len(text), len(text) + utf8.RuneCountInString(name), markedType[marked[at[2]:at[3]]]})
		text, last = append(text, []rune(name)...), at[1]
	}
	return append(text, []rune(marked[last:])...), found
}

// resolved lists each mention's entity: by name at first, then as "#n", and "-" for none.
func resolved(marked string) string {
	entities, of := Names(parse(marked))
	var shown []string
	seen := map[int]bool{}
	for _, i := range of {
		switch {
		case i == None:
			shown = append(shown, "-")
		case seen[i]:
			shown = append(shown, fmt.Sprint("#", i+1))
		default:
			shown, seen[i] = append(shown, entities[i].Name), true
		}
	}
	return strings.Join(shown, "; ")
}

func TestNamesResolve(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"surname and first name":             {"{P Ana Ruiz} spoke. {P Ruiz} left. {P Ana} came back.", "Ana Ruiz; #1; #1"},
		"surname in a headline":              {"{P RUIZ} QUITS\n{P Ana Ruiz} quit.", "Ana Ruiz; #1"},
		"family name first":                  {"{P Park Min-jun} met {P Tom Hale}. {P Park} left. {P Park Min Jun} too.", "Park Min-jun; Tom Hale; #1; #1"},
		"two surnames":                       {"{P Luis Ortega Vidal}, {P Ortega}, {P Ortega Vidal}, {P Luis Ortega}", "Luis Ortega Vidal; #1; #1; #1"},
		"initials and nicknames":             {"{P Robert J. Hale} came. {P Bob Hale} sat. {P R.J. Hale} left.", "Robert J. Hale; #1; #1"},
		"title inside the span":              {"{P Prime Minister Ana Ruiz} and {P Dr. Ruiz's} aide", "Ana Ruiz; #1"},
		"title that is a surname":            {"{P Tom King} said. {P King} left.", "Tom King; #1"},
		"particle and slip":                  {"{P Samir al-Haddad}, {P Haddad}, {P Hadadd}", "Samir al-Haddad; #1; #1"},
		"invisible characters":               {"{P Inés\u00a0Ma\u00adrín} and {P Ines Marin}", "Inés Marín; #1"},
		"relatives by honorific":             {"{P Juan Ruiz} and {P Maria Ruiz} came. Mr {P Ruiz} sat, Mrs {P Ruiz} stood.", "Juan Ruiz; Maria Ruiz; #1; #2"},
		"relative brought in as kin":         {"{P Ana Ruiz} came with her son {P Pablo Ruiz}. {P Ruiz} spoke.", "Ana Ruiz; Pablo Ruiz; #1"},
		"relative who is never named":        {"{P Juan Ruiz} fled. Mrs {P Ruiz} stayed.", "Juan Ruiz; Ruiz"},
		"surname older than its kin":         {"{P Ruiz} won. {P Ruiz} thanked his wife, {P Eva Ruiz}.", "Ruiz; #1; Eva Ruiz"},
		"junior":                             {"{P Tom Hale} and {P Tom Hale Jr.} came. {P Hale} spoke.", "Tom Hale; Tom Hale Jr.; #1"},
		"father inside a son's name":         {"{P Omar bin Khalid bin Saleh} and {P Khalid bin Saleh}", "Omar bin Khalid bin Saleh; Khalid bin Saleh"},
		"brother and sister":                 {"{P Daniel Roca} and {P Daniela Roca}", "Daniel Roca; Daniela Roca"},
		"alias of a person":                  {"{P Omar Haddad}, also known as {P Abu Samir}, fled.", "Omar Haddad; #1"},
		"acronym in brackets":                {"The {O Harbour Workers Front} ({O FTP}) struck. The {O FTP} won.", "Harbour Workers Front; #1; #1"},
		"acronym by initials":                {"{O HWU} QUITS\nThe {O Harbour Workers' Union} quit.", "Harbour Workers' Union; #1"},
		"acronym after or":                   {"the {O Harbour Front}, or {O FDP}, said", "Harbour Front; #1"},
		"list of acronyms":                   {"{O Harbour Front}, known by its acronyms {O FP}, {O FDP} and {O HBF}, met {O NRK}.", "Harbour Front; #1; #1; #1; NRK"},
		"brackets that are no alias":         {"{L LYON} ({O AFP}) - {P Ana Ruiz} ({O PRI}) spoke.", "Lyon; AFP; Ana Ruiz; PRI"},
		"short form of a firm":               {"{O Norvik Shipping Ltd} grew. {O Norvik} hired. {O Norvik Shipping} did.", "Norvik Shipping Ltd; #1; #1"},
		"initials without the state":         {"The {O Kenyan Harbour Safety Board} met. The {O HSB} ruled.", "Kenyan Harbour Safety Board; #1"},
		"initials without the territory":     {"The {O Harbour Safety Board for the Northern Coast} met. The {O HSB} ruled.", "Harbour Safety Board for the Northern Coast; #1"},
		"a clipped name of two forms":        {"{O Norvik Shipping of Denmark} grew. {O Norvik Shipping} hired. {O NorShip} paid.", "Norvik Shipping of Denmark; #1; #1"},
		"a town's police":                    {"{O Tarvo Police} came. The {O Tarvo Police Department} left.", "Tarvo Police Department; #1"},
		"a firm once taken for a person":     {"{O Dresk Talbot LLP} lost. {P Dresk Talbot} paid.", "Dresk Talbot LLP; #1"},
		"a founder named before the firm":    {"{P Karl Dresk} runs {O Karl Dresk LLC}.", "Karl Dresk; Karl Dresk LLC"},
		"a unit is not its parent":           {"The {O Norvik Foundation} sued {O Norvik}.", "Norvik Foundation; Norvik"},
		"the latest body of its kind":        {"{O Harbour Commission} met {O Port Commission}. The {O Commission} left.", "Harbour Commission; Port Commission; #2"},
		"two wordings of a ministry":         {"The {O Ministry of Foreign Affairs} said. The {O Foreign Ministry} added.", "Ministry of Foreign Affairs; #1"},
		"one ministry in two states":         {"{L Peru}'s {O Foreign Ministry} rang the {A Chilean} {O Foreign Ministry}.", "Peru; Foreign Ministry; Chile; Foreign Ministry"},
		"a town is not its club":             {"{O Leeds United} left {L Leeds}.", "Leeds United; Leeds"},
		"a state and its namesakes":          {"In {L Utah}, the {L District of Utah} and {L Utah City}", "Utah; District of Utah; Utah City"},
		"a city's old centre":                {"In the {L City of London} and all of {L London}", "City of London; London"},
		"a city and a state by their styles": {"{L Tarvo}, {L Utah}: the {L City of Tarvo} sued the {L State of Utah}.", "City of Tarvo; State of Utah; #1; #2"},
		"a state that has a city's name":     {"The {L State of New York} and {L New York}", "State of New York; New York"},
		"a home body named in full later":    {"Fine\n\nIn {L Kenya}, the {O Trade Commission} met. The {O Kenya Trade Commission} said so.", "Kenya; Kenya Trade Commission; #2"},
		"a body named before a foreign one":  {"Fine\n\nThe {O Trade Commission} thanked the {O Kenya Trade Commission}.", "Trade Commission; Kenya Trade Commission"},
		"a dateline and a surname":           {"{L TARVO} (Wire) — {P Ana Tarvo} spoke. {P Tarvo} left.", "Tarvo; Ana Tarvo; #2"},
		"a firm, and later its arm":          {"Profit\n\n{O Norvik} grew. {O Norvik} said so. Earnings rose at {O Norvik Capital}.", "Norvik; #1; Norvik Capital"},
		"a fund, and then its short name":    {"Profit\n\n{O Norvik Capital} grew. {O Norvik} lends, and {O Norvik} invests.", "Norvik Capital; #1; #1"},
		"kind of place":                      {"{L Helmand province} and {L Helmand}", "Helmand province; #1"},
		"country variants":                   {"{L U.S.}, {O United States}, {A American}, {A Americans}", "United States; #1; #1; #1"},
		"country never named":                {"{A Danes} and a {A Kenyan-born} cook", "Denmark; Kenya"},
		"adjective of two countries":         {"{L South Korea} and {A Korean} firms", "South Korea; #1"},
		"a person named for a country":       {"{P Tom Jordan} flew to {L Jordan}. {P Jordan} landed.", "Tom Jordan; Jordan; #1"},
		"party adjectives":                   {"{A Tory} and {O Conservatives}; {A Republicans}; a {A conservative}", "Conservative Party; #1; Republican Party; -"},
		"party with a fuller name":           {"The {O Democratic Party of Korea} and {A Democratic} members", "Democratic Party of Korea; #1"},
		"adjective of a named place":         {"{L Texas} and a {A Texan} {A Muslim}", "Texas; #1; -"},
		"a couple's surname":                 {"{P Ana} and {P Juan Ruiz} came.", "Ana Ruiz; Juan Ruiz"},
		"a name cut at its country":          {"The {O Harbour Front} of {L Peru} rebel group ({O FDP}) struck.", "Harbour Front of Peru; Peru; #1"},
		"a middle initial more":              {"{P Tom H. W. Hale} and {P Tom W. Hale}", "Tom H. W. Hale; Tom W. Hale"},
		"an organ of state":                  {"The {O White House} asked the {O House}.", "White House; House"},
		"short form in a headline":           {"{O Norvik} sold\n{O Norvik Talbot} was sold.", "Norvik Talbot; #1"},
		"a state's abbreviation":             {"{L Fresno}, {L Calif}. and {L California}", "Fresno; California; #2"},
		"a name that takes the":              {"The {O People's Vanguardia} grew. Many joined the {P Vanguardia}.", "People's Vanguardia; #1"},
		"one misread type gives no surname":  {"{O Red Talbot}, {O Red Talbot} and {P Red Talbot} pay. So does the {P Talbot}.", "Red Talbot; #1; #1; #1"},
		"a title read as a body":             {"An aide to {O Archbishop} {P Tom Hale} sued {O Crown}.", "-; Tom Hale; Crown"},
		"a number read as a body":            {"The {O 4th} president sold {O No. 1} to {O 3M} and {O 888}.", "-; -; 3M; 888"},
		"a letter apart":                     {"{P Mark Baker} sued {P Mark Barker}. {P Barker} lost.", "Mark Baker; Mark Barker; #2"},
		"a letter apart, and rare":           {"{P Karl Dresker} heard it. {P Karl Drasker}, a banker, paid.", "Karl Dresker; Karl Drasker"},
		"a misprint":                         {"{P Karl Dresker} came. {P Karl Dresker} sat. {P Karl Drekser} left.", "Karl Dresker; #1; #1"},
		"Chinese given names":                {"{P Li Jianming} came. {P Li Jianming} sat. {P Li Jianping} left.", "Li Jianming; #1; Li Jianping"},
		"an Arabic compound":                 {"{P Abdul Karim al-Tayfuri} came. {P Abdelkarim al-Tayfuri} left.", "Abdul Karim al-Tayfuri; #1"},
		"two full names in one sentence":     {"{P Tom Hale} paid {P Tom J. Hale}.", "Tom Hale; Tom J. Hale"},
		"a surname beside its relative":      {"{P Dresk} and his brother, {P Karl Dresk}, fled.", "Dresk; Karl Dresk"},
		"short forms of two relatives":       {`{P Karl Dresk} (“{P Dresk}”) and {P Eva Dresk} (“{P E. Dresk}”). {P Eva Dresk} paid. {P Dresk} fled.`, "Karl Dresk; #1; Eva Dresk; #2; #2; #1"},
		"a defined short form":               {`{O Norvik Capital}, LLC ("{O Norvik}" or the "{O Adviser}") ran {O Norvik Partners LP}. {O Norvik} lied.`, "Norvik Capital; #1; #1; Norvik Partners LP; #1"},
		"a firm defined by a surname":        {`{P Tom Hale} ran {O Hale Imaging Corp.} (“{P Hale}”). {P Hale} lied.`, "Tom Hale; Hale Imaging Corp.; #2; #2"},
		"several firms under one word":       {`{O Norvik Inc.} and {O Tarvo LLC} (collectively, “{O Harbour}”)`, "Norvik Inc.; Tarvo LLC; Harbour"},
		"two legal forms":                    {"{O Norvik Inc.} paid {O Norvik LLC}. {O Norvik} lied.", "Norvik Inc.; Norvik LLC; #1"},
		"a firm and its parent":              {"{O Norvik Holdings} owns {O Norvik}.", "Norvik Holdings; Norvik"},
		"street names":                       {`{P Karl Dresk}, 41, a/k/a “{O Fox},” “{P Red}” and “{P Big K},” and {P Tom Hale}`, "Karl Dresk; #1; #1; #1; Tom Hale"},
		"one street name for two":            {"{P Karl Dresk}, aka {P Fox}; {P Tom Hale}, aka {P Fox}", "Karl Dresk; #1; Tom Hale; #2"},
		"a street name that is a surname":    {"{P Karl Dresk}, aka {P Hale}, met {P Tom Hale}. Mr {P Hale} left.", "Karl Dresk; #1; Tom Hale; #2"},
		"a trading name":                     {"{O Norvik LLC} d/b/a {O Quick Cash}; {P Tom Hale}, d/b/a {O Sage}", "Norvik LLC; #1; Tom Hale; Sage"},
		"surnames in capitals":               {"{P KARL J. DRESK III} and {P Eva HALE} met. {O DRESK} paid {P HALE}.", "Karl J. Dresk III; Eva Hale; #1; #2"},
		"surname first":                      {"{P DRESK, Karl} and {P HALE}, {P Eva} met. {P Karl Dresk} left.", "Karl Dresk; Eva Hale; #2; #1"},
		"a surname in use before its bearer": {"{P Ruiz} won. {P Ruiz} spoke. {P Ruiz} sat. {P Ruiz} left. {P Eva Ruiz} came.", "Ruiz; #1; #1; #1; Eva Ruiz"},
		"a postal code":                      {"{L Monroe}, {L LA}, is far from {L LA}.", "Monroe; Louisiana; LA"},
		"a state after a party":              {"{P Ana Ruiz} (D-{L NM}) and {P Tom Hale}, R-{L Wis}, spoke.", "Ana Ruiz; New Mexico; Tom Hale; Wisconsin"},
		"street names without quotes":        {"{P Karl Dresk}, aka {P Fox} and {P Red}, and {P Hale} fled with {P Tom Hale}.", "Karl Dresk; #1; #1; Tom Hale; #2"},
		"a nickname inside a name":           {`{P Karl} “{O El Zorro}” {P Dresk} came. {P El Zorro} left.`, "Karl “El Zorro” Dresk; #1; #1; #1"},
		"a nickname in brackets":             {`{P Karl Dresk} ("{P Fox}") came. {P Fox} left.`, "Karl Dresk; #1; #1"},
		"suffixes outside the spans":         {"{P Tom Hale} and {P Tom Hale}, Jr. came. {P Hale} Jr. sat, and {P Hale Sr.} left.", "Tom Hale; Tom Hale Jr.; #2; #1"},
		"a family":                           {"{P Tom Hale} came. The {P Hales} left.", "Tom Hale; -"},
		"a family of a name in z":            {"{P Ana Ruiz} came. The {P Ruizes} left.", "Ana Ruiz; -"},
		"a listed name cut in two":           {"Social {O Democrat} Ana Ruiz flew to South {L Sudan}.", "Social Democratic Party; South Sudan"},
		"a footnote's mark":                  {"{P Karl Dresk2} came. {P Dresk} left.", "Karl Dresk; #1"},
		"the end of a long name, misprinted": {"{P Juan Luis Ortega Vidalez} came. {P Ortega Vidales} left.", "Juan Luis Ortega Vidalez; #1"},
		"a clipped name":                     {"{O Norvik Shipping} grew. {O NorShip} hired.", "Norvik Shipping; #1"},
		"junk":                               {"{P Mr.} {O ,} {L a} {P President}", "-; -; -; -"},
	} {
		if got := resolved(c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAnEntityTakesTheMajorityType(t *testing.T) {
	for text, want := range map[string]graph.EntityType{
		"{O Norvik} {P Norvik} {O Norvik}": graph.Organization,
		"{P Ana Ruiz} {O Ruiz} {P Ruiz}":   graph.Person,
		"{O Kenya} {O Kenya} {L Kenya}":    graph.Place,
	} {
		if entities, _ := Names(parse(text)); len(entities) != 1 || entities[0].Type != want {
			t.Errorf("%s: got %v, want one %s", text, entities, want)
		}
	}
}

func TestAnySpansGiveNamedEntitiesInOrder(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields(`Ana Ruiz Mr. Jr. II the of bin al- ( ) , ' 's & Inc U.S. Party Korea Ministry Foreign AR J. 李 ́ or aka King`))
	rapid.Check(t, func(t *rapid.T) {
		var marked strings.Builder
		for range rapid.IntRange(0, 12).Draw(t, "names") {
			fmt.Fprintf(&marked, "{%s %s}%s", rapid.SampledFrom([]string{"P", "O", "L", "A"}).Draw(t, "type"),
				strings.Join(rapid.SliceOfN(word, 1, 4).Draw(t, "words"), " "), rapid.SampledFrom([]string{" ", " (", ") ", ", aka ", "'s "}).Draw(t, "gap"))
		}
		entities, of := Names(parse(marked.String()))
		next := 0
		for _, i := range of {
			if i > next || i != None && (entities[i].Name == "" || !entities[i].Type.Named()) {
				t.Fatalf("%s: got %v, %v", marked.String(), entities, of)
			}
			next = max(next, i+1)
		}
	})
}

// BenchmarkHugeText has 5 MB in which few names repeat and many share a word.
func BenchmarkHugeText(b *testing.B) {
	var marked strings.Builder
	for i := 0; marked.Len() < 5<<20; i++ {
		word := strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprint(i))
		fmt.Fprintf(&marked, "On Monday {P Ana R%s} of the {O Harbour B%s Group} told {P A%s Ruiz} in {L Kenya} that {P Ruiz} would leave the {O Group} soon.\n", word, word, word)
	}
	text, found := parse(marked.String())
	for b.Loop() {
		Names(text, found)
	}
}
