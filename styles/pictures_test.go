package styles

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"minesweeper/engine"
)

var update = flag.Bool("update", false, "write the golden sheet anew")

func withPictures(o Options) *Styles {
	o.Profile = colorprofile.TrueColor
	o.Graphics = Graphics{CellWidth: 10, CellHeight: 20}
	return New(o)
}

func pictureOf(s *Styles, t Tile, lines int) image.Image {
	size, _ := s.PictureSize(lines)
	return s.Picture(t, size).Image
}

// sampleTiles has every kind of tile that a board can show, each once.
func sampleTiles() []Tile {
	const covered, flagged = engine.Covered, engine.Flagged
	tiles := []Tile{{Cell: covered}, {Cell: covered, Cursor: true}, {Cell: covered, Hover: true}, {Cell: covered, Note: Pressed}}
	for n := range engine.Cell(9) {
		tiles = append(tiles, Tile{Cell: n})
	}
	return append(tiles, []Tile{
		{Cell: 3, Cursor: true}, {Cell: flagged}, {Cell: engine.Questioned}, {Cell: engine.Mine}, {Cell: engine.Exploded},
		{Cell: engine.WrongFlag}, {Cell: flagged, Note: Glow}, {Cell: covered, Note: Start}, {Cell: covered, Note: Safe},
		{Cell: covered, Note: Mine}, {Cell: covered, Note: Mine, Assumed: true}, {Cell: 2, Note: Clue}, {Cell: 1, Note: Clue, Reduced: true},
		{Cell: covered, Letter: 'A'}, {Cell: covered, Letter: 'B', Note: Safe}, {Cell: flagged, Letter: 'C'}, {Cell: covered, Letter: 'D', Note: Mine},
		{Cell: covered, Note: Risky, Percent: 8}, {Cell: covered, Note: Risky, Percent: 67}, {Cell: covered, Note: Remote, Percent: 20},
		{Cell: 4, Shade: Muted}, {Cell: 4, Tint: Orange, Shade: Deep}, {Cell: 4, Tint: Teal, Letter: 'A'}, {Cell: covered, Tint: Teal, Shade: Deep},
	}...)
}

// sheet draws the sample tiles in every theme, in two sizes.
func sheet() image.Image {
	const large, small = 40, 20
	themes := []Options{{}, {Theme: "light"}, {Theme: "classic"}, {Theme: "colorblind"}, {Theme: "colorblind", Light: true}}
	sheet := image.NewNRGBA(image.Rect(0, 0, len(sampleTiles())*large, len(themes)*(large+small)))
	for row, o := range themes {
		s, top := withPictures(o), row*(large+small)
		draw.Draw(sheet, image.Rect(0, top, sheet.Rect.Dx(), top+large+small), image.NewUniform(s.gallery.palette.backdrop), image.Point{}, draw.Src)
		for i, tile := range sampleTiles() {
			draw.Draw(sheet, image.Rect(i*large, top, (i+1)*large, top+large), pictureOf(s, tile, 2), image.Point{}, draw.Over)
			draw.Draw(sheet, image.Rect(i*small, top+large, (i+1)*small, top+large+small), pictureOf(s, tile, 1), image.Point{}, draw.Over)
		}
	}
	return sheet
}

// difference returns how far apart two colours are in any channel, from 0 to 255.
func difference(a, b color.Color) int {
	x, y := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	apart := func(p, q uint8) int { return int(max(p, q) - min(p, q)) }
	return max(apart(x.R, y.R), apart(x.G, y.G), apart(x.B, y.B), apart(x.A, y.A))
}

// differingPixels allows for the rounding that differs between processors.
func differingPixels(a, b image.Image) (count int) {
	const rounding = 8
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if difference(a.At(x, y), b.At(x, y)) > rounding {
				count++
			}
		}
	}
	return count
}

