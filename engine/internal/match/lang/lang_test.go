package lang

import (
	"strings"
	"testing"
)

func TestTags(t *testing.T) {
	for tag, want := range map[string]string{"": "en", "en-GB": "en", "DE": "de", "pt_BR": "pt", "zh-Hant-TW": "zh", "fi": "", "english": ""} {
		if got := For(tag).Tag; got != want || Known(tag) != (want != "") {
			t.Errorf("%q is read as %q, want %q", tag, got, want)
		}
	}
}

func TestDigits(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "2,500.5", "2500.5"}, {"en", "1\u202f500", "1500"}, {"en", "1 500", "1 500"},
		{"de", "9,81", "9.81"}, {"de", "9.81", "9.81"}, {"de", "1.500,25", "1500.25"}, {"de", "1,500", "1.500"}, {"de", "0.125", "0.125"},
		{"de", "1,2,3", "1 2 3"}, {"de", "1, 2", "1 2"}, {"de", "14.07.1789", "14.07.1789"}, {"de-CH", "1'500.5", "1500.5"},
		{"fr", "1\u00a0500\u00a0000", "1500000"}, {"fr", "1\u202f500,5", "1500.5"}, {"fr", "-3,5e3", "-3.5e3"},
		{"es", "1.500", "1500"}, {"es-MX", "1.500", "1.500"}, {"es-MX", "1,500", "1500"}, {"fi", "1,500", "1 500"},
	} {
		if got := strings.TrimSpace(string(For(c[0]).Read(c[1]).Key)); got != c[2] {
			t.Errorf("%s: %q is read as %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestNumberWords(t *testing.T) {
	const none = -1
	for tag, cases := range map[string]map[string]float64{
		"en": {"twenty-one": 21, "two hundred and five": 205, "fifty-eight thousand, one hundred and twenty-five": 58125, "nineteen eighty-four": 1984,
			"three quarters": 0.75, "two and three": 2, "twenty and five": 20, "two million three hundred thousand": 2300000, "one of them": none, "zero": 0},
		"de": {"einundzwanzig": 21, "dreihundertzweiundvierzig": 342, "neunzehnhundertvierundachtzig": 1984, "zwei Millionen": 2e6, "zweitausendeins": 2001,
			"ein Stapel": none, "eine Million": 1e6, "zwei und drei": 2, "einsam": none, "dreieck": none, "Zwölf": 12, "dritten": 3},
		"es": {"treinta y uno": 31, "doscientos cinco": 205, "dos mil millones": 2e9, "mil novecientos ochenta y cuatro": 1984, "una pila": none, "dos y tres": 2},
		"fr": {"quatre-vingt-dix-sept": 97, "soixante et onze": 71, "vingt et un": 21, "dix-huit": 18, "mille neuf cent quatre-vingts": 1980, "un tas": none},
		"it": {"ventitré": 23, "ventuno": 21, "duemilatrecento": 2300, "centottanta": 180, "una pila": none, "treno": none},
		"pt": {"cento e vinte e três": 123, "dois mil": 2000, "uma pilha": none},
		"zh": {"三十五": 35, "十二": 12, "一百零五": 105, "两千三百": 2300, "一万二千": 12000, "一九四九": 1949, "一定": none, "三百二十万": 3200000},
		"fi": {"two": none},
	} {
		for text, want := range cases {
			l := For(tag)
			n, ok := l.NumberAt(l.Read(text), 0)
			if ok != (want != none) || ok && n.Value != want {
				t.Errorf("%s: %q is %v (%v), want %v", tag, text, n.Value, ok, want)
			}
		}
	}
}

// Each pair is a span's word and an answer's: = for a form of it, and ≠ for another word.
func TestInflects(t *testing.T) {
	for tag, pairs := range map[string]string{
		"en": `tree=trees trees=tree query=queries box=boxes stop=stopped rotate=rotating rotates=rotated analysis=analyses nucleus=nuclei vertex=vertices
			leaf=leaves child=children sort=sorting freezes=froze bacterium=bacteria
			organ≠organism organ≠organic universe≠university rat≠rated hop≠hoping plan≠planes new≠news base≠basis general≠generate sulfate≠sulfite
			compute≠computer car≠care`,
		"de": `Stapel=Stapels Stapel=Stapeln Baum=Bäume Bäume=Baum Baum=Bäumen Vater=Väter Zelle=Zellen Kind=Kindern binärer=binären Ergebnis=Ergebnisse
			Mitochondrium=Mitochondrien Säure=Säuren steigt=steigen Buch=Bücher Algorithmus=Algorithmen
			Bar≠Bär schon≠schön zahlen≠zählen Alkan≠Alken Eis≠Eisen Sulfat≠Sulfit Ethen≠Ether`,
		"es": "pila=pilas árbol=árboles luz=luces raíz=raíces rojo=rojas canción=canciones hablar=habló aumenta=aumentan caso≠casa pila≠pilar puertos≠puerta sulfato≠sulfito sol≠solar",
		"fr": "pile=piles cheval=chevaux noyau=noyaux vert=vertes actif=active augmenter=augmente augmente=augmentent port≠porte alcane≠alcène",
		"it": "pila=pile albero=alberi elettrone=elettroni banca=banche uomo=uomini aumenta=aumentano caso≠casa solfato≠solfito",
		"pt": "pilha=pilhas função=funções animal=animais homem=homens vetor=vetores aumenta=aumentou caso≠casa sulfato≠sulfito",
		"fi": "tree≠trees",
	} {
		l := For(tag)
		for pair := range strings.FieldsSeq(pairs) {
			words := l.Read(strings.NewReplacer("=", " ", "≠", " ").Replace(pair))
			if got := l.Inflects(words.Text(1), words.Text(0)); got != strings.Contains(pair, "=") {
				t.Errorf("%s: %s does not hold", tag, pair)
			}
		}
	}
}

func TestEveryListedPhraseIsFound(t *testing.T) {
	for _, tag := range Tags() {
		l := For(tag)
		if n := len(strings.Fields(l.forms.paradigms)); n > 64 {
			t.Errorf("%s has %d paradigms, more than a set has bits for", tag, n)
		}
		l.lexicon()
		for role := range l.words {
			for _, phrase := range l.List(role) {
				if w := l.Read(phrase); phrase[0] != '\'' && (l.At(role, w, 0) != w.Len() || l.Before(role, w, w.Len()-1) != w.Len()) {
					t.Errorf("%s: %q is not found in its own role", tag, phrase)
				}
			}
		}
	}
}
