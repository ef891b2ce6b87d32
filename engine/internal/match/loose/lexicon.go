package loose

import (
	"strings"
	"sync"
)

// The lists below are general English. None holds an answer to any particular question.

// class is what the lexicon knows about a word.
type class uint8

const (
	// A word that the lexicon does not list is content.
	_ class = iota
	// filler carries no fact: an article, a preposition, a pronoun, an auxiliary or a hedge.
	filler
	// minor may be left out if the span has more to it: a title, or a noun that only names a category.
	minor
	denial
)

const fillers = `a an the of in on at to for from by with as into onto upon via per and or but nor so than then that this these
those there here it its he him his she her they them their theirs we us our you your i me my 's 'll 're 've 'd 'm is are was were
be been being am has have had having do does did will would shall should can could may might must which who whom whose what when
where why how while because if also both each either any some such very just only own same other about around approximately approx
roughly nearly almost circa typically usually generally mostly mainly often sometimes commonly primarily called named known during
within throughout between among through along across near up out etc`

const minors = `mr mrs ms miss dr doctor prof professor sir dame lord lady president king queen prince princess emperor pope
general captain admiral senator jr sr city town county province region district area republic kingdom river lake mount mountain
mountains island islands isle desert company corporation inc ltd co corp group band team club project system type kind form
process method algorithm theory law film movie novel book song album series language people year years old ad ce mt`

const denials = `not no never none cannot without neither`

// spellings pairs an abbreviation or an irregular form with the word that it stands for.
const spellings = `%:percent pct:percent $:dollar usd:dollar £:pound €:euro °:degree deg:degree km:kilometer kms:kilometer
cm:centimeter mm:millimeter kg:kilogram kgs:kilogram kilo:kilogram kilos:kilogram mg:milligram ml:milliliter ft:foot feet:foot
lb:pound lbs:pound oz:ounce mi:mile yd:yard yds:yard hr:hour hrs:hour mins:minute sec:second secs:second yr:year yrs:year sq:square
st:saint mt:mount bce:bc usa:us tv:television men:man women:woman children:child teeth:tooth geese:goose mice:mouse lice:louse oxen:ox
leaves:leaf wolves:wolf knives:knife wives:wife lives:life halves:half calves:calf hooves:hoof loaves:loaf thieves:thief
nuclei:nucleus fungi:fungus cacti:cactus radii:radius stimuli:stimulus alveoli:alveolus bacteria:bacterium mitochondria:mitochondrion
criteria:criterion phenomena:phenomenon vertices:vertex indices:index matrices:matrix larvae:larva vertebrae:vertebra gases:gas
viruses:virus buses:bus ran:run ate:eat eaten:eat wrote:write written:write spoke:speak spoken:speak broke:break broken:break
froze:freeze frozen:freeze grew:grow grown:grow fell:fall fallen:fall risen:rise flew:fly flown:fly drove:drive driven:drive
rode:ride ridden:ride sang:sing sung:sing swam:swim sank:sink sunk:sink took:take taken:take gave:give given:give made:make
built:build bought:buy sold:sell taught:teach caught:catch fought:fight won:win lost:lose stole:steal stolen:steal threw:throw
thrown:throw wore:wear worn:wear began:begin begun:begin slept:sleep held:hold kept:keep paid:pay died:die dying:die grey:gray`

// unitLetters are the units that one letter stands for after a number.
const unitLetters = `m:meter g:gram l:liter s:second h:hour c:celsius f:fahrenheit k:kelvin v:volt w:watt`

