package identity

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

func TestArticlesShareEntities(t *testing.T) {
	for _, c := range []struct{ name, want, articles string }{
		{"accents, apostrophes and titles", "aaa", "{P Inés O’Neill} | {P Ines O'Neill} | {P Dr Ines ONeill}"},
		{"nickname", "aa", "{P Robert Kessler} | {P Bob Kessler}"},
		{"middle name", "aaa", "{P Ana Kessler} | {P Ana M. Kessler} | {P Ana Maria Kessler}"},
		{"a given name respelt", "aa", "{P Yousef Mansour} | {P Yusef Mansour}"},
		{"a surname respelt", "ab?", "{P Yousef Mansour} in {L Oman} | {P Yusef Mansur} in {L Oman}"},
		{"a surname respelt, and a tie", "aa", "{A Russian=Russia} banker {P Yevgeny Drevinsky} | {A Russian=Russia} banker {P Evgenii Drevinskii}"},
		{"a slip and a country", "ab?", "{A Swedish=Sweden} banker {P Henrik Lindqvist} | {A Swedish=Sweden} banker {P Henrik Lindqivst}"},
		{"a slip and a post", "aa", "{P Henrik Lindqvist@Norvik} | {P Henrik Lindqivst@Norvik}"},
		{"two known surnames and a post", "ab?", "{P Mark Baker@Norvik} | {P Mark Barker@Norvik}"},
		{"Chinese given names", "ab", "{P Wang Xiaolong@Norvik} in {L China} | {P Wang Xiaodong@Norvik} in {L China}"},
		{"Korean syllables", "aa", "{P Park Min-jun} | {P Park Minjun}"},
		{"an Arabic compound", "aa", "{P Abdul Karim al-Tayfuri} | {P Abdelkarim al-Tayfuri}"},
		{"an attached article", "aa", "{P Samir al-Tayfuri} | {P Samir Altayfuri}"},
		{"a patronymic", "aa", "{P Drevin Oleg Pavlovich} | {P Oleg Drevin}"},
		{"another script", "aa", "{P Олег Древин} | {P Oleg Drevin}"},
		{"surname first", "aa", "{P DREVIN, Oleg} | {P Oleg Drevin}"},
		{"a government", "aaa", "President {P Ilie Cazacu} of {L Moldova} | the {O Cazacu regime} in {L Moldova} | {G the Cazacu government} in {L Moldova}"},
		{"a government that is named after no person", "aa", "the {O Vanguard government} in {L Peru} | the {O Vanguard regime} in {L Peru}"},
		{"a world body read as a person", "aa", "{O Islamic State} | {P Daesh}"},
		{"family name first or last", "aa", "{P Mori Kenta} in {L Japan} | {P Kenta Mori} in {L Japan}"},
		{"initial with a post", "aa", "{P Ana Kessler@Norvik} | {P A. Kessler@Norvik Shipping}"},
		{"initial alone", "ab?", "{P Ana Kessler} | {P A. Kessler}"},
		{"a nickname and a near surname", "ab?", "{P William Karr@Norvik} | {P Bill Kaer@Norvik}"},
		{"an attorney general and an assistant", "ab?", "Attorney General {P Ana Kessler} of {L Peru} | Assistant Attorney General {P A. Kessler} of {L Peru}"},
		{"one assistant attorney general", "aa", "Assistant Attorney General {P Ana Kessler} of {L Peru} | Assistant Attorney General {P Kessler} of {L Peru}"},
		{"a nickname in another line of work", "ab?", "Governor {P Rick Tarvony} {L Peru} | the banker {P Richard Tarvony} {L Peru}"},
		{"a son with two more names", "ab?", "{P Luis Pablo Ortega Vidal} in {L Peru} | {P Luis Ortega} in {L Peru}"},
		{"a foundation read as its namesake", "ab", "{P Fundación Ana Kessler} {P Ana Kessler=Fundación Ana Kessler} {L Peru} | President {P Ana Kessler} {L Peru}"},
		{"a short surname with other vowels", "aaaab", "{P Tom Mound} {L Peru} | {P Tom Mound} {L Chile} | {P Tom Mound} {L Cuba} | {P Tom Mound} {L Kenya} | {P Mond} {L Peru}"},
		{"relatives", "ab", "{P Ana Kessler@Norvik} | {P Pablo Kessler@Norvik}"},
		{"father and son", "ab?", "{P Tom Kessler@Norvik} | {P Tom Kessler Jr.@Norvik}"},
		{"near names", "ab?", "{P Reza Golestani} in {L Iran} | {P Reza Galestany} in {L Iran}"},
		{"short form of two people", "abc?", "{P Tom A. Kessler} | {P Tom B. Kessler} | {P Tom Kessler}"},
		{"one person abroad", "aa", "{P Ana Kessler} in {L Peru} | {P Ana Kessler} in {L Chile}"},
		{"namesakes by country", "ab?", "{A Kenyan=Kenya} lawyer {P Tom Kessler} | {A Irish=Ireland} lawyer {P Tom Kessler}"},
		{"namesakes by work", "ab?", "{P Tom Kessler}, a striker, | the judge {P Tom Kessler}"},
		{"common name in two posts", "ab?", "{P John Smith@Norvik} | {P John Smith@Talbot}"},
		{"common name in a body and its unit", "aa", "{P John Smith@Norvik Marine} | {P John Smith@Norvik Marine Safety Unit}"},
		{"common name in two high offices", "aa", "{A Kenyan=Kenya} senator {P John Smith@Norvik} | {A Kenyan=Kenya} minister {P John Smith@Talbot}"},
		{"a second surname", "aa", "{P Luis Ortega Vidal} in {L Peru} | {P Luis Ortega} in {L Peru}"},
		{"a surname as a middle name", "ab?", "{P Tom Kessler Whitlock} in {L Peru} | {P Tom Kessler} in {L Peru}"},
		{"rare name in two posts", "aa", "{P Tom Kessler@Norvik} | {P Tom Kessler@Talbot}"},
		{"no bridge between namesakes", "abc?", "the striker {P Tom Kessler} | the judge {P Tom Kessler} | {P Tom Kessler}"},
		{"context picks the namesake", "abb?", "the striker {P Tom Kessler} in {L Peru} | the judge {P Tom Kessler} in {L Chile} | {P Tom Kessler} in {L Chile}"},
		{"bare surname in unrelated articles", "abc", "{P Kessler} in {L Peru} | {P Kessler} in {L Chile} | {P Tom Kessler} in {L Kenya}"},
		{"bare surname in one country", "ab?", "{P Tom Kessler} in {L Peru} | {P Kessler} in {L Peru}"},
		{"bare surname with its office", "aa", "President {P Tom Kessler} of {L Peru} | President {P Kessler} of {L Peru}"},
		{"well-known bare surname", "aaaa", "{P Tom Kessler} {L Peru} | {P Kessler} {L Peru} | {P Kessler} {L Peru} | {P Kessler} {L Peru}"},
		{"common bare surname", "abcd?", "{P Tom Smith} {L Peru} | {P Smith} {L Peru} | {P Smith} {L Peru} | {P Smith} {L Peru}"},
		{"bare surname of a wife", "ab", "President {P Tom Kessler@Norvik} {L Peru} | Mrs {P Kessler} {O Norvik} {L Peru}"},

		{"company suffix", "aaa", "{O Norvik Shipping Ltd} | {O Norvik Shipping} | {O Norvik}"},
		{"a legal form in front", "aa", "{O OOO Tarvoneft} | {O Tarvoneft LLC}"},
		{"an abbreviation", "aa", "{O Tarvo Brothers} | {O Tarvo Bros.}"},
		{"firms a letter apart", "ab?", "{O Tarvon Marine} in {L Peru} | {O Tarvan Marine} in {L Peru}"},
		{"firms with seats in two countries", "ab?", "{O Tarvo Bank}, based in {L Kenya} | {O Tarvo Bank}, based in {L Ireland}"},
		{"sister companies", "abc?", "{O Norvik Shipping} | {O Norvik Airlines} | {O Norvik}"},
		{"a unit is not its parent", "ab", "{O Norvik Foundation} | {O Norvik}"},
		{"acronym that an article explains", "aa", "{O Harbour Front} ({O FDP=Harbour Front}) in {L Peru} | {O FDP} in {L Peru}"},
		{"acronym by initials", "aa", "{O Harbour Pilots and Workers Union} in {L Peru} | {O HPWU} in {L Peru}"},
		{"three initials", "ab?", "{O Harbour Workers Union} in {L Peru} | {O HWU} in {L Peru}"},
		{"three initials and a person", "aa", "{O Harbour Workers Union} {P Ana Kessler@Harbour Workers Union} | {O HWU} {P Ana Kessler@HWU}"},
		{"a group and one of its firms", "aab?", "{O Norvik Group} {L Peru} | {O Norvik} {L Peru} | {O Norvik Steel} {L Peru}"},
		{"a chapter that its article shortens", "ab?", "{O North Tarvo Sailors Guild} {O Sailors Guild=North Tarvo Sailors Guild} {L Peru} | {O Sailors Guild} {L Peru}"},
		{"a chapter with the same acronym", "ab", "{O Tarvo Harbour Pilots Guild} {O HPG=Tarvo Harbour Pilots Guild} {L Peru} | {O Harbour Pilots Guild} {O HPG=Harbour Pilots Guild} {L Peru}"},
		{"a unit after its parent", "aa", "{O Tarvo Customs Harbour Pilots Guild} {O HPG=Tarvo Customs Harbour Pilots Guild} {L Peru} | {O Harbour Pilots Guild} {O HPG=Harbour Pilots Guild} {L Peru}"},
		{"an adjective cut from two names", "ab", "{O Presidential} aides in {L Peru} | the {O Presidential} fund in {L Peru}"},
		{"an acronym and a word", "ab", "{O Harbour Union Taxis} {O HUT=Harbour Union Taxis} {L Peru} | {O Hut} {L Peru}"},
		{"initials that a legal form completes", "ab?", "{O Norvik Shipping & Co., Inc} {L Peru} | {O NSCI} {L Peru}"},
		{"an agency and a body of its initials", "aab?", "({O HNA}) - In {L Peru} | ({O HNA}) - In {L Kenya} | an {O HNA} officer in {L Peru}"},
		{"an acronym that is mostly one country's", "aaab?", "{O HWU} {L Peru} | {O HWU} {L Peru} {L Chile} | {O HWU} {L Peru} {L Cuba} | {O HWU} {L Kenya}"},
		{"two countries' Commons", "aab", "the {O House of Commons} of {L United Kingdom} | the {O Commons} in {L United Kingdom} | the {O House of Commons} in {L Canada}"},
		{"a stock word", "ab?", "{O United Airlines} {O United=United Airlines} {L Peru} | {O United} {L Peru}"},
		{"one acronym, two bodies", "abab?", "{O Harbour Workers Union} {O HWU=Harbour Workers Union} {L Peru} | {O Hill Walkers United} {O HWU=Hill Walkers United} {L Kenya} | {O HWU} {L Peru} | {O HWU} {L Kenya}"},
		{"two translations", "aa", "{O Fedayeen of the Coast} {O FES=Fedayeen of the Coast} {L Iraq} | {O Fedayin-e-Sahel} {O FES=Fedayin-e-Sahel} {L Iraq}"},
		{"name without its country", "aa", "{O Norvik Front of Peru} in {L Peru} | {O Norvik Front} in {L Peru}"},
		{"world body", "aa", "{O U.N.} in {L Peru} | {O United Nations} in {L Kenya}"},
		{"world body with a number", "aaa", "{O G8} | {O G-8} | {O Group of Eight}"},
		{"generic bodies", "abaa", "{L Peru}'s {O Foreign Ministry} | {L Chile}'s {O Foreign Ministry} | {O Peruvian Foreign Ministry} | {O Ministry of Foreign Affairs} in {L Lima}"},
		{"generic body of no country", "ab", "the {O Supreme Court} | the {O Supreme Court}"},
		{"local body", "ab", "{O City Council} in {L Peru} | {O City Council} in {L Peru}"},
		{"embassies", "ab", "{O French Embassy} in {L Peru} | {O French Embassy} in {L Chile}"},
		{"misread type", "aa", "{O Norvik} in {L Peru} | {L Norvik} and {L Peru}"},
		{"a listed place read as an organization", "aa", "a win in {O Ontario}. | in {L Ontario}"},
		{"a given name that is also a particle", "aa", "{P Ash Kessler} | {P Ash Kessler}"},
		{"a club and its town", "ab?", "{O Norvik} won | in {L Norvik}"},

		{"a postal code", "aab", "{L Kentucky} | {L KY} | {L KY} and {L Peru}"},
		{"country variants", "aa", "{L Burma} | {L Myanmar}"},
		{"towns in two countries' home news", "ab?", "{L Belmonte} in {L Peru} | {L Belmonte} in {L Chile}"},
		{"newspapers of one name", "ab?", "{O Daily Star} in {L Peru} | {O Daily Star} in {L Chile}"},
		{"a firm abroad", "aa", "{O Norvik} in {L Peru} | {O Norvik} in {L Chile}"},
		{"towns of one name", "ab?", "in {L Paris} today | in {L Paris}, {L Texas} today"},
		{"towns in two states", "abab?", "in {L Salem}, {L Oregon} today | in {L Salem}, {L Ohio} today | {L Salem} votes and {L Oregon} waits | {L Salem} votes and {L Ohio} waits"},
		{"a town of a known state, and one of none", "ab?", "in {L Salem}, {L Oregon} today | in {L Salem} and {L Chicago}"},
		{"counties in two states' news", "ab?", "{L Lake County} votes and {L Oregon} waits | {L Lake County} votes and {L Ohio} waits"},
		{"a town in two states' news", "ab?", "{L Belmonte} votes and {L Oregon} waits | {L Belmonte} votes and {L Ohio} waits"},
		{"a town and its county", "ab?", "{L Belmonte County}, or {L Belmonte=Belmonte County}, in {L Ohio} | {L Belmonte} and {L Ohio}"},
		{"a namesake of a world city", "ab", "in {L Geneva}, {L Ohio} today | in {L Geneva} today"},
		{"a sea", "aa", "{L Coral Sea} and {L Fiji} and {L Peru} | {L Coral Sea} and {L Japan}"},
		{"a place's formal style", "aabb", "{L Ohio} | {L State of Ohio} | {L Lima} | {L City of Lima}"},
		{"a state and a city of one name", "aab?", "{L State of Washington} | {L Washington State} | {L Washington}"},
		{"a state's people", "aab", "{L Ohio} | {O Ohioans} | {O Ohioan}"},
		{"a place that ran on", "aaabbb", "{L Nairobi} | {L NAIROBIThe} | {L Nairobi, Kenya} | {L Kenya} | {L KenyaIn} | {L Kenyas}"},
		{"a misprinted country read as an organization", "aa", "{L Dominican Republic} | {O Dominican Repubic}"},
		{"a body that every county has", "abcd", "{O Sheriff's Office} {L Ohio} | the {O Sheriff's Office} of {L Peru} | {O U.S. District Court} and {L Ohio} | {O U.S. District Court} and {L Ohio}"},
		{"such a body with its seat", "aab", "{O District Court} for the {L District of Ohio} | {O District Court for the District of Ohio} | {O District Court} for the {L District of Utah}"},
		{"such a body with only its state", "ab", "{O Sheriff's Office} in {L Ohio} today | the {O Sheriff's Office} in {L Ohio} again"},
		{"two counties' bodies", "ab?", "{O Lake County Jail} and {L Ohio} | {O Lake County Jail} and {L Utah}"},
		{"such a body by its short name", "ab", "{O Norvik Office of Inspector General} {O Inspector General=Norvik Office of Inspector General} | {O Inspector General}"},
		{"one state's senate", "ab", "{O State Senate} and {L Ohio} | {O State Senate} and {L Utah}"},
		{"a lone plain word", "ab", "{O Commerce} and {L Peru} | {O Commerce} and {L Peru}"},
		{"plain words in two countries", "ab?", "{O National Press Club} and {L Peru} | {O National Press Club} and {L Chile}"},
		{"a town's police", "aab", "{O Belmonte Police Department} | {O Belmonte Police} | {O Belmonte Fire Department}"},
		{"two towns' police", "ab", "{O Belmonte Police Department} {O BPD=Belmonte Police Department} {L Peru} | {O Brelko Police Department} {O BPD=Brelko Police Department} {L Peru}"},
		{"a unit and its parent", "aaa", "{O Labor Department's Fraud Unit} | {O Fraud Unit of the Department of Labor} | {O Department of Labors Fraud Unit=Labor Departments Fraud Unit}"},
		{"a unit beside its parent", "aab?", "{O Norvik's Fraud Unit} | {O Fraud Unit} of {O Norvik} | {O Fraud Unit} of {O Talbot}"},
		{"a unit of no known parent", "ab?", "{O Norvik's Fraud Unit} | {O Fraud Unit}"},
		{"a firm's bank", "ab?", "{O Norvik Bank} and {L Peru} | {O Norvik} and {L Peru}"},
		{"a firm's bank that goes by the firm's name", "aa", "{O Norvik Bank} {O Norvik=Norvik Bank} and {L Peru} | {O Norvik} and {L Peru}"},
		{"a firm's arm abroad", "ab", "{O Norvik Bank of Peru Ltd} and {L Peru} | {O Norvik Bank} and {L Peru}"},
		{"like firms of two legal forms", "ab?", "{O Norvik Shipping LLC} and {L Peru} | {O Norvik Ltd} and {L Peru}"},
		{"a firm named after a person", "ab?", "{P Tom Kessler} | {O Tom Kessler Ltd}"},
		{"a firm named after a state", "ab?", "{O Ohio Mining} and {L Utah} | {O Ohio} and {L Utah}"},
		{"words that only describe", "aaabb", "{O Norvik} {L Peru} | {O Norvik group} {L Chile} | {O Norvik news} {L Kenya} | {O Harbour Safety Board} | {O federal Harbour Safety Board}"},
		{"an acronym with a stray letter", "aaa", "{O HPWU} | {O HPWUs} | {O B. HPWU}"},
		{"three letters in the news of no country", "ab?", "{O Harbour Workers Union} {O HWU=Harbour Workers Union} {L Peru} | {O HWU}"},
		{"a common name in one country's politics", "aa", "{P John Smith} of the {O Green Party} in {L Peru} | {P John Smith} in {L Peru} and {L Chile}, said the {O Green Party}"},
		{"a common name in two kinds of story", "ab?", "{P John Smith} of the {O Green Party} in the {L United States} | {P John Smith} in {L Ohio}"},
		{"a common name in a story of no kind", "aa", "{P John Smith} of the {O Green Party} in {L Peru} | {P John Smith} in {L Peru}"},
		{"a common name in two states' news", "ab?", "{P John Smith} in {L Ohio} | {P John Smith} in {L Utah}"},
		{"a nickname and a middle name at once", "ab?", "{P Robert M. Kessler} in {L Peru} | {P Bob Kessler} in {L Peru}"},
		{"both, and a post", "aa", "{P Robert M. Kessler@Norvik} | {P Bob Kessler@Norvik}"},
		{"three letters, and a story of both countries", "aba?", "{O HWU} and {L Chile} | {O HWU} and {L Peru} | {O HWU} and {L Chile} and {L Peru}"},
		{"two letters that begin a firm's name", "ab?", "{O HW Group} and {L Peru} | {O HW} and {L Peru}"},
		{"a pope in any country's news", "aa", "Pope {P Linus} in {L Peru} | Pope {P Linus} in {L Kenya}"},
		{"a name cut in two", "aaa", "{P Ana M. Kessler} | [{P Ana}] {P Kessler} | {P Kessler}, {P Ana M.}"},
		{"groups with a name in them", "aaabc", "{G U.S. officials} | {G unnamed American officials} | {G two senior U.S. officials} | {G officials} | {G a U.S. official}"},
		{"a common name in two states' cities", "ab?", "{P John Smith} in {L Denver} | {P John Smith} in {L Cleveland}"},
		{"a town in no country's news", "ab?", "{L Belmonte} in {L Peru} | {L Belmonte}"},
		{"the same where names seldom recur", "aa", "{L Tarvopur} in {L India} | {L Tarvopur}"},
		{"a town and a neighbourhood", "ab?", "{L Elmwick}, {L Utah} | {L Elmwick}, {L Chicago}"},
		{"a neighbourhood by its city and its state", "aa", "{L Elmwick}, {L Illinois} | {L Elmwick}, {L Chicago} in {L Peru}"},
		{"a town's state before another name", "ab?", "{L Elmwick}, {L Utah} - {P Ana Ruiz} | {L Elmwick}, {L Ohio} - {P Ana Ruiz}"},
		{"two large cities in a list", "aa", "{L Dallas}, {L Texas} | {L Dallas}, {L Denver} and others"},
		{"a county of no state", "ab?", "{L Elm County} in {L Ohio} | {L Elm County} in the {L United States}"},
		{"branches of unknown bodies", "ab?", "{O Denver Field Office} in {L Ohio} | {O Denver Field Office} in {L Ohio} and {L Peru}"},
		{"branches of one body", "aa", "{O Denver Field Office} of {O Norvik} in {L Ohio} | {O Denver Field Office} of {O Norvik} in {L Ohio} and {L Peru}"},
		{"a big city's police", "ab", "{O Metropolitan Police Department} in {L Ohio} | {O Metropolitan Police Department} in {L Utah}"},
		{"a town's police force", "aaa", "{O Tarvo Police} | {O Tarvo Police Service} | {O Tarvo Police Department}"},
		{"a legal form alone", "ab?", "{O LP} in {L Ohio} | {O LP} in {L Ohio} and {L Peru}"},
		{"an agency's initials and its trade", "aa", "{O AFP news} | {O Agence France-Presse}"},
		{"a turned name within a longer one", "ab?", "{P Clay Henry Ortega} in {L Peru} | {P Henry Clay} in {L Peru}"},
		{"a nickname in another line of work", "ab?", "the banker {P Robert Kessler@Norvik} | Senator {P Bob Kessler@Talbot}"},
		{"a word that may start a longer name", "ab?", "the {O Tarvo} Harbour Project in {L Peru} | the band {O Tarvo} in {L Peru}"},
		{"a numbered station", "ab?", "{O Channel 9} in {L Peru} | {O Channel 9} in {L Peru} and {L Oman}"},
		{"a plain unit of no known body", "ab?", "the {O Investigations Division} in {L Peru} | the {O Investigations Division} in {L Peru} and {L Oman}"},
		{"a listed city's namesake in an abbreviated province", "ab?", "in {L London}, {L United Kingdom} today | in {L London}, Ont., today"},
		{"a state that the reader did not mark", "ab?", "{L Elmwick}, Ala.-based | {L Elmwick}, Ore. (Wire)"},
		{"a town with its state, in a list", "ab?", "{L Elmwick}, {L Utah}, and {L Denver} | {L Elmwick}, {L Ohio}"},
		{"a state that starts a clause", "aa", "In {L Denver}, {L Ohio} Republicans met | {L Denver}, {L Colorado}"},
		{"a town with namesakes, in no state's news", "abcd?", "{L Elmwick}, {L Utah} | {L Elmwick}, {L Ohio} | {L Elmwick} in the {L United States} | {L Elmwick} in the {L United States} and {L Peru}"},
		{"a town's own country outranks its news", "ab?", "{L Elmwick}, {L Ukraine} and the {L United States} | {L Elmwick} in the {L United States}"},
		{"a listed city's namesake, in its state's news", "abba?", "{L Leeds} in {L England} | {L Leeds}, {L Utah} | {L Leeds} votes and {L Utah} waits | {L Leeds} votes and {L Ohio} waits"},
		{"a misread type is no bridge", "abc?", "{L Elm County} and {L Utah} | {L Elm County} and {L Ohio} | {O Elm County} and {L Iowa}"},
		{"two towns' police of one name", "abc?", "{O Elmwick police} in {L Utah} | {O Elmwick Police Department} in {L Ohio} | {O Elmwick police} in {L Peru}"},
		{"a town with its state, read as a firm", "ab?", "in {O Elmwick}, {L Utah} | {O Elmwick Ltd} in {L Utah}"},
		{"an area and its chief town", "ab?", "{L Tarvo Prefecture}, or {L Tarvo=Tarvo Prefecture}, in {L Japan} | {L Tarvo} in {L Japan}"},
		{"any city's formal style", "aa", "{L City of Elmwick} in {L Peru} | {L Elmwick} in {L Peru}"},
		{"a territory's ministry", "ab", "the {O Justice Department} in {L Ohio} | the {O Justice Department} in {L Macau}"},
		{"a state's court", "ab", "the {O Supreme Court} in {L Ohio} | the state's {O Supreme Court} in {L Ohio}"},
		{"regulators in two countries", "ab?", "{O National Irrigation Commission} in {L Peru} | {O National Irrigation Commission} in {L Oman}"},
		{"an everyday word in two countries", "ab?", "{O Falcon} in {L Peru} | {O Falcon} in {L Oman}"},
		{"an everyday word in one", "aa", "{O Falcon} in {L Peru} | {O Falcon} in {L Peru} and {L Oman}"},
		{"an everyday word as two types", "ab?", "{O Falcon} in {L Peru} | {L Falcon} and {L Peru}"},
		{"an everyday word and a fuller name", "ab?", "{O Falcon Airlines} {O Falcon=Falcon Airlines} {L Peru} | {O Falcon} {L Peru}"},
		{"a word that one article uses for a long name", "ab?", "{O Norvik Marine Engines} {O Norvik=Norvik Marine Engines} {L Peru} | {O Norvik} {L Peru}"},
		{"a name with a legal form is whole", "ab?", "{O Norvik News} in {L Peru} | {O Norvik LLC} in {L Peru}"},
		{"three letters in American news", "ab?", "{O Harbour Workers Union} {O HWU=Harbour Workers Union} {L Ohio} | {O HWU} {L Ohio}"},
		{"a common name at two ages", "ab?", "{P John Smith}, 23, in {L Ohio} | 61-year-old {P John Smith} in {L Ohio}"},
		{"a common name at one age", "aa", "{P John Smith}, 23, in {L Ohio} | 24-year-old {P John Smith} in {L Utah}"},
		{"a common Chinese surname after a given name", "ab?", "{P Tom A. Wong@Norvik} in {L Peru} | {P Tom Wong@Talbot} in {L Peru}"},
		{"a court paper's placeholder", "ab", "{O Company A} in {L Ohio} | {O Company A} in {L Ohio}"},
		{"one acronym for two districts' courts", "ab", "{O U.S. District Court for Ohio} {O USDC=U.S. District Court for Ohio} {L Peru} | {O U.S. District Court for Northern Utah} {O USDC=U.S. District Court for Northern Utah} {L Peru}"},
		{"one acronym for a body and its branch", "ab", "{O Denver Regional Office of the Harbour Safety Board} {O HSB=Denver Regional Office of the Harbour Safety Board} {L Peru} | {O Harbour Safety Board} {O HSB=Harbour Safety Board} {L Peru}"},
		{"a name without its town", "ab?", "{O Tarvo Sailors Guild} {O Sailors Guild=Tarvo Sailors Guild} {L Peru} | {O Sailors Guild} {L Peru}"},
		{"a province and its city", "ab?", "{L Tarvo province}, or {L Tarvo=Tarvo province}, in {L Oman} | the city of {L Tarvo} in {L Oman}"},
		{"two countries' coasts", "ab?", "the {L Atlantic coast} of {L Peru} and {L Chile} | the {L Atlantic coast} of {L Ghana}"},
		{"a common name that one man went by", "ab?", "{P Karl Dresk}, alias {P John Smith=Karl Dresk}, in {L Peru} | {P John Smith} in {L Peru}"},
		{"a word without its nationality", "aa", "{O Peruvian Norvik} {O Norvik=Peruvian Norvik} {L Peru} | {O Norvik} {L Peru}"},
		{"counted people", "abb?", "{G two Kenyan fishermen} | {G Kenyan fishermen} | {G Kenya fishermen}"},
		{"a country's people", "aa", "{G Kenya’s leaders} | {G Kenyan leaders}"},
		{"groups without", "ab", "{G officials} | {G officials}"},
	} {
		if got := pattern(strings.Split(c.articles, " | ")); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// famous repeats an article in the news of Peru and of so many other countries that its subject is a household name.
func famous(article string) (articles []string) {
	for _, country := range strings.Fields("Chile Kenya Japan Italy Ghana Nepal Egypt Spain Cuba") {
		articles = append(articles, article+" {L Peru} and {L "+country+"}")
	}
	return articles
}

func veryFamous(article string) (articles []string) {
	for _, role := range []string{"", "Senator ", "Governor ", "Mayor "} {
		articles = append(articles, famous(role+article)...)
	}
	return articles
}

func TestStraysOfHouseholdNames(t *testing.T) {
	const politics = " in {L Peru}, said the {O Green Party}"
	aboutAna := strings.Repeat(" {P Ana Kessler} spoke.", oftenNamed)
	for _, c := range []struct {
		name  string
		joins bool
		known []string
		stray string
	}{
		{"common surname in a political story", true, famous("Senator {P Tom Baker}"), "{P Baker}" + politics},
		{"a story of politicians", true, famous("Senator {P Tom Baker}"), "{P Baker} met a mayor and a governor in {L Peru}"},
		{"common surname in another story", false, famous("Senator {P Tom Baker}"), "{P Baker} in {L Peru}"},
		{"common surname abroad", false, famous("Senator {P Tom Baker}"), "{P Baker} in {L Chile}, said the {O Green Party}"},
		{"two famous bearers", false, append(famous("Senator {P Tom Baker}"), famous("Senator {P Ana Baker}")...), "{P Baker}" + politics},
		{"a famous athlete", false, famous("the striker {P Tom Baker}"), "{P Baker}" + politics},
		{"a judge", false, famous("Senator {P Tom Kessler}"), "Mr Justice {P Kessler}" + politics},
		{"a title inside the mention", false, famous("Senator {P Ana Kessler}"), "{P Earl Kessler=Kessler}" + politics},
		{"given name that articles use", true, famous("Senator {P Ana Kessler}, or {P Ana=Ana Kessler},"), "{P Ana}" + politics},
		{"given name that none uses", false, famous("Senator {P Ana Kessler}"), "{P Ana}" + politics},
		{"the president's government", true, famous("President {P Tom Baker}"), "the {P Baker} administration in {L Peru}"},
		{"not a relative's government", false, append(famous("Senator {P Ana Kessler}"), "President {P Tom Kessler} {L Peru}"), "the {P Kessler} administration in {L Peru}"},
		{"a firm of that name", false, append(famous("{P Tom Kessler}")[:4], famous("{O Kessler}")...), "{P Kessler} in {L Peru}"},
		{"a stray last word", true, append(famous("{P Ana Kessler}"), famous("{P Ana Maria Kessler}")...), "{P Ana Kessler Town}, {P Ana Kessler=Ana Kessler Town} {L Peru}"},
		{"a dropped letter", true, famous("{O Norvikon}"), "{O Norvkon} in {L Peru}"},
		{"a dropped letter, and capitals", true, append(famous("{O Norvikon}"), "{O NORVIKON} {L Peru}"), "{O Norvkon} in {L Peru}"},
		{"a dropped ending", false, famous("{O Norvikon}"), "{O Norviko} in {L Peru}"},
		{"a brand given another country", true, famous("{L Peru}'s {O Norvik} and"), "{L Oman}'s {O Norvik}"},
		{"a bank given another country", false, famous("{L Peru}'s {O Norvik Bank} and"), "{L Oman}'s {O Norvik Bank}"},
		{"the husband of a more famous wife", true, slices.Concat(famous("{P Tom Kessler}"), famous("{P Ana Kessler}"), famous("{P Ana Kessler@Norvik}"),
			famous("{P Ana Kessler@Talbot}"), famous("Senator {P Ana Kessler}")), "Mr {P Kessler} in {L Peru}"},
		{"a surname respelt", true, famous("President {P Tom Drevinsky}"), "{P Drevinskii} in {L Peru}"},
		{"a town read as an organization", true, famous("in {L Norvik}"), "{O Norvik} and {L Peru}"},
		{"the town's club", false, famous("in {L Norvik}"), "{O Norvik} scored in the cup of {L Peru}"},
		{"a surname read as an organization", true, famous("Senator {P Tom Kessler}"), "{O Kessler}" + politics},
		{"the senator's firm", false, famous("Senator {P Tom Kessler}"), "{O Kessler Ltd}" + politics},
		{"a junior in the same office", true, append(famous("Senator {P Tom Kessler}"), famous("Senator {P Thomas Kessler Jr.}")...), "Senator {P Thomas Kessler Jr.} {L Peru}"},
		{"a junior seldom named", false, famous("Senator {P Tom Kessler}"), "Senator {P Tom Kessler Jr.} {L Peru}"},
		{"a junior beside his father", false, append(famous("Senator {P Tom Kessler} spoke. So did {P Tom Kessler Jr.}"), famous("Senator {P Tom Kessler Jr.}")...), "Senator {P Tom Kessler Jr.} of {L Peru} spoke. So did Senator {P Tom Kessler}."},
		{"a doubled letter", true, famous("{P Marianne Kessler}"), "{P Mariane Kessler} in {L Peru}"},
		{"a wrong letter in a very famous name", true, veryFamous("{P Bernard Kessler}"), "{P Bernaxd Kessler} in {L Peru}"},
		{"a wrong letter in a less famous one", false, famous("{P Bernard Kessler}"), "{P Bernaxd Kessler} in {L Peru}"},
		{"a relative with a vowel less", false, veryFamous("{P Dariana Kessler}"), "{P Darina Kessler} in {L Peru}"},
		{"a misread nationality", true, famous("{A Peruvian=Peru} senator {P Tom Kessler}"), "{L Oman}'s {P Tom Kessler}"},
		{"a foreign namesake with a trade", false, famous("{A Peruvian=Peru} senator {P Tom Kessler}"), "{A Omani=Oman} lawyer {P Tom Kessler}"},
		{"a story with a statesman in it", true, famous("Senator {P Tom Baker}"), "{P Baker} met President {P Ana Ruiz} in {L Peru}"},
		{"a story with a firm's president", false, famous("Senator {P Tom Baker}"), "{P Baker} met {O Norvik} President {P Ana Ruiz} in {L Peru}"},
		{"one of two bearers, by his given name", true, append(famous("Senator {P Tom Baker}"), famous("Senator {P Ana Baker}")...), "{P Baker}, or {P Tom=Baker}, in {L Peru}"},
		{"a junior's formal name", true, append(famous("Senator {P Tom Kessler} spoke. Then {P Thomas Kessler Jr.} left"), famous("Senator {P Thomas Kessler Jr.}")...), "Senator {P Thomas Kessler Jr.} {L Peru}"},
		{"a junior in full, in the same post", true, famous("{P Tom A. Kessler@Norvik}"), "{P Tom A. Kessler Jr.@Norvik} {L Peru}"},
		{"a junior in the family's firm", false, famous("{P Tom A. Kessler@Kessler Mills}"), "{P Tom A. Kessler Jr.@Kessler Mills} {L Peru}"},
		{"a name cut short", true, famous("{O Tarvo Copper Works}"), "the {O Tarvo Copper} Works of {L Peru}"},
		{"a name that ends there", false, famous("{O Tarvo Copper Works}"), "the {O Tarvo Copper} of {L Peru}"},
		{"a name cut short abroad", false, famous("{O Tarvo Copper Works}"), "the {O Tarvo Copper} Works of {L Oman}"},
		{"a given name cut from its surname", true, famous("{P Tom Kessler}"), "{P Tom} Kessler in {L Peru}"},
		{"a relative's given name", true, famous("{P Tom Kessler}"), "Her husband {P Tom} came." + aboutAna + politics},
		{"a stranger's given name", false, famous("{P Tom Kessler}"), "{P Tom}, a welder, came." + aboutAna + politics},
		{"a given name in a story of no politics", false, famous("{P Tom Kessler}"), "Her husband {P Tom} came." + aboutAna + " in {L Peru}"},
		{"a famous given name in passing", true, famous("{P Tom Kessler}, or {P Tom=Tom Kessler},"), "{P Tom} in {L Peru}"},
		{"a famous given name in a claim", false, famous("{P Tom Kessler}, or {P Tom=Tom Kessler},"), "{P Tom@Norvik} in {L Peru}"},
		{"an attorney general's surname", true, famous("Attorney General {P Tom Baker}"), "Attorney General {P Baker} in {L Peru}"},
		{"an arm that its own article shortens", false, famous("{O Norvik}"), "{O Norvik Daily News}, or {O Norvik=Norvik Daily News}, in {L Peru}"},
		{"a full name that its own article shortens", true, famous("{O Norvik}"), "{O Norvik Shipping}, or {O Norvik=Norvik Shipping}, in {L Peru}"},
		{"a family", false, famous("Senator {P Tom Kessler}"), "the {P Kessler} brothers" + politics},
		{"a president with a better-known relative", true, slices.Concat(famous("President {P Tom Kessler}"), veryFamous("{P Ana Kessler}"), famous("{P Ana Kessler@Norvik}"), famous("President {P Ana Kessler}")[:3]),
			"the {P Kessler} administration in {L Peru}"},
		{"a paper and a sea", false, famous("{L Pacific}"), "the {O Pacific} in {L Peru}"},
		{"an outlet read as a person", true, famous("{O Norvik}"), "{P Norvik}"},
	} {
		all := subjects(append(c.known, c.stray))
		if o := clusterNames(all); (o.entityOf(all[0]) == o.entityOf(all[len(all)-1])) != c.joins {
			t.Errorf("%s: joined is %v", c.name, !c.joins)
		}
	}
}

func TestScrapsOfANameInItsOwnArticle(t *testing.T) {
	const opening = "{P Marco Kessler} spoke in {L North Korea}. {P Kessler=Marco Kessler} left. {P Kessler=Marco Kessler} came back. {P Kessler=Marco Kessler} won. "
	for _, c := range []struct{ sentence, scrap, want string }{
		{"{O DA Kessler} agreed.", "DA Kessler", "Marco Kessler"},
		{"{P Kessler sai} d so.", "Kessler sai", "Marco Kessler"},
		{"They cheered {P Mario Kessler}.", "Mario Kessler", "Marco Kessler"},
		{"They cheered {P Mario Kessler@Norvik}.", "Mario Kessler", "Mario Kessler"},
		{"They cheered his brother {P Mario Kessler}.", "Mario Kessler", "Mario Kessler"},
		{"{P Mario Kessler} met {P Kessler=Marco Kessler}.", "Mario Kessler", "Mario Kessler"},
		{"They cheered {P Marcia Kessler}.", "Marcia Kessler", "Marcia Kessler"},
		{"They cheered {L Kessler}.", "Kessler", "Marco Kessler"},
		{"They met in {L Kessler}.", "Kessler", "Kessler"},
		{"They sued {O Kessler}.", "Kessler", "Kessler"},
		{"They cheered {O Marco}.", "Marco", "Marco Kessler"},
		{"They cheered {P Marcp Kessler@Norvik}.", "Marcp Kessler", "Marco Kessler"},
		{"They cheered {P Democrat Kessler}.", "Democrat Kessler", "Marco Kessler"},
		{"{P Ana Brook} came. They cheered {P Ana Brooke}.", "Ana Brooke", "Ana Brook"},
		{"{P Ana Brook} came. They sued {P Ana Brooke@Norvik}.", "Ana Brooke", "Ana Brooke"},
		{"{O NK} objected.", "NK", "North Korea"},
		{"{O NK} and {O Norvik Kilns} objected.", "NK", "NK"},
	} {
		if got := Describe(read("a", opening+c.sentence))[c.scrap].Text; got != c.want {
			t.Errorf("%s: got %s, want %s", c.sentence, got, c.want)
		}
	}
}

func TestADecisionOfEarlierRulesStillHoldsALocalBodyTogether(t *testing.T) {
	uses := subjects([]string{"{O Sheriff's Office} and {L Ohio}", "{O Sheriff's Office} and {L Utah}"})
	for want, context := range map[bool][]string{true: {"in:United States"}, false: nil} {
		decided := graph.Name{Type: graph.Organization, Text: "Sheriff's Office", Context: context}
		if o := clusterNames(append(uses[:2:2], decided)); (o.entityOf(uses[0]) == o.entityOf(decided) && o.entityOf(uses[1]) == o.entityOf(decided)) != want {
			t.Errorf("with the context %v, joined is %v", context, !want)
		}
	}
}

func TestAHandleDoesNotHideAName(t *testing.T) {
	var profiles []*Profile
	for _, text := range []string{"AnaKessler", "Ana Kessler", "Ana M. Kessler"} {
		profiles = append(profiles, Prepare(graph.Name{Type: graph.Person, Text: text}))
	}
	o := &outcome{Disjoint: sets.NewDisjoint(len(profiles))}
	if Cluster(profiles, o); o.Find(1) != o.Find(2) {
		t.Error("the fuller name stays apart")
	}
}

func TestEveryUsualNameIsKnown(t *testing.T) {
	eachLine("known.txt", func(usual string, _ []string) {
		if parseBody(graph.Organization, usual).known != usual {
			t.Errorf("%s is not joined to its other names", usual)
		}
	})
}

func TestLabels(t *testing.T) {
	for _, c := range []struct{ article, entity, name, kind string }{
		{"{L Peru}'s {O Foreign Ministry}", "Foreign Ministry", "Foreign Ministry (Peru)", ""},
		{"the {O Peruvian Navy}", "Peruvian Navy", "Peruvian Navy", ""},
		{"{O Tourism} and the {O Tourism Ministry} of {L Peru}", "Tourism", "Tourism Ministry (Peru)", ""},
		{"{L Oman}, {L Oman} and {L Oman}, {L Oman} await {O Congress} in {L Ohio}", "Congress", "Congress (United States)", ""},
		{"{L Peru}, {L Peru} and {L Peru}, {L Peru} await {O Congress} in {L Ohio}", "Congress", "Congress (Peru)", ""},
		{"the {O Senate} and the {O Democratic Party}", "Senate", "Senate (United States)", ""},
		{"{L Dominican Repubic}", "Dominican Repubic", "Dominican Republic", graph.CountryKind},
		{"the {O Senate} met in {L Lima}, Ore. {L Lima} cheered.", "Senate", "Senate (United States)", ""},
		{"{L Ohio} and {L Utah} watched {L Lima}'s {O Senate}", "Senate", "Senate", ""},
		{"{L Burma}", "Burma", "Myanmar", graph.CountryKind},
		{"{L Europe}", "Europe", "Europe", ""},
		{"{L Georgia} and {L Armenia}", "Georgia", "Georgia", graph.CountryKind},
		{"{L Ga.=Georgia} and {L Armenia}", "Georgia", "Georgia (United States)", ""},
		{"the {O Supreme Court} and the {O Ohio Ethics Panel}", "Supreme Court", "Supreme Court (United States)", ""},
		{"the {O Senates} vote in {L Ohio}", "Senates", "Senates (United States)", ""},
		{"{L Georgia} and {L Florida}", "Georgia", "Georgia (United States)", ""},
	} {
		if got := Present([]Usage{{Describe(read("a", c.article))[c.entity], 1}}); got.Name != c.name || got.Kind != c.kind {
			t.Errorf("%s: got %+v, want %s", c.article, got, c.name)
		}
	}
	got := Present([]Usage{{graph.Name{Type: graph.Person, Text: "Kessler"}, 9}, {graph.Name{Type: graph.Person, Text: "Tom Kessler"}, 1}})
	if got.Name != "Tom Kessler" || !slices.Equal(got.Aliases, []string{"Kessler"}) {
		t.Errorf("a full name must beat a surname: got %+v", got)
	}
}

func TestTheAnalystsNameJoinsItsUses(t *testing.T) {
	for _, article := range []string{"{P Kessler} in {L Peru}", "the judge {P Tom Kessler} in {L Peru}", "{O Norvik} in {L Peru}", "{O Supreme Court} in {L Peru}"} {
		used := subjects([]string{article})[0]
		given := graph.Name{Type: used.Type, Text: Present([]Usage{{used, 1}}).Name}
		if o := clusterNames([]graph.Name{used, given}); o.entityOf(used) != o.entityOf(given) {
			t.Errorf("%s stays apart from %s", given.Text, article)
		}
	}
}

func TestAnyNamesCompareBothWaysAndJoinWithAReason(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields(`Ana Tom Thomas T. Kessler Kesler Mr. Jr. II the of bin , Inc U.S. Peru's News Ministry Foreign TK AKN 李 Unit Sheriff City Ohio federal Department`))
	text := rapid.Custom(func(t *rapid.T) string { return strings.Join(rapid.SliceOfN(word, 0, 3).Draw(t, "words"), " ") })
	name := rapid.Custom(func(t *rapid.T) graph.Name {
		return graph.Name{
			Type: rapid.SampledFrom(graph.EntityTypes()[:4]).Draw(t, "type"), Text: text.Draw(t, "text"), Aliases: rapid.SliceOfN(text, 0, 1).Draw(t, "aliases"),
			Context: rapid.SliceOfN(rapid.SampledFrom([]string{"in:Peru", "of:Chile", "field:law", "field:sport", "with:norvik"}), 0, 2).Draw(t, "context"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		o := clusterNames(rapid.SliceOfN(name, 2, 20).Draw(t, "names"))
		for _, a := range o.profiles {
			Present([]Usage{{a.Name, 1}})
			for _, b := range o.profiles {
				if Related(a, b) != Related(b, a) {
					t.Fatalf("%v and %v are related one way only", a.Name, b.Name)
				}
			}
		}
		if at := slices.IndexFunc(o.joins, func(join Join) bool { return join.Reason == "" || join.Score <= 0 }); at >= 0 {
			t.Fatalf("no reason for %+v", o.joins[at])
		}
	})
}

// BenchmarkHub clusters a much-named person: 1,000 contexts, a fifth of them with the surname alone.
func BenchmarkHub(b *testing.B) {
	var profiles []*Profile
	for i := range 1000 {
		name := graph.Name{Type: graph.Person, Text: "Tom Kessler", Context: []string{"in:Peru", fmt.Sprint("in:Country", i%90), fmt.Sprint("with:firm", i%70)}}
		if i%5 == 0 {
			name.Text, name.Scope = "Kessler", fmt.Sprint(i)
		}
		profiles = append(profiles, Prepare(name))
	}
	for b.Loop() {
		Cluster(profiles, &outcome{Disjoint: sets.NewDisjoint(len(profiles))})
	}
}

func TestACommonNameInWholeStoriesNeedsSomethingAlike(t *testing.T) {
	story := "{P John Smith} in {L Peru}. " + strings.Repeat("It rained all day. ", wholeStory/10)
	for addition, want := range map[string]string{"So said the {O Green Party}.": "ab?", "So it did in {L Ohio}.": "ab?", "So it did in {L Chile}.": "aa"} {
		if got := pattern([]string{story, story + addition}); got != want {
			t.Errorf("%s: got %s, want %s", addition, got, want)
		}
	}
}

func TestAShortNameIsNotGivenToTheLessKnownOfTwoBearers(t *testing.T) {
	known := append(veryFamous("President {P Tom A. Kessler}"), famous("President {P Tom B. Kessler}")...)
	r := read("both", "{P Tom Kessler} and {P Tom A. Kessler} in {L Peru}")
	both := Describe(r)
	all := append(subjects(append(known, "President {P Tom Kessler} in {L Peru}")), both["Tom Kessler"], both["Tom A. Kessler"])
	if o := clusterNames(all); o.entityOf(all[len(known)]) == o.entityOf(all[len(known)-1]) {
		t.Error("one article's use decided for all")
	}
}

func TestAnEverydayNameInWholeStoriesNeedsAConnection(t *testing.T) {
	rest := ". " + strings.Repeat("It rained all day. ", wholeStory/10)
	for _, c := range []struct{ name, want, articles string }{
		{"a member of the public and a namesake", "ab?", "{P Tom Kessler}, 23, in {L Peru} | {P Tom Kessler@Norvik} in {L Peru}"},
		{"a member of the public with a job", "ab?", "{P Tom Kessler@Norvik}, 23, in {L Peru} | {P Tom Kessler} in {L Peru}"},
		{"the same in one state's news", "aa", "{P Tom Kessler}, 23, in {L Ohio} | {P Tom Kessler@Norvik} in {L Ohio}"},
		{"a rare name needs no age", "aa", "{P Odile Varnek}, 23, in {L Peru} | {P Odile Varnek@Norvik} in {L Peru}"},
		{"an everyday name with a middle initial", "ab?", "{P Tom A. Kessler} in {L Peru} | {P Tom Kessler} in {L Peru}"},
		{"the same in one line of work", "aa", "Judge {P Tom A. Kessler} in {L Peru} | the lawyer {P Tom Kessler} in {L Peru}"},
		{"an age, and nothing else to tell", "aa", "{P Tom Kessler}, 23, in {L Peru} | {P Tom Kessler} in {L Peru}"},
		{"one who is brought in by home town", "ab?", "{P Tom Kessler}, of {L Elmwick}, in {L Peru} | {P Tom Kessler@Norvik} in {L Peru}"},
	} {
		one, other, _ := strings.Cut(c.articles, " | ")
		if got := pattern([]string{one + rest, other + rest}); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
