package say

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/internal/coach"
	"minesweeper/internal/i18n"
)

// Stage is what one key press shows: a sentence or two, and the cells that they point at.
type Stage struct {
	// Spans are the sentences for a screen that draws the marks below.
	Spans []Span
	// Text is the same for line mode. It names cells, and lists the groups.
	Text string

	Groups      []Group        // no two share a cell
	Clues       []engine.Point // numbers to light
	Reduced     []coach.Number // numbers to show as what they still need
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
const letters = "ABCDEGHJKLMNPQRTUVWYZIOSXF"

// script collects the stages of one explanation.
type script struct {
	p       *i18n.Printer
	stages  []Stage
	letters map[string]string // by the group's cells

	stage    Stage // being written
	mentions []mention
	listed   []Group
}

// mention is a part of a sentence that the screen and line mode give differently.
type mention struct {
	span Span
	line string
}

// firstMarker is the private-use character that stands for a stage's first
// mention, so that mentions pass through messages like any other text.
const firstMarker = '\ue000'

func newScript(p *i18n.Printer) *script { return &script{p: p, letters: map[string]string{}} }

func (s *script) mention(span Span, line string) string {
	s.mentions = append(s.mentions, mention{span, line})
	return string(firstMarker + rune(len(s.mentions)-1))
}

// either is words for the screen, and others for line mode.
func (s *script) either(screen, line string) string { return s.mention(Span{Text: screen}, line) }

// number mentions a clue, and lights it.
func (s *script) number(at engine.Point, shows engine.Cell) string {
	s.stage.Clues = []engine.Point{at}
	span := Span{Kind: ClueNumber, Text: s.p.T("hint.number", int(shows)), Cell: at}
	return s.mention(span, s.p.T("hint.clue", int(shows), at))
}

// group mentions cells by a letter, which line mode explains after the sentence.
func (s *script) group(cells []engine.Point) string {
	g := s.lettered(cells)
	s.listed = withGroup(s.listed, g)
	return s.mention(Span{Kind: GroupLetter, Text: g.Letter}, g.Letter)
}

// cell mentions one cell: by a letter, or in line mode by its row and column.
func (s *script) cell(at engine.Point) string {
	g := s.lettered([]engine.Point{at})
	return s.mention(Span{Kind: GroupLetter, Text: g.Letter}, i18n.Cell(at))
}

func (s *script) lettered(cells []engine.Point) Group {
	key := fmt.Sprint(cells)
	if s.letters[key] == "" {
		s.letters[key] = string(letters[len(s.letters)%len(letters)])
	}
	g := Group{Letter: s.letters[key], Cells: cells}
	s.stage.Groups = withGroup(s.stage.Groups, g)
	return g
}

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
	for _, r := range s.p.Sentences(sentences...) {
		m := mention{Span{Text: string(r)}, string(r)}
		if i := int(r - firstMarker); i >= 0 && i < len(s.mentions) {
			m = s.mentions[i]
		}
		screen = withSpan(screen, m.span)
		line = withSpan(line, Span{Text: m.line})
	}
	s.stage.Spans = screen
	s.stage.Text = line[0].Text
	slices.SortFunc(s.listed, func(a, b Group) int { return strings.Compare(a.Letter, b.Letter) })
	for _, g := range s.listed {
		s.stage.Text = s.p.Sentences(s.stage.Text, s.listing(g))
	}
	s.stages = append(s.stages, s.stage)
	s.stage, s.mentions, s.listed = Stage{}, nil, nil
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
