package dates

import "testing"

func TestAClaimsDateIsAsPreciseAsItsWords(t *testing.T) {
	const thursday = "2021-03-11"
	for _, c := range []struct{ before, phrase, after, published, want string }{
		{"in ", "January 2010", "", "", "2010-01"},
		{"on ", "Feb. 14, 2019", "", thursday, "2019-02-14"},
		{"on ", "3rd of May 1999", "", "", "1999-05-03"},
		{"in ", "1996", "", thursday, "1996"},
		{"on ", "2014-09-14", "", "", "2014-09-14"},
		{"last ", "Tuesday", "", thursday, "2021-03-09"},
		{"on ", "Thursday", "", thursday, thursday},
		{"", "last Thursday", "", thursday, "2021-03-04"},
		{"in ", "November", "", thursday, "2020-11"},
		{"on ", "March 2", "", thursday, "2021-03-02"},
		{"in ", "January", " last year", thursday, "2020-01"},
		{"", "yesterday", "", "2020-03-01", "2020-02-29"},
		{"", "last month", "", "2021-03-31", "2021-02"},
		{"", "last year", "", thursday, "2020"},
		{"", "three years ago", "", thursday, "2018"},
		{"", "two months", " ago", thursday, "2021-01"},
		{"She left in 2014. In ", "November", " of that year", thursday, "2014-11"},
		{"She left in 2014. In ", "May", " of the following year", "", "2015-05"},

		{"on ", "Tuesday", "", "", ""},
		{"on ", "Tuesday", "", "2021-03", ""},
		{"in ", "November", "", "", ""},
		{"since ", "2010", "", thursday, ""},
		{"by the end of ", "2020", "", thursday, ""},
		{"in ", "June", " of that year", thursday, ""},
		{"on ", "Monday", " last week", thursday, ""},
		{"on ", "March 20", "", thursday, ""},
		{"on ", "2020-13-00", "", thursday, ""},
		{"until ", "2010", "", thursday, ""},
		{"next ", "Tuesday", "", thursday, ""},
		{"in the ", "1990s", "", thursday, ""},
		{"in ", "2010-2012", "", thursday, ""},
		{"on ", "01/02/2020", "", thursday, ""},
		{"on ", "February 30, 2020", "", thursday, ""},
		{"", "last week", "", thursday, ""},
		{"", "three years ago", "", "", ""},
		{"more than ", "three years ago", "", thursday, ""},
	} {
		if got := OfClaim(c.before, c.phrase, c.after, c.published); got != c.want {
			t.Errorf("%q in an article of %q: got %q, want %q", c.before+c.phrase+c.after, c.published, got, c.want)
		}
	}
}

func TestAnArticlesDateComesFromItsDatelineAlone(t *testing.T) {
	for text, want := range map[string]string{
		"Port closes\n\nTuesday, March 3, 2009\n\nThe port closed.":     "2009-03-03",
		"OSLO, Norway, Jan. 5, 2020 (Wire) - The port closed.":          "2020-01-05",
		"Port closes\nPublished on 12 June 2018 at 10:45\nIt closed.":   "2018-06-12",
		"By Ana Ruiz | 2017-11-02\nThe port closed.":                    "2017-11-02",
		"Ana Ruiz (3 May 1950 – 4 June 2020) was a banker.":             "",
		"Remembering May 3, 2001":                                       "",
		"Timeline\n3 May 2010: the port closes.":                        "",
		"The port closed on March 3, 2009.":                             "",
		"On 3 May 2010 - the day of the vote - the port closed.":        "",
		"March 3, 2009 was the day on which the port closed.":           "",
		"Port To Close On March 3, 2009\n\nIt will close.":              "",
		"One.\nTwo.\nThree.\nFour.\nFive.\nSix.\nMarch 3, 2009\nSeven.": "",
	} {
		if got := OfArticle(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAnArticlesDateComesFromThePathOfItsAddress(t *testing.T) {
	for address, want := range map[string]string{
		"https://news.example/2019/03/12/port-closes":                       "2019-03-12",
		"https://news.example/world/2019/mar/02/port":                       "2019-03-02",
		"https://news.example/port-closes-2019-03-12/":                      "2019-03-12",
		"https://archive.example/20200101/https://news.example/2019/3/2/up": "2019-03-02",
		"https://news.example/2019/03/port":                                 "",
		"https://news.example/2019/13/40/port":                              "",
		"https://news.example/port?seen=/2019/03/12/":                       "",
	} {
		if got := OfURL(address); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}
