package say

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/text/i18n"
)

// Stage is what one key press shows: a sentence or two, and the cells that they point at.
type Stage struct {
	// Spans are the sentences for a screen that draws the marks below.
	Spans []Span
	// Text is the same for line mode. It names cells, and first says what a new letter stands for.
	Text string

	// Heading names the part of an answer that the stage belongs to, if it has parts.
	Heading string
	// Slip says what was wrong with the player's last move in a lesson, for a
	// line of its own above the spans. Text begins with such a line.
	Slip string

	Groups      []Group        // no two share a cell
	Clues       []engine.Point // numbers to light
	Reduced     []coach.Number // numbers to show as what they still need
	Hit         []engine.Point // mines to show as opened
	Mines, Safe []engine.Point // known or just shown; they may be in a group too

	// AssumedMines and AssumedSafe are what a case supposes. Mines and Safe
	// then hold only in that case.
	AssumedMines, AssumedSafe []engine.Point
}

// Group is cells that a sentence calls by a letter. The same cells keep their
// letter from stage to stage.
type Group struct {
	Letter string
	Cells  []engine.Point
}

// SpanKind says how a span is drawn.
type SpanKind uint8

// The kinds of span.
const (
	Words       SpanKind = iota
	GroupLetter          // shaded as the group with that letter is
	ClueNumber           // lit as the number at Span.Cell is
)

// Span is a piece of a sentence. A line should break only in Words.
type Span struct {
	Kind SpanKind
	Text string
	Cell engine.Point
}

// letters ends with those that look like a digit, or mark something else on a board.
const letters = "ABCDEGHJKLMNPQRTUVWYZIOSF"

// TriedLetter stands for the cell of the player's wrong move.
const TriedLetter = "X"

// script collects the stages of one explanation.
type script struct {
	p       *i18n.Printer
	stages  []Stage
	letters map[string]string            // by the group's cells
	numbers map[engine.Point]engine.Cell // that the explanation reads
	defined map[string]bool              // the letters that line mode has explained
	heading string
	tried   []engine.Point // the cell that has [TriedLetter], if any
	// shownSteps are those that proved the wrong move wrong.
	shownSteps []coach.Step

	stage    Stage // being written
	mentions []mention
	listed   []Group
	opening  string // to come before the stage's sentences
	remark   string // to follow them
}

// mention is a part of a sentence that the screen and line mode give differently.
type mention struct {
	lead string // words before the span
	span Span
	line string
}

// firstMarker is the private-use character that stands for a stage's first
// mention, so that mentions pass through messages like any other text.
const firstMarker = '\ue000'

func newScript(p *i18n.Printer) *script {
	return &script{p: p, letters: map[string]string{}, numbers: map[engine.Point]engine.Cell{}, defined: map[string]bool{}}
}

func (s *script) mention(span Span, line string) string {
	s.mentions = append(s.mentions, mention{span: span, line: line})
	return string(firstMarker + rune(len(s.mentions)-1))
}

// marked returns the mention that a character stands for, or nil.
func (s *script) marked(r rune) *mention {
	if i := int(r - firstMarker); i >= 0 && i < len(s.mentions) {
		return &s.mentions[i]
	}
	return nil
}

// capitalize makes text the start of a sentence, even if a mention comes first.
func (s *script) capitalize(text string) string {
	first, _ := utf8.DecodeRuneInString(text)
	if m := s.marked(first); m != nil {
		m.lead, m.line = upperFirst(m.lead), upperFirst(m.line)
		m.span.Text = upperFirst(m.span.Text)
	}
	return upperFirst(text)
}

