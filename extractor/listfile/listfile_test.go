package listfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"hearsay/graph"
	"hearsay/graph/glossary"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func folderOf(t *testing.T, files map[string]string) string {
	folder := filepath.Join(t.TempDir(), "desk")
	for name, content := range files {
		path := filepath.Join(folder, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		must(0, os.WriteFile(path, []byte(content), 0o600))
	}
	return folder
}

// spelt writes all that some files give, or the one at a path among them, an item a line.
func spelt(t *testing.T, files map[string]string, path string, options Options) (lines []string) {
	folder := folderOf(t, files)
	found := Find(t.Context(), []string{filepath.Join(folder, path)}, "", options)
	defer found.Close()
	fail := func(err error) {
		lines = append(lines, "error "+strings.ReplaceAll(err.Error(), folder+string(filepath.Separator), ""))
	}
	for _, problem := range found.Problems {
		fail(problem)
	}
	for _, archive := range found.Unopened {
		lines = append(lines, "unopened "+filepath.Base(archive))
	}
	for _, list := range found.Lists {
		lines = append(lines, "list "+list.Name)
		for item, err := range list.Items(t.Context()) {
			switch r, l := item.Record, item.Link; {
			case err != nil:
				fail(err)
			case r != nil:
				line := joined(" ", r.ID, string(r.Type), r.Name, joined("/", slices.DeleteFunc(r.Aliases, func(a string) bool { return a == r.Name })...))
				for _, name := range slices.Sorted(maps.Keys(r.Attributes)) {
					line += " " + name + "=" + joined("/", r.Attributes[name]...)
				}
				lines = append(lines, line)
			case l != nil:
				amount := ""
				if !l.Amount.IsZero() {
					amount = fmt.Sprint(l.Amount.Currency, l.Amount.Value)
				}
				lines = append(lines, joined(" ", l.Subject.ID, l.Subject.Name, string(l.Predicate), l.Phrase, string(l.Act), l.Object.ID, l.Object.Name, string(l.Stance), l.Source.Name, amount, l.Date))
			default:
				lines = append(lines, "bad "+item.Where()+": "+item.Problem)
			}
		}
	}
	return lines
}

func workbook(rows ...[]any) string {
	book := excelize.NewFile()
	for i, row := range rows {
		must(0, book.SetSheetRow("Sheet1", fmt.Sprint("B", i+1), &row))
	}
	var content bytes.Buffer
	must(0, book.Write(&content))
	return content.String()
}

func zipped(files map[string]string) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, text := range files {
		must(must(archive.Create(name)).Write([]byte(text)))
	}
	must(0, archive.Close())
	return content.String()
}