func TestPicturesMatchTheGoldenSheet(t *testing.T) {
	path, got := filepath.Join("testdata", "tiles.png"), sheet()
	if *update {
		var data bytes.Buffer
		if png.Encode(&data, got) != nil || os.WriteFile(path, data.Bytes(), 0o644) != nil {
			t.Fatal("the sheet was not written")
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil || got.Bounds() != want.Bounds() || differingPixels(got, want) > 0 {
		t.Errorf("the tiles differ from %s (%v); accept them with -update", path, err)
	}
}

func TestEveryKindOfTileHasAPictureOfItsOwn(t *testing.T) {
	tiles := sampleTiles()
	for _, o := range looks(colorprofile.TrueColor) {
		s := withPictures(o)
		if o.IsPlain() {
			continue
		}
		for i, a := range tiles {
			for _, b := range tiles[:i] {
				isPressedClassic := o.Theme == "classic" && b.Note == Pressed && a == (Tile{}) // it sinks to an open tile
				if differingPixels(pictureOf(s, a, 1), pictureOf(s, b, 1)) < 5 && !isPressedClassic {
					t.Errorf("%+v: %+v looks like %+v", o, a, b)
				}
			}
		}
	}
}

func TestADigitIsLargeAndCentredAndTheCursorHidesNoneOfIt(t *testing.T) {
	s := withPictures(Options{})
	empty := pictureOf(s, Tile{}, 2)
	for n := engine.Cell(1); n <= 8; n++ {
		digit, ringed := pictureOf(s, Tile{Cell: n}, 2), pictureOf(s, Tile{Cell: n, Cursor: true}, 2)
		var ink image.Rectangle
		for y := range 40 {
			for x := range 40 {
				if difference(digit.At(x, y), empty.At(x, y)) < 40 {
					continue
				}
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
				if digit.At(x, y) != ringed.At(x, y) {
					t.Fatalf("the cursor hides a part of %d", n)
				}
			}
		}
		margins := ink.Min.Sub(image.Pt(40, 40).Sub(ink.Max))
		if ink.Dy() < 20 || max(margins.X, -margins.X, margins.Y, -margins.Y) > 1 {
			t.Errorf("%d lies at %v", n, ink)
		}
	}
}

func TestASixelPictureLosesNothingToItsLastBand(t *testing.T) {
	for _, theme := range []string{"default", "classic"} {
		for cellHeight := 16; cellHeight < 24; cellHeight++ {
			s := New(Options{Theme: theme, Profile: colorprofile.TrueColor, Graphics: Graphics{CellWidth: 10, CellHeight: cellHeight, IsSixel: true}})
			tile := pictureOf(s, Tile{Cell: engine.Covered, Cursor: true}, 2)
			height := tile.Bounds().Dy()
			for y := height - height%sixelBand; y < height; y++ {
				if difference(tile.At(tile.Bounds().Dx()/2, y), s.gallery.palette.backdrop) > 0 {
					t.Errorf("%s: row %d of %d is drawn", theme, y, height)
				}
			}
		}
	}
}

func TestAPictureThatSixelCutsTooSmallIsNotUsed(t *testing.T) {
	for cellHeight, want := range map[int]bool{16: false, 17: false, 18: true, 20: true} {
		graphics := Graphics{CellWidth: 8, CellHeight: cellHeight, IsSixel: true, MinHeight: 16}
		if _, got := New(Options{Profile: colorprofile.TrueColor, Graphics: graphics}).PictureSize(1); got != want {
			t.Errorf("a line of %d pixels has a picture: %v, want %v", cellHeight, got, want)
		}
	}
}

func TestTheCacheOfPicturesIsBoundedAndKeepsItsKeys(t *testing.T) {
	s := withPictures(Options{})
	size, _ := s.PictureSize(6)
	first := s.Picture(Tile{Cell: 1}, size)
	for percent := range uint8(99) {
		for _, cursor := range []bool{false, true} {
			s.Picture(Tile{Cell: engine.Covered, Note: Risky, Percent: percent + 1, Cursor: cursor}, size)
		}
	}
	again, other := s.Picture(Tile{Cell: 1}, size), withPictures(Options{Theme: "light"}).Picture(Tile{Cell: 1}, size)
	if again.Image == first.Image || again.Key != first.Key || other.Key == first.Key {
		t.Errorf("%d pictures are kept, and the keys are %s, %s and %s", len(s.gallery.cache), first.Key, again.Key, other.Key)
	}
}
