package fold

// emphasis tracks the runs of one Markdown mark, * or _.
type emphasis struct {
	// open counts the marks that wait for their closer.
	open int
	// closer is the offset of a run that can close, found by the last look ahead.
	closer int
}

// dropMarkdown removes code marks and paired emphasis marks. A mark without a partner means
// something else, as in A*, 2*3, *args and max_heap, and stays.
func (p *plain) dropMarkdown() {
	var star, underscore emphasis
	text, kept, inCode := p.text, 0, false
	before := byte(' ')
	for i := 0; i < len(text); {
		c, run, drop := text[i], 1, 0
		switch c {
		case '`':
			run = runAt(text, i)
			if run == 1 && !inCode && isLetter(before) && isLetter(byteAt(text, i+1)) {
				text[i] = '\''
			} else {
				drop, inCode = run, !inCode
			}
		case '*':
			if run = runAt(text, i); !inCode {
				drop = star.marks(text, i, run, before)
			}
		case '_':
			run = runAt(text, i)
			drop = underscore.marks(text, i, run, before)
		case '\\':
			if isOneOf(byteAt(text, i+1), "*_#+") {
				run, drop = 2, 1
			}
		}
		before = text[i+run-1]
		for i, run = i+drop, run-drop; run > 0; i, run, kept = i+1, run-1, kept+1 {
			text[kept], p.origin[kept] = text[i], p.origin[i]
		}
	}
	p.text, p.origin = text[:kept], p.origin[:kept]
}

// marks returns how many of the run at text[i] are emphasis marks.
func (e *emphasis) marks(text []byte, i, run int, before byte) int {
	mark, after := text[i], byteAt(text, i+run)
	inside := isWordByte(before) && isWordByte(after)
	if inside && (mark == '_' || isDigit(before) && isDigit(after)) {
		return 0
	}
	if e.open > 0 && canClose(before) && (!inside || run == e.open) {
		n := min(run, e.open)
		e.open -= n
		return n
	}
	opens := isSpace(before) || isOneOf(before, `([{"':,=$-*_>`) || before >= 0x80 && mark == '*' && (run > 1 || after >= 0xe0) ||
		run == 2 && isLetter(before) && isLetter(after) && i > 1 && isLetter(text[i-2]) && isLetter(byteAt(text, i+3))
	if opens && run <= 3 && !isSpace(after) && !isOneOf(after, ")],;") && e.closesLater(text, i+run, mark) {
		e.open += run
		return run
	}
	return 0
}

func canClose(before byte) bool { return !isSpace(before) && before != '(' && before != '[' }

// closesLater looks ahead once for each closer, so that many openers stay linear.
func (e *emphasis) closesLater(text []byte, from int, mark byte) bool {
	for e.closer = max(e.closer, from+1); e.closer < len(text); e.closer++ {
		i := e.closer
		if text[i] != mark || text[i-1] == mark || !canClose(text[i-1]) {
			continue
		}
		if mark == '*' || !isWordByte(byteAt(text, i+runAt(text, i))) {
			return true
		}
	}
	return false
}
