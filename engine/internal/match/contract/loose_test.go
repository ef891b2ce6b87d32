package contract

import (
	"strings"
	"testing"
)

// Each line is a span, then answers after "+" that give it and answers after "-" that do not.
// A span may follow a question and "?". The cases are model-labelled.
const looseCases = `
the Bill of Rights + bill of rights + a Bill of Rights - the Bill of Sale
rotation + the earth rotates + rotating - revolution
13 colonies + thirteen colonies + the 13 original colonies - twelve colonies - 130 colonies - colonies - 13 states
two + 2 + There are 2 of them - two hundred - twenty-two - 2 million - the second planet has three moons - 2.5
one + 1 - twenty one - one hundred
-7 + minus seven + negative 7 - 7 - seven
7 + seven + 7.0 - minus 7 - 17 - -7
58,125 + fifty-eight thousand, one hundred and twenty-five - fifty-eight thousand
1984 + nineteen eighty-four - nineteen eighty-five - the 1980s
2.5 million + 2,500,000 - 2.5 billion - 2.5
2/3 + two thirds - one third - two - 3/2
season four + the fourth season + Season 4 - season five - the fifth season, out of four planned
the 1960s + the sixties + the 1960's - 1970s - 1860s
1939-1945 + from 1939 to 1945 + 1939–45 - 1939-44 - 1939
14 July 1789 + July 14, 1789 + the 14th of July 1789 + 1789-07-14 + 14/7/1789 + the fourteenth of July, 1789 + in 1789 + July 1789
14 July 1789 - July 14, 1798 - 4 July 1789 - 14 June 1789 - June 1789 - 14 - July - 14 July
May 1968 + 3 May 1968 - It may be 1969 - June 1968
Henry VIII + Henry the Eighth + henry 8 + King Henry the 8th - Henry VII - Henry - Henry V - Edward VIII
World War I + World War One + the First World War + World War 1 - World War II - the Second World War
Apollo 11 + Apollo eleven - Apollo 13 - Apollo - Apollo 13. There were 11 before it.
vitamin C + It is Vitamin C. - vitamin D - vitamin - vitamin B12
hepatitis A - hepatitis B - hepatitis is a disease
CO2 - CO - H2O - CO3
C++ - C - C#
O(n log n) - O(n) - O(log n) - n log n and O
Marie Curie + Curie + M. Curie + Marie Skłodowska Curie + Curie, Marie - Pierre Curie - P. Curie - Marie Antoinette
John F. Kennedy + John Kennedy + John Fitzgerald Kennedy + J. F. Kennedy + JFK + President Kennedy - Robert F. Kennedy - Robert Kennedy
John Smith - John Brown met Will Smith
Emma by Jane Austen + It is Emma - Persuasion
United States + the U.S. + USA - United Kingdom - tell us
adenosine diphosphate (ADP) + ADP + adenosine diphosphate - ATP - adenosine triphosphate
photosynthesis + photosynthsis + photosnythesis + photosinthesis - photolysis - synthesis
colour + color
20 kilometres + 20 km + twenty kilometers + 20km - 20 miles - 20 kg - 25 km
heart beat + heartbeat
Egypt + Egyptian
increase + it increases + increasing - decrease - it decreases
the rate of reaction increases + an increase in the reaction rate - the rate of reaction decreases - the rate of reaction - the rate of reaction does not increase
endothermic reaction - exothermic reaction - the reaction is exothermic
hypertonic - hypotonic
microscopic - macroscopic
abduction - adduction
afferent - efferent
nitrate - nitrite
chloride - chlorine
alkanes - alkenes
ethanol - methanol - ethanal
mitosis - meiosis
Iceland - Ireland
Austria - Australia
Niger - Nigeria
possible - impossible
typical - atypical
negative - non-negative
a stable sorting order - an unstable sorting order - a sorting order that is unstable
North Korea - South Korea - Korea
carbon dioxide - carbon monoxide - carbon is what plants take in
sodium hydrogen carbonate - potassium hydrogen carbonate
the terminals are not connected + the terminals aren't connected - the terminals are connected
red, green and blue + blue, red, green - red and green - red, green and yellow
Chile and Argentina + Argentina and Chile - Chile and Peru - Chile
What is the longest river in Africa? the River Nile + Nile - the longest river is the Congo
Which gland sits above the kidney? the adrenal gland + It is the adrenal one - the gland - the thyroid gland
cafÃ© - café
`

func TestLoose(t *testing.T) {
	for line := range strings.Lines(strings.TrimSpace(looseCases)) {
		parts := strings.Split(strings.NewReplacer(" + ", "\n+", " - ", "\n-").Replace(strings.TrimSpace(line)), "\n")
		question, text, asked := strings.Cut(parts[0], "? ")
		if !asked {
			question, text = "", question
		}
		c := mustCompile(t, Item{Question: question, Match: Loose, Required: spans(text)})
		for _, part := range parts[1:] {
			got, want := c.Grade(part[1:]), verdictOf(part[0] == '+')
			if got.Verdict != want {
				t.Errorf("%q for %q: %s, want %s; notes %v", part[1:], text, got.Verdict, want, got.Notes)
			}
			if got.Verdict == Pass && len(got.Notes) == 0 && !strings.Contains(part, text) {
				t.Errorf("%q for %q is forgiven without a note", part[1:], text)
			}
		}
	}
}

func TestLooseNotes(t *testing.T) {
	for _, c := range []struct{ span, answer, note string }{
		{"rotation", "it rotates", "Forgiven in “rotates”: another form of “rotation”."},
		{"13 colonies", "thirteen colonies", "Forgiven in “thirteen”: another way to write the number “13”."},
		{"14 July 1789", "1789", "Forgiven in “1789”: a less exact date than “14 July 1789”."},
		{"Marie Curie", "Curie", "Forgiven in “Curie”: it leaves out “Marie”."},
		{"cell wall", "the wall of the cell", "Forgiven in “wall of the cell”: the words are in another order."},
		{"carbon dioxide", "carbon monoxide", "“carbon monoxide” is close to a span, but does not count: “monoxide” stands where the span has another word."},
		{"Apollo 11", "Apollo 13", "“Apollo 13” is close to a span, but does not count: “13” is not the span's number."},
		{"increase", "a decrease", "“decrease” is close to a span, but does not count: it is the opposite of a word in the span."},
		{"14 July 1789", "July 14, 1798", "“July 14, 1798” is close to a span, but does not count: it is not the span's date."},
		{"two", "two hundred", "“two” does not count here: it is only part of a longer number."},
	} {
		notes := mustCompile(t, Item{Match: Loose, Required: spans(c.span)}).Grade(c.answer).Notes
		if len(notes) != 1 || notes[0].Text != c.note {
			t.Errorf("%q for %q: notes %v, want %q", c.answer, c.span, notes, c.note)
		}
	}
}

func TestLooseReadsForbiddenSpansAsWords(t *testing.T) {
	c := mustCompile(t, Item{Match: Loose, Required: spans("orbit"), Forbidden: spans("rotation")})
	if got := c.Grade("It orbits and rotates"); got.Verdict != Pass {
		t.Errorf("a form of a forbidden word counted: %+v", got)
	}
	if got := c.Grade("It orbits by rotation"); got.Verdict != Fail {
		t.Errorf("the forbidden word did not count: %+v", got)
	}
}