func upperFirst(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// either is words for the screen, and others for line mode.
func (s *script) either(screen, line string) string { return s.mention(Span{Text: screen}, line) }

// group mentions cells by a letter, which line mode explains before its first use.
func (s *script) group(cells []engine.Point) string {
	if len(cells) == 1 {
		return s.cell(cells[0])
	}
	// The cell of a wrong move keeps its own letter, so that it stays in sight.
	if rest := slices.DeleteFunc(slices.Clone(cells), s.isTried); len(rest) < len(cells) {
		return s.group(rest) + "+" + s.cell(s.tried[0])
	}
	g := s.lettered(cells)
	if !s.defined[g.Letter] {
		s.defined[g.Letter] = true
		s.listed = append(s.listed, g)
	}
	return s.mention(Span{Kind: GroupLetter, Text: g.Letter}, g.Letter)
}

// cell mentions one cell: by a letter, or in line mode by its row and column.
func (s *script) cell(at engine.Point) string {
	g := s.lettered([]engine.Point{at})
	return s.mention(Span{Kind: GroupLetter, Text: g.Letter}, i18n.Cell(at))
}

func (s *script) lettered(cells []engine.Point) Group {
	key := fmt.Sprint(cells)
	g := Group{Letter: s.letters[key], Cells: cells}
	switch {
	case slices.Equal(cells, s.tried):
		g.Letter = TriedLetter
	case g.Letter == "":
		g.Letter = string(letters[len(s.letters)%len(letters)])
		s.letters[key] = g.Letter
		delete(s.defined, g.Letter) // it may have stood for other cells
	}
	s.stage.Groups = withGroup(s.stage.Groups, g)
	return g
}

func (s *script) isTried(p engine.Point) bool { return slices.Contains(s.tried, p) }

func withGroup(groups []Group, g Group) []Group {
	if slices.ContainsFunc(groups, func(other Group) bool { return other.Letter == g.Letter }) {
		return groups
	}
	return append(groups, g)
}

// reserve starts the letters again, unless n more are left.
func (s *script) reserve(n int) {
	if len(s.letters)+n > len(letters) {
		clear(s.letters)
	}
}

// say ends the stage with its sentences.
func (s *script) say(sentences ...string) {
	var screen, line []Span
	for _, r := range s.p.Sentences(s.opening, s.p.Sentences(sentences...), s.remark) {
		m := mention{span: Span{Text: string(r)}, line: string(r)}
		if marked := s.marked(r); marked != nil {
			m = *marked
		}
		if m.lead != "" {
			screen = withSpan(screen, Span{Text: m.lead})
		}
		screen = withSpan(screen, m.span)
		line = withSpan(line, Span{Text: m.line})
	}
	s.stage.Spans = screen
	s.stage.Heading = s.heading
	var text []string
	for _, g := range s.listed {
		text = append(text, s.listing(g))
	}
	s.stage.Text = s.p.Sentences(append(text, strings.TrimSpace(line[0].Text))...)
	if n := len(s.stages); n > 0 && s.stages[n-1].Heading != s.heading {
		s.stage.Text = s.p.T("answer.part", s.heading, s.stage.Text)
	}
	s.stages = append(s.stages, s.stage)
	s.stage, s.mentions, s.listed = Stage{}, nil, nil
	s.opening, s.remark = "", ""
}

// addToText ends the last stage with sentences that only line mode needs.
func (s *script) addToText(sentences ...string) {
	last := &s.stages[len(s.stages)-1]
	last.Text = s.p.Sentences(last.Text, s.p.Sentences(sentences...))
}

// listing names every cell of a group, however many there are.
func (s *script) listing(g Group) string {
	var cells []string
	for _, p := range g.Cells {
		cells = append(cells, i18n.Cell(p))
	}
	return s.p.T("why.group", g.Letter, strings.Join(cells, " "))
}

// withSpan appends a span, and joins words to words.
func withSpan(spans []Span, span Span) []Span {
	last := len(spans) - 1
	if last < 0 || spans[last].Kind != Words {
		return append(spans, span)
	}
	spans[last].Text = closeGap(spans[last].Text, span.Text)
	if span.Kind != Words {
		return append(spans, span)
	}
	spans[last].Text += span.Text
	return spans
}

// closeGap drops the space that a message leaves before a letter or a cell,
// where Chinese words come there instead.
func closeGap(text, next string) string {
	trimmed := strings.TrimSuffix(text, " ")
	before, _ := utf8.DecodeLastRuneInString(trimmed)
	after, _ := utf8.DecodeRuneInString(next)
	if unicode.Is(unicode.Han, before) && unicode.Is(unicode.Han, after) {
		return trimmed
	}
	return text
}
