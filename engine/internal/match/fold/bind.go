package fold

// bind decides how the newest token hangs together with the one before it.
func (w *Words) bind() {
	n := len(w.Tokens) - 1
	prev, t := w.Tokens[n-1], &w.Tokens[n]
	if t.Gap&Prefixed != 0 && (t.Kind != Word || t.Gap&^(Prefixed|Space|Dash) != 0) {
		t.Gap &^= Prefixed
	}
	switch {
	case t.Gap == 0:
		if w.joined(prev, *t) {
			t.Gap |= Joined
		}
	case t.Gap&Dash != 0:
		t.Gap |= w.acrossDash(prev, *t)
	case (t.Gap == Colon || t.Gap == Comma) && prev.Kind == Number && t.Kind == Number:
		if w.isPair(prev, *t) && (t.Gap == Colon || !isOneOf(byteAt(w.text, int(prev.start)-1), "([{")) {
			t.Gap |= Joined
		}
	}
}

// joined reports whether two tokens with nothing between them are one unit.
func (w *Words) joined(prev, t Token) bool {
	a, b := w.text[prev.start], w.text[t.start]
	switch {
	case prev.Kind == Glyph || t.Kind == Glyph || b == '\'':
		return false
	case prev.Kind != Symbol && t.Kind != Symbol:
		return true
	case prev.Kind == Symbol && t.Kind == Symbol:
		return a == b && isOneOf(a, "+=&|") || b == '=' && isOneOf(a, "!<>+*/") || a == ')' && b == '^'
	case prev.Kind == Symbol:
		return prev.Gap&Joined != 0 && (a == '^' || a == '/') || a == '-' && prev.end-prev.start == 1 && t.end-t.start == 1
	}
	next := byteAt(w.text, int(t.end))
	short, operand := prev.end-prev.start <= 2, isWordByte(next) || next == '('
	switch b {
	case '^': // After a longer word it is a footnote.
		return (short || prev.Kind == Number) && !isSpace(next)
	case '/':
		return prev.Kind == Number && w.isFraction(prev, int(t.end))
	case '+', '#':
		return prev.Kind == Word && (next == '+' || !operand)
	case '*':
		return prev.Kind == Word && short && !operand && next != '*'
	}
	return false
}

// isFraction tells 3/4 from the date 3/4/1990 and the season 1995/96.
func (w *Words) isFraction(top Token, bottom int) bool {
	digits := digitsAt(w.text, bottom)
	return digits > 0 && top.end-top.start != 4 && byteAt(w.text, int(top.start)-1) != '/' && byteAt(w.text, bottom+digits) != '/'
}

// isPair tells the time 10:30 and the decimal 3,5 from the list 1,2,3.
func (w *Words) isPair(prev, t Token) bool {
	separator := w.text[prev.end]
	continues := func(at, digit int) bool { return byteAt(w.text, at) == separator && isDigit(byteAt(w.text, digit)) }
	return separator == ':' || (t.end-t.start <= 2 || w.Rules.grouping == "") && w.text[t.start] != '-' &&
		!continues(int(prev.start)-1, int(prev.start)-2) && !continues(int(t.end), int(t.end)+1)
}

func (w *Words) acrossDash(prev, t Token) Gap {
	if t.Gap == Dash && t.start == prev.end+1 && prev.Kind == Word {
		switch before := w.plainOf(prev); {
		case t.Kind == Word && w.Rules.prefixes.has(before):
			return Prefixed
		case w.Rules.tens.has(before) && w.Rules.units.has(w.plainOf(t)):
			return Joined
		case t.Kind == Number && isUpper(before[0]): // a name such as B-52
			return 0
		}
	}
	if w.isOperand(prev, ")]}") && w.isOperand(t, "([{") {
		return Minus
	}
	return 0
}

func (w *Words) isOperand(t Token, brackets string) bool {
	return t.Kind == Number || t.Kind == Word && t.end-t.start == 1 || t.Kind == Symbol && isOneOf(w.text[t.start], brackets)
}
