package fold

// punctuation reads an ASCII character that is no letter, digit or plain space. Most are part of a
// gap in prose and a token elsewhere, and their neighbours tell which.
func (w *Words) punctuation(i int) int {
	switch c := w.text[i]; c {
	case '\n':
		return w.lineBreak(i)
	case ',':
		w.gap |= Comma
	case ':':
		w.gap |= Colon
	case ';', '?':
		w.gap |= Stop
	case '"':
		w.gap |= Quote
	case '\'':
		return w.apostrophe(i)
	case '!':
		return w.exclamation(i)
	case '.':
		return w.dot(i)
	case '-':
		return w.dash(i)
	case '^':
		if !w.isCharge(i + 1 + digitsAt(w.text, i+1)) {
			return w.symbol(i, i+1)
		}
	default:
		if !isSpace(c) && c != 0x7f {
			return w.symbol(i, i+1)
		}
		w.gap |= Space
	}
	return i + 1
}

// last returns the newest token, or a token of no kind.
func (w *Words) last() Token {
	if len(w.Tokens) == 0 {
		return Token{}
	}
	return w.Tokens[len(w.Tokens)-1]
}

func (w *Words) plainOf(t Token) []byte { return w.text[t.start:t.end] }

// touching reports whether the newest token is a word, a number or a closing bracket that ends just here.
func (w *Words) touching() bool {
	t := w.last()
	return w.gap == 0 && (t.Kind == Word || t.Kind == Number || t.Kind == Symbol && isOneOf(w.text[t.start], ")]}%"))
}

// lineBreak is a space in wrapped prose, and a stop before an empty line or a list item.
func (w *Words) lineBreak(i int) int {
	w.gap |= Space
	for i++; i < len(w.text) && isSpace(w.text[i]); i++ {
		if w.text[i] == '\n' {
			w.gap |= Stop
		}
	}
	if digits := digitsAt(w.text, i); digits > 0 && isOneOf(byteAt(w.text, i+digits), ".)") && isSpace(byteAt(w.text, i+digits+1)) {
		w.gap |= Stop
	}
	if isOneOf(byteAt(w.text, i), "-*+") && byteAt(w.text, i+1) == ' ' {
		w.gap |= Stop
	}
	return i
}

func (w *Words) apostrophe(i int) int {
	if w.gap == 0 && len(w.Tokens) > 0 {
		if w.cliticAt(i) {
			return w.word(i)
		}
		if n := runAt(w.text, i); w.touching() && byteAt(w.text, i+n) == '(' {
			w.gap |= Joined
			return w.symbol(i, i+n)
		}
	}
	w.gap |= Quote
	return i + 1
}

// exclamation is an operator in !=, !x and n!, and otherwise ends a sentence.
func (w *Words) exclamation(i int) int {
	next, t := byteAt(w.text, i+1), w.last()
	factorial := w.touching() && (isOneOf(next, ")/*") || t.Kind == Word && t.end-t.start == 1 && !isUpper(w.text[t.start]))
	if next == '=' || factorial || !w.touching() && isLetter(next) {
		return w.symbol(i, i+1)
	}
	w.gap |= Stop
	return i + 1
}

func (w *Words) dot(i int) int {
	next := byteAt(w.text, i+1)
	starts := !w.touching() && w.last().Kind != Glyph && !isOneOf(byteAt(w.text, i-1), `."'`)
	switch {
	case starts && isDigit(next):
		return w.number(i, i)
	case starts && isLetter(next):
		return w.symbol(i, i+1)
	case w.gap == 0 && next != '.' && w.abbreviates(i):
		w.gap |= Dot
	default:
		w.gap |= Stop
	}
	return i + 1
}

// abbreviates reports whether the dot at i ends an initial or an abbreviation, and so not the sentence.
func (w *Words) abbreviates(i int) bool {
	t := w.last()
	if t.Kind != Word {
		return false
	}
	word, next := w.plainOf(t), byteAt(w.text, i+1)
	if len(word) > 1 {
		return w.Rules.abbreviations.has(word) || w.Rules.beforeNumber.has(word) && isDigit(byteAt(w.text, i+2))
	}
	following := byteAt(w.text, i+2)
	if isLetter(next) || t.Gap&Dot != 0 || !isUpper(following) || byteAt(w.text, i+3) == '.' {
		return true
	}
	// The middle initial of a name follows a capitalised word; the B of "it is B. Trees" does not.
	return len(w.Tokens) == 1 || t.Gap == Space && isUpper(w.text[w.Tokens[len(w.Tokens)-2].start])
}

func (w *Words) dash(i int) int {
	run := runAt(w.text, i)
	end, t := i+run, w.last()
	next := byteAt(w.text, end)
	switch {
	case next == '>':
		return w.symbol(i, end+1)
	case w.touching():
		// The minus of a grade, a blood group or an ion: B-, O-, Cl-, NO3-.
		if run == 1 && t.Kind == Word && t.end-t.start <= 2 && endsUnit(next) && !w.Rules.short.has(w.plainOf(t)) || t.Kind == Number && w.isCharge(i) {
			w.gap |= Joined
			return w.symbol(i, end)
		}
	case run == 1 && w.numberAt(end) && byteAt(w.text, i-1) != '"':
		return w.number(i, end)
	case run == 1 && w.numberAt(end):
		if isSpace(byteAt(w.text, i-2)) {
			return w.number(i, end)
		}
	case run == 1 && next == ' ' && w.numberAt(end+1) && t.Kind == Symbol && isOneOf(w.text[t.start], "=("):
		return w.number(i, end+1)
	case run == 1 && w.currencyAt(end) > 0 && w.numberAt(end+w.currencyAt(end)):
		// -$7 is read as $-7, so that the number keeps its sign.
		digits, key := end+w.currencyAt(end), len(w.Key)
		w.Key = append(w.Key, w.text[end:digits]...)
		w.emit(Symbol, key, i, digits)
		return w.number(i, digits)
	case isLetter(next) && w.gap&Quote == 0 && (w.gap&Space != 0 || t.Kind == 0 || t.Kind == Symbol && isOneOf(w.text[t.start], "=([{^*/")):
		return w.symbol(i, end)
	}
	w.gap |= Dash
	return end
}

func endsUnit(next byte) bool { return isSpace(next) || isOneOf(next, ".,;)!?") }

// isCharge reports whether the sign at i ends a chemical formula, of which the newest token is part. Na⁺, Na^+ and Na+ are one.
func (w *Words) isCharge(i int) bool {
	if !isOneOf(byteAt(w.text, i), "+-") || !endsUnit(byteAt(w.text, i+1)) || !w.touching() {
		return false
	}
	first := len(w.Tokens) - 1
	for n := 0; n < 16 && first > 0 && w.Tokens[first].Gap&Joined != 0; n++ {
		first--
	}
	start := w.plainOf(w.Tokens[first])
	return isUpper(start[0]) || string(start) == "e" && isOneOf(byteAt(w.text, int(w.Tokens[first].end)+1), "+-")
}

func (w *Words) numberAt(i int) bool {
	return isDigit(byteAt(w.text, i)) || byteAt(w.text, i) == '.' && isDigit(byteAt(w.text, i+1))
}

// currencyAt is the length of the currency sign at i, or 0.
func (w *Words) currencyAt(i int) int {
	for _, sign := range [...]string{"$", "€", "£", "¥", "₹"} {
		if end := i + len(sign); end <= len(w.text) && string(w.text[i:end]) == sign {
			return len(sign)
		}
	}
	return 0
}