// poles lists opposites, the two sides set apart by a slash. A span's word from here cannot be left out.
const poles = `increase,rise,grow,gain,raise/decrease,fall,drop,shrink,reduce,decline,lose,loss,lower
more,most,greater/less,least,fewer higher,highest,high,upper/lower,lowest,low larger,largest,bigger,biggest/smaller,smallest
longer,longest/shorter,shortest faster,fastest/slower,slowest stronger,strongest/weaker,weakest hotter,warmer/colder,cooler
heavier,heaviest/lighter,lightest north,northern/south,southern east,eastern/west,western left/right above/below before/after
inside,inner,internal/outside,outer,external positive/negative true/false maximum/minimum open/closed odd/even male/female
top/bottom forward/backward upward/downward clockwise/anticlockwise,counterclockwise horizontal/vertical attract/repel
absorb/emit,release expand/contract ascend/descend acid,acidic/alkaline,basic anode/cathode concave/convex dominant/recessive
parallel/perpendicular,series oxidation/reduction win/lose supply/demand asset/liability surplus/deficit major/minor
anterior/posterior superior/inferior dorsal/ventral proximal/distal artery,arterial/vein,venous kinetic/potential`

// contrasts are opposites that a span may do without, as long as the answer does not hold the other side.
const contrasts = `large,big,great/small,little long/short fast,quick/slow strong/weak hot,warm/cold,cool heavy/light early/late
new,young/old first/last good,better,best/bad,worse,worst black/white day/night wet/dry hard/soft thick/thin wide/narrow rich/poor
over/under front/back,rear start,begin/end,finish,stop buy/sell push/pull add/subtract,remove multiply/divide accept/reject
public/private present/absent full/empty alive,life/dead,death man,boy,father,son,brother,husband,king,prince/woman,girl,mother,daughter,sister,wife,queen,princess
summer/winter spring/autumn same,equal/different always/never all/none`

// opposedPrefixes turn one word into its opposite. The empty side makes un- and its like a denial.
const opposedPrefixes = `in/de in/ex im/ex en/de endo/exo endo/ecto hyper/hypo inter/intra intra/extra intro/extro micro/macro
over/under pre/post up/down in/out max/min sub/super homo/hetero ab/ad af/ef ana/cata pro/anti con/di en/dis
/un /non /dis /in /im /ir /il /a /an /anti /de /mis`

const months = `january,jan february,feb march,mar april,apr may june,jun july,jul august,aug september,sep,sept october,oct
november,nov december,dec`

type lexicon struct {
	classes            map[string]class
	spellings, letters map[string]string
	months             map[string]int
	numbers            map[string]numeral
	// opposites maps a stem to the stems of its other side.
	opposites map[string][]string
	polar     map[string]bool
}

// english is built on first use, so that an engine that grades no loose item starts no later.
var english = sync.OnceValue(func() *lexicon {
	l := &lexicon{classes: map[string]class{}, spellings: pairs(spellings), letters: pairs(unitLetters), months: map[string]int{},
		numbers: numerals(), opposites: map[string][]string{}, polar: map[string]bool{}}
	for c, list := range [...]string{filler: fillers, minor: minors, denial: denials} {
		for word := range strings.FieldsSeq(list) {
			l.classes[word] = class(c)
		}
	}
	for i, names := range strings.Fields(months) {
		for name := range strings.SplitSeq(names, ",") {
			l.months[name] = i + 1
		}
	}
	l.addOpposites(contrasts, false)
	l.addOpposites(poles, true)
	return l
})

func pairs(list string) map[string]string {
	m := map[string]string{}
	for pair := range strings.FieldsSeq(list) {
		short, long, _ := strings.Cut(pair, ":")
		m[short] = long
	}
	return m
}

func (l *lexicon) addOpposites(list string, polar bool) {
	for pair := range strings.FieldsSeq(list) {
		one, other, _ := strings.Cut(pair, "/")
		for x := range strings.SplitSeq(one, ",") {
			for y := range strings.SplitSeq(other, ",") {
				x, y := stem(x), stem(y)
				l.opposites[x], l.opposites[y] = append(l.opposites[x], y), append(l.opposites[y], x)
				if polar {
					l.polar[x], l.polar[y] = true, true
				}
			}
		}
	}
}