func TestLinksBeforeTheirDocumentsKeepTheirCitations(t *testing.T) {
	found := Find(t.Context(), []string{folderOf(t, map[string]string{"a.json": `{
		"links": [{"subject": "a", "predicate": "FUNDS", "object": "b", "claims": [{"document": "d", "stance": "denied"}]}],
		"documents": [{"id": "d", "outlet": "Quay Post"}], "entities": []}`})}, "", Options{})
	var cited []string
	for item, err := range found.Lists[0].Items(t.Context()) {
		cited = append(cited, must(item, err).Link.Cites.Outlet)
	}
	if !slices.Equal(cited, []string{"Quay Post"}) {
		t.Errorf("the claims cite %q", cited)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	type files = map[string]string
	soto := []string{"list a", "José Soto birthDate=1971-04-02"}
	for name, c := range map[string]struct {
		files   files
		path    string
		options Options
		want    []string
	}{
		"semicolons in Windows-1252": {files: files{"a.csv": must(charmap.Windows1252.NewEncoder().String("Full Name;DOB\r\nJosé Soto;2.4.1971\r\n"))}, want: soto},
		"Excel's Unicode text":       {files: files{"a.tsv": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("NAME\tBorn\nJosé Soto\t2 Apr 1971\n"))}, want: soto},
		"a workbook with a title":    {files: files{"a.xlsx": workbook([]any{"Company"}, nil, []any{" Name ", "Date of birth"}, []any{"José Soto", "1971-04-02"})}, want: soto},
		"names in parts, and own columns": {
			files: files{"a.csv": "First name,Surname,Company,AKA,Type\nAna,Ruiz,Norvik,A. Ruiz; Anita,Banker\n"},
			want:  []string{"list a", "Person Ana Ruiz A. Ruiz/Anita Company=Norvik type=Banker"},
		},
		"mapped columns": {
			files: files{"a.csv": "Who,Secret\nNorvik,x\n"}, options: Options{Columns: map[string]string{"who": "name", "Secret": Ignored}, Type: graph.Organization},
			want: []string{"list a", "Organization Norvik"},
		},
		"a mapped column that is not there": {
			files: files{"a.csv": "name\nNorvik\n"}, options: Options{Columns: map[string]string{"Bron": "birthDate"}},
			want: []string{"list a", "Norvik", `error a has no column "Bron"`},
		},
		"no name": {
			files: files{"a.csv": "Who,What\nx,Person\ny,Person\n"},
			want:  []string{"list a", `error a.csv: no "name" column, nor "subject" and "object", among ["Who" "What"]; say which it is, as in --column name=HEADER`},
		},
		"a stray comma": {
			files: files{"a.csv": "name,country\nNorvik,NO\nRuiz, Ana,ES\nCalder,KE\n"},
			want:  []string{"list a", "Norvik country=NO", "bad a.csv, row 3: it has 3 cells under 2 headers; put quotes round a cell that has a comma in it", "Calder country=KE"},
		},
		"links, with their entities": {
			files: files{
				"links.csv":  "subject,predicate,object,stance,source,amount,date\n1,bribed,Ivo,Denied,Ana,\"$1,200.50\",13/01/2020\n1,works for,Ivo\n1,LOBBIES_FOR,Ivo\n1,,Ivo\n",
				"people.csv": "id,name\n1,Norvik\n", "README.md": "Our lists.",
			},
			want: []string{"list desk", "1 Norvik", "1 FUNDS bribed Ivo denied Ana USD1200.5 2020-01-13", "1 WORKS_FOR Ivo", "1 RELATED_TO lobbies for Ivo", "bad links.csv, row 5: it has no predicate"},
		},
		"the analyst's own predicate": {
			files: files{"a.csv": "from,relation,to\nAna,lobbies,Ivo\n"}, options: Options{Glossary: glossary.Glossary{{Name: "LOBBIES", Phrase: "lobbies for"}}},
			want: []string{"list a", "Ana RELATED_TO lobbies for Ivo"},
		},
		"Gephi's edges": {files: files{"a.csv": "Source,Target,Label\nAna,Ivo,owes\n"}, want: []string{"list a", "Ana RELATED_TO owes Ivo"}},
		"FollowTheMoney": {
			files: files{"a.ijson": `{"id": "p", "schema": "Payment", "properties": {"payer": ["Q7"], "beneficiary": ["b"], "amountEur": ["100"]}}
{"id": "Q7", "schema": "Person", "properties": {"name": ["Ana Ruiz"], "nationality": ["es"], "sanctions": [{"id": "s", "schema": "Sanction", "properties": {"entity": ["Q7"], "program": ["PORTS"]}}]}}
{"id": "cut", "sch`},
			want: []string{
				"list a", "Q7 FUNDS paid b EUR100", "Q7 Person Ana Ruiz country=es wikidata=Q7", "Q7 programme=PORTS",
				"bad a.ijson, line 3: it is not a FollowTheMoney entity: unexpected end of JSON input",
			},
		},
		"OFAC's tables": {
			files: files{
				"SDN.CSV": `1,"RUIZ, Ana","individual","PORTS] [SHIPS",-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,"DOB 02 Apr 1971; Passport X123456 (Spain); a.k.a. 'NITA'; Linked To: NOR"` + "\r\n" +
					`2,"NORVIK S.A.",-0- ,"PORTS",-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,-0- ` + "\r\n\x1a",
				"ALT.CSV": `2,9,"aka","NORDVIK",-0- ` + "\r\n", "ADD.CSV": `2,8,-0- ,"Bergen","Norway",-0- ` + "\r\n", "SDN_COMMENTS.CSV": `1,"VIK S.A."` + "\r\n",
			},
			want: []string{
				"list desk", "1 RELATED_TO is linked to 2", "1 Person RUIZ, Ana birthDate=1971-04-02 passport=X123456 programme=PORTS/SHIPS weakAlias=NITA",
				"2 Organization NORVIK S.A. NORDVIK address=Bergen, Norway country=Norway programme=PORTS",
			},
		},
		"OFAC's tables from a spreadsheet": {
			files: files{
				"SDN.CSV": "Saved in May\nent_num,SDN_Name\n" + `"1,002",NORVIK,-0- ,PORTS,-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,` + "\nn/a,CALDER,-0-\n",
				"ALT.CSV": "1002.0,9,AKA,NORDVIK,-0- ,\n",
			},
			want: []string{"list desk", "bad SDN.CSV, line 4: it does not start with an entry's number", "1002 Organization NORVIK NORDVIK programme=PORTS"},
		},
		"ICIJ's files from a spreadsheet": {
			files: files{
				"edges.csv":    "sep=,\nNode 1,Rel Type,Node 2\n\"12,000\",shareholder\u00a0of,1.0\n",
				"entities.csv": "Our extract\nNode Id,Name,Source Id\n1.0,NORVIK LTD,Leak\n",
			},
			want: []string{"list desk", "1 Organization NORVIK LTD leak=Leak", "12000 OWNS is shareholder of 1"},
		},
		"a ZIP of a publisher's files": {
			files: files{"leaks.zip": zipped(files{
				"nodes-officers.csv": "node_id,name,sourceID\n2,Ana Ruiz,Leak\n", "relationships.csv": "node_id_start,node_id_end,rel_type\n2,1,similar\n",
				"README.txt": "Ours.", "__MACOSX/._relationships.csv": "\x00", "more/ships.csv": "name\nCalder\n",
			})},
			path: "leaks.zip", want: []string{"list ships", "Calder", "list leaks", "2 Ana Ruiz leak=Leak", "2 RELATED_TO similar 1"},
		},
		"a ZIP that is cut short": {
			files: files{"a.zip": zipped(files{"a.csv": "name\nNorvik\n"})[:40]}, path: "a.zip", want: []string{"error a.zip: zip: not a valid zip file"},
		},
		"a ZIP in a folder": {
			files: files{"a.zip": zipped(files{"ships.csv": "name\nCalder\n"}), "b.csv": "name\nNorvik\n"},
			want:  []string{"unopened a.zip", "list b", "Norvik"},
		},
		"JSON under a comment": {
			files: files{"a.jsonl": "# ours\n" + `{"id": "a", "schema": "Person"}`},
			want:  []string{`error a.jsonl: it starts with "# ours", which is not JSON; remove what stands before the first bracket`},
		},
		"OFAC's XML": {
			files: files{"sdn.xml": `<sdnList xmlns="urn:x"><sdnEntry><uid>1</uid><firstName>Ana</firstName><lastName>RUIZ</lastName><sdnType>Individual</sdnType>
<idList><id><uid>5</uid><idType>Passport</idType><idNumber>X123456</idNumber></id></idList></sdnEntry></sdnList>`},
			want: []string{"list sdn", "1 Person RUIZ, Ana passport=X123456"},
		},
		"the UN's XML, cut short": {
			files: files{"un.xml": "<CONSOLIDATED_LIST><ENTITIES><ENTITY><DATAID>4</DATAID><FIRST_NAME>NORVIK</FIRST_NAME></ENTITY><ENTITY>"},
			want:  []string{"list un", "4 Organization NORVIK", "error un.xml: its XML is damaged or cut short: XML syntax error on line 1: unexpected EOF"},
		},
		"ICIJ's files": {
			files: files{
				"relationships.csv":  "node_id_start,node_id_end,rel_type,link,start_date,sourceID\n2,1,officer_of,director of,05-MAR-2003,Leak\n",
				"nodes-entities.csv": "node_id,name,sourceID\n1,NORVIK LTD,Leak\n", "nodes-officers.csv": "node_id,name,sourceID\n2,Ana Ruiz,Leak\n",
			},
			want: []string{"list desk", "1 Organization NORVIK LTD leak=Leak", "2 Ana Ruiz leak=Leak", "2 RELATED_TO is director of 1 2003-03-05"},
		},
		"two lists with one name": {
			files: files{"a.csv": "name\nNorvik\n", "old/A.csv": "name\nCalder\n"},
			want:  []string{`error a.csv would replace ` + filepath.Join("old", "A.csv") + ` as the list "a"; import it under a name of its own`, "list A", "Calder"},
		},
	} {
		if diff := cmp.Diff(c.want, spelt(t, c.files, c.path, c.options)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestAmountsAndDates(t *testing.T) {
	for text, want := range map[string]string{
		"1,200,000": "1.2e+06", "1.200.000,50 €": "EUR1.2000005e+06", "$2.5m": "USD2.5e+06", "12 500 NOK": "NOK12500", "100000.0": "100000",
		"1.250 million": "1.25e+06", "1.25E+04": "12500", "１２": "12", "-5": "0", "5 to 10": "0", "unknown": "0",
	} {
		if amount := amountOf(text, ""); fmt.Sprint(amount.Currency, amount.Value) != want {
			t.Errorf("%q is %v, want %s", text, amount, want)
		}
	}
	for text, want := range map[string]string{
		"03/04/2020": "2020", "4/23/2020": "2020-04-23", "2020-04-23T10:00:00Z": "2020-04-23", "March 2020": "2020-03", "2020-02-31": "", "soon": "", "43944": "2020-04-23",
	} {
		if got := isoDate(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
