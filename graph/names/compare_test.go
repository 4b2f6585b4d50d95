package names

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestHowPeoplesNamesDiffer(t *testing.T) {
	for pair, want := range map[string]Difference{
		"Inés O’Neill | Dr Ines ONeill":                       0,
		"RUIZ, Ana | Ana Ruiz":                                0,
		"Hale, Tom, Jr. | Tom Hale Jr":                        0,
		"KESSLER, Robert M. | Bob Kessler":                    ByNickname | ByNoMiddleName,
		`Juan Antonio "Tono" Ruiz | Tono Ruiz`:                ByNickname,
		`Juan Antonio "Tono" Ruiz | Juan Antonio Ruiz`:        0,
		"Ana M. Kessler | Ana Maria Kessler":                  ByMiddleInitial,
		"Kessler A. | Ana Kessler":                            ByFirstInitial | ByOrder,
		"Luis Ortega | Luis Ortega Vidal":                     ByNoSecondSurname,
		"Ortega Vidal | Luis Ortega Vidal":                    ByNoFirstName,
		"Luis Vidal Ortega | Luis Ortega Vidal":               Unrelated,
		"DRESK Karl | Karl Dresk":                             0,
		"Karl Dresk | Karl Bresk":                             ByMisprint | ByAnyLetter,
		"Olegs Drevinovs | Oleg Drevinov":                     ByMisprint | ByAnyLetter | BySpelling,
		"Ruiz | Ana Ruiz":                                     ByOneWord,
		"Mary Ann Hale | Maryann Hale":                        BySpacing,
		"Piet van der Berg | Piet Vanderberg":                 BySpacing,
		"Jens Müldorf | Jens Mueldorf":                        BySpelling,
		"Tom Hale | Tom Hale Jr.":                             BySuffix,
		"Tom Hale Sr. | Tom Hale Jr.":                         Unrelated,
		"Tom H. W. Hale | Tom W. Hale":                        Unrelated,
		"Tom A. Hale | Tom Brian Hale":                        Unrelated,
		"Daniel Roca | Daniela Roca":                          Unrelated,
		"Mark Baker | Mark Barker":                            ByMisprint | ByKnownNames,
		"Henrik Lindqvist | Henrik Lindqivst":                 ByMisprint,
		"Abdul Karim al-Tayfuri | Abdelkarim al-Tayfuri":      0,
		"Abd ar-Rahman Tayfuri | Abdurrahman Tayfuri":         0,
		"Abd Allah Tayfuri | Abdallah Tayfuri":                BySpelling,
		"Abdul Karim Tayfuri | Abdul Aziz Tayfuri":            Unrelated,
		"Salah al-Din Tayfuri | Salaheddine Tayfuri":          0,
		"Samir al-Tayfuri | Samir Eltayfuri":                  BySpacing,
		"Hassan Tayfuri | Hussein Tayfuri":                    Unrelated,
		"Omar bin Khalid bin Saleh | Khalid bin Saleh":        Unrelated,
		"سمير الطيفوري | Samir al-Tayfuri":                    ByScript,
		"عبد الكريم حداد | Abdelkarim Haddad":                 ByScript,
		"عبدالله بن محمد حداد | Abdullah bin Mohammed Haddad": ByScript,
		"حسن حداد | Hussein Haddad":                           Unrelated,
		"Yevgeny Drevinsky | Evgenii Drevinskii":              BySpelling,
		"Drevin Oleg Pavlovich | Oleg Drevin":                 ByNoMiddleName,
		"Oleg Ivanovich Drevin | Oleg Pavlovich Drevin":       Unrelated,
		"Oleg Pavlovich | Oleg Pavlovich Drevin":              ByNoSurname,
		"Древин Олег Павлович | Oleg Pavlovich Drevin":        ByScript,
		"Сергей Жуковский | Sergey Zhukovsky":                 ByScript | BySpelling,
		"Volodymyr Drevin | Vladimir Drevin":                  BySpelling,
		"Sasha Drevin | Sasha Drevina":                        Unrelated,
		"Νίκος Παπαδόπουλος | Nikos Papadopoulos":             ByScript,
		"Wang Xiaolong | Wang Xiaodong":                       Unrelated,
		"Li Jianming | Li Jianping":                           Unrelated,
		"Li Jian Ming | Li Ming":                              Unrelated,
		"LI Jian-ming | Jianming Li":                          BySpacing | ByOrder,
		"Chou Hsiao-tung | Zhou Xiaodong":                     BySpacing | BySpelling | BySound,
		"王小龙 | Wang Xiaolong":                                 ByScript,
		"Park Min-jun | Pak Minjun":                           BySpacing | BySpelling,
		"Park Min-jun | Park Min-ju":                          Unrelated,
		"박민준 | Park Min-jun":                                  BySpacing | ByScript | BySpelling,
	} {
		a, b, _ := strings.Cut(pair, " | ")
		if got := ComparePeople(ParsePerson(a), ParsePerson(b)).By; got != want {
			t.Errorf("%s: got %q, want %q", pair, got, want)
		}
	}
}

func TestHowOrganizationsNamesDiffer(t *testing.T) {
	for pair, want := range map[string]Difference{
		"OOO Tarvoneft | Tarvoneft LLC":                           0,
		"Tarvoneft Limited Liability Company | Tarvoneft, L.L.C.": 0,
		"ООО «Тарвонефть» | Tarvoneft LLC":                        ByScript,
		"Tarvo Brothers | Tarvo Bros.":                            0,
		"Tarvo Mfg. Co. | Tarvo Manufacturing":                    0,
		"Tarvo, S.A. de C.V. | Tarvo":                             ByLegalForm,
		"Tarvo AG | Tarvo GmbH":                                   ByOtherLegalForm,
		"Tarvo Tech | Tarvo Technologies":                         ByAbbreviation,
		"Tarvo Line | Tarvo Lines":                                ByPlural,
		"Sea Land Tarvo | Tarvo Sealand":                          BySpacing | ByOrder,
		"Tarvo Fund II | Tarvo Fund No. 2":                        ByAbbreviation,
		"Tarvo Twenty-Six | Tarvo 26":                             0,
		"Tarvo Fund II | Tarvo Fund III":                          Unrelated,
		"Bank of Austria | Bank of Australia":                     Unrelated,
		"Tarvo Shipping | Tarvo Airlines":                         Unrelated,
		"Tarvo Shipping | Tarvo":                                  ByFewerWords,
		"Harbour Workers Union | HWU":                             ByAcronym,
		"Norvikon Marine | Norvkion Marine":                       ByMisprint,
	} {
		a, b, _ := strings.Cut(pair, " | ")
		if got := CompareOrganizations(ParseOrganization(a), ParseOrganization(b)).By; got != want {
			t.Errorf("%s: got %q, want %q", pair, got, want)
		}
	}
}

func TestAnyNamesCompareTheSameBothWays(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields(`Ana Tom Thomas T. Kessler Kesler Kassler Mr. Jr. II the of bin al , Ruiz, "Bo" Abd Abdul Karim Altom Din Li Wei Jian
		Pavlovich Inc OOO TK 李 李伟 박 Том ь عبد الله توم ء 2 No. Tomkessler`))
	text := rapid.Custom(func(t *rapid.T) string { return strings.Join(rapid.SliceOfN(word, 0, 4).Draw(t, "words"), " ") })
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			a, b := text.Draw(t, "a"), text.Draw(t, "b")
			if x, y := ComparePeople(ParsePerson(a), ParsePerson(b)), ComparePeople(ParsePerson(b), ParsePerson(a)); x.By != y.By || x.Loose != y.Loose {
				t.Fatalf("people %q and %q: %+v one way, %+v the other", a, b, x, y)
			}
			if x, y := CompareOrganizations(ParseOrganization(a), ParseOrganization(b)), CompareOrganizations(ParseOrganization(b), ParseOrganization(a)); !reflect.DeepEqual(x, y) {
				t.Fatalf("organizations %q and %q: %+v one way, %+v the other", a, b, x, y)
			}
		}
	})
}
