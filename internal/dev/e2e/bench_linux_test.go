package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/analysis/coach"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
	"minesweeper/internal/format"
	"minesweeper/internal/game/round"
	"minesweeper/internal/store"
)

var release = flag.String("release", "", "an earlier build of the program, to time beside this one")

// released returns the same command for the build that -release names.
func released(b *testing.B, cmd *exec.Cmd) *exec.Cmd {
	if *release == "" {
		b.Skip("skipped: no -release was given")
	}
	cmd.Path = *release
	return cmd
}

func ms(d time.Duration) float64 { return d.Seconds() * 1e3 }

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func bare(b *testing.B) *exec.Cmd {
	if _, err := os.Stat(filepath.Join(bin, "bare")); err != nil {
		if err := build("testdata/bare"); err != nil {
			b.Fatal(err)
		}
	}
	cmd := exec.Command(filepath.Join(bin, "bare"))
	cmd.Env = environment(b.TempDir())
	return cmd
}

// firstFrame reports the median time until a text shows, on a terminal that answers no query.
func firstFrame(b *testing.B, text string, command func() *exec.Cmd) {
	var times []time.Duration
	for b.Loop() {
		cmd, start := command(), time.Now()
		term := open(b, cmd, true)
		term.sees(text)
		times = append(times, time.Since(start))
		term.kill()
	}
	b.ReportMetric(ms(median(times)), "median-ms")
}

func BenchmarkFirstFrame(b *testing.B) {
	b.Run("bare", func(b *testing.B) { firstFrame(b, "Time", func() *exec.Cmd { return bare(b) }) })
	b.Run("game", func(b *testing.B) { firstFrame(b, "Expert", func() *exec.Cmd { return program(b.TempDir()) }) })
	b.Run("release", func(b *testing.B) {
		firstFrame(b, "Expert", func() *exec.Cmd { return released(b, program(b.TempDir())) })
	})
}

// BenchmarkFirstBoard times the start until Expert shows in the tiles that a terminal ends up with.
func BenchmarkFirstBoard(b *testing.B) {
	for name, c := range map[string]struct {
		acts  fixture.Terminal
		shows string
	}{"text": {fixture.Xterm, "▀▘"}, "pixels": {fixture.Gnome, "▂"}} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				term := openAs(b, program(b.TempDir(), expertFlags...), c.acts, 140, 45)
				term.sees(c.shows)
				times = append(times, time.Since(start))
				term.kill()
			}
			b.ReportMetric(ms(median(times)), "median-ms")
		})
	}
}

// walk takes the cursor round a square, so that every key changes the screen.
const walk = "ddssaaww"

// timeKey presses a key, and returns the time to the first output and the bytes written.
func (t *terminal) timeKey(key byte) (took time.Duration, size int) {
	time.Sleep(20*time.Millisecond + rand.N(10*time.Millisecond))
	before, start := t.bytesWritten(), time.Now()
	t.send(string(key))
	t.until("output", func() bool { return t.bytesWritten() > before })
	took = time.Since(start)
	time.Sleep(2 * time.Millisecond)
	return took, t.bytesWritten() - before
}

func BenchmarkKey(b *testing.B) {
	expert := func(b *testing.B) *exec.Cmd { return program(b.TempDir(), expertFlags...) }
	for name, command := range map[string]func(*testing.B) *exec.Cmd{
		"bare":     bare,
		"expert":   expert,
		"release":  func(b *testing.B) *exec.Cmd { return released(b, expert(b)) },
		"beginner": func(b *testing.B) *exec.Cmd { return program(b.TempDir(), "--seed", "7") },
	} {
		b.Run(name, func(b *testing.B) {
			term := open(b, command(b), true)
			term.until("the first frame", func() bool { return strings.TrimSpace(term.text()) != "" })
			term.timeWalk(b)
		})
	}
}

// timeWalk opens a cell, and then reports the time and the bytes that a step of the cursor takes.
func (t *terminal) timeWalk(b *testing.B) {
	t.send(" ")
	time.Sleep(500 * time.Millisecond)
	var times []time.Duration
	var sizes [len(walk)][]int
	for b.Loop() {
		step := len(times) % len(walk)
		took, size := t.timeKey(walk[step])
		times = append(times, took)
		sizes[step] = append(sizes[step], size)
	}
	b.ReportMetric(ms(median(times)), "median-ms")
	most := 0
	for _, step := range sizes[:min(len(times), len(walk))] {
		most = max(most, median(step)) // a median, as some samples also hold a tick of the clock
	}
	b.ReportMetric(float64(most), "most-bytes")
}

// eachProtocol runs a benchmark on text tiles, on pixel tiles, and on pictures in each protocol.
func eachProtocol(b *testing.B, width, height int, flags []string, run func(*terminal, *testing.B)) {
	for _, c := range []struct {
		name string
		acts fixture.Terminal
	}{{"text", fixture.Xterm}, {"pixels", fixture.Gnome}, {"kitty", fixture.Kitty}, {"sixel", fixture.Foot}, {"iterm2", fixture.WezTerm}} {
		b.Run(c.name, func(b *testing.B) {
			term := openAs(b, program(withPictures(b, "true"), flags...), c.acts, width, height)
			term.sees("Time")
			time.Sleep(500 * time.Millisecond) // for the pictures
			run(term, b)
		})
	}
}

// BenchmarkPictureKey walks over Expert in 4x2 tiles.
func BenchmarkPictureKey(b *testing.B) { eachProtocol(b, 140, 45, expertFlags, (*terminal).timeWalk) }

// BenchmarkPictureIdle leaves that game alone, with its clock running.
func BenchmarkPictureIdle(b *testing.B) { eachProtocol(b, 140, 45, expertFlags, (*terminal).idle) }

// BenchmarkLargeBoardKey walks over the largest board that still gets pictures, and over the largest of all.
func BenchmarkLargeBoardKey(b *testing.B) {
	for _, side := range [][2]string{{"40", "20"}, {"255", "255"}} {
		b.Run(side[0]+"x"+side[1], func(b *testing.B) {
			eachProtocol(b, 240, 70, []string{"--width", side[0], "--height", side[1], "--mines", "200", "--seed", "7"}, (*terminal).timeWalk)
		})
	}
}

// BenchmarkKeyWithBacklog moves the cursor in bursts, with and without stored games
// to analyse. The first key of a burst finds the analysis running. The board is not
// begun, since the analysis rests during a game.
func BenchmarkKeyWithBacklog(b *testing.B) {
	whole := simulate.Player{Flags: true, Lucky: true}.Play(engine.Expert.Size(), 1)
	for _, games := range []int{0, 3000} {
		b.Run(fmt.Sprint(games, "-games"), func(b *testing.B) {
			home, now := b.TempDir(), time.Now()
			st := store.Open(filepath.Join(home, "minesweeper"))
			b.Cleanup(func() { _ = st.Close() })
			for range games {
				slot := new(store.Slot)
				st.Save(slot, store.Game{Round: *whole, Began: now}, now)
				st.Release(slot)
			}
			if st.Flush() != nil {
				b.Fatal(st.Failure())
			}
			term := open(b, program(home, "expert"), true)
			term.sees("Time")
			var first, all []time.Duration
			for b.Loop() {
				time.Sleep(500 * time.Millisecond) // long enough for the analysis to go on
				for i := range len(walk) {
					took, _ := term.timeKey(walk[i])
					all = append(all, took)
				}
				first = append(first, all[len(all)-len(walk)])
			}
			term.kill()
			left := countUnreported(b, st)
			if games > 0 && (left == 0 || left == games) {
				b.Fatalf("%d of %d games are left, so the analysis did not run throughout", left, games)
			}
			b.ReportMetric(ms(median(all)), "median-ms")
			b.ReportMetric(ms(median(first)), "first-key-ms")
			b.ReportMetric(float64(games-left), "analysed")
		})
	}
}

func countUnreported(b *testing.B, st *store.Store) (count int) {
	for from := int64(math.MaxInt64); from > 0; {
		batch, err := st.Unreported(coach.Version, from, 1000)
		if err != nil {
			b.Fatal(err)
		}
		count += len(batch.Games)
		from = batch.Next
	}
	return count
}

// BenchmarkIdle leaves an Expert game alone, with its clock running.
func BenchmarkIdle(b *testing.B) {
	term := open(b, program(b.TempDir(), expertFlags...), false)
	term.sees("Time")
	term.idle(b)
}

func (t *terminal) idle(b *testing.B) {
	t.send(" ")
	t.sees("Time 0:02")
	proc := fmt.Sprint("/proc/", t.cmd.Process.Pid)
	used := func() (total time.Duration) {
		threads, _ := filepath.Glob(proc + "/task/*/schedstat")
		for _, path := range threads {
			ns, _ := strconv.Atoi(strings.Fields(string(fixture.Read(b, path)))[0])
			total += time.Duration(ns)
		}
		return total
	}
	before := used()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(100*(used()-before).Seconds()/b.Elapsed().Seconds(), "%cpu")
	t.reportMemory(b)
}

// BenchmarkManyGames works on 100,000 stored games.
func BenchmarkManyGames(b *testing.B) {
	home, now := b.TempDir(), time.Now()
	st := store.Open(filepath.Join(home, "minesweeper"))
	b.Cleanup(func() { _ = st.Close() })
	save := func(r round.Round) {
		slot := new(store.Slot)
		st.Save(slot, store.Game{Round: r, Began: now}, now)
		st.Release(slot)
		if st.Flush() != nil {
			b.Fatal(st.Failure())
		}
	}
	whole := expert()
	for range 1000 {
		save(*whole)
	}
	file, _ := os.Stat(filepath.Join(home, "minesweeper", "games.db"))
	for seed := range uint64(99_000) {
		r := fixture.Cleared(engine.Level(seed%2).Size(), seed)
		if seed%3 == 0 {
			r = round.Replay(r.Setup, []round.Move{r.Moves()[0], {Kind: round.Reveal, At: r.Layout.Mines()[0]}})
		}
		if days := int(seed / 30); seed%30 < 2 && days < 1000 { // two dailies a day, for years
			r.Origin, r.Day = round.Known, time.Now().AddDate(0, 0, -days).Format(time.DateOnly)
		}
		now = now.Add(time.Minute)
		save(*r)
	}
	save(*round.Replay(whole.Setup, whole.Moves()[:200]))

	b.Run("first-frame", func(b *testing.B) { firstFrame(b, "Paused", func() *exec.Cmd { return program(home) }) })
	for _, screen := range []struct{ name, entry, shows string }{
		{"progress", "Progress", "Best times"},
		{"history", "History", "Result"},
		{"learn", "Learn", "recommended"},
		{"calendar", "Daily board", "Won this month"},
	} {
		b.Run(screen.name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				term := open(b, program(home), true)
				term.sees("Paused")
				term.send("n")
				term.sees("best") // the best times, which come with the rest of the menu
				x, y := term.find(screen.entry)
				start := time.Now()
				term.click(0, x, y)
				term.sees(screen.shows)
				times = append(times, time.Since(start))
				term.kill()
			}
			b.ReportMetric(ms(median(times)), "median-ms")
		})
	}
	b.Run("save-move", func(b *testing.B) {
		defer b.ReportMetric(float64(file.Size())/1000, "bytes/game")
		var r *round.Round
		var slot *store.Slot
		for i := 0; b.Loop(); i = (i + 1) % len(whole.Moves()) {
			if i == 0 {
				r, slot = round.New(whole.Setup), new(store.Slot)
			}
			r.Apply(whole.Moves()[i])
			st.Save(slot, store.Game{Round: *r, Began: now}, now)
			if st.Flush() != nil {
				b.Fatal(st.Failure())
			}
		}
	})
}

func cpuTime(b *testing.B, cmd *exec.Cmd) time.Duration {
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// BenchmarkGenerate compares CPU time a board with Simon Tatham's Mines.
func BenchmarkGenerate(b *testing.B) {
	peer, err := exec.LookPath("sgt-mines")
	if err != nil {
		b.Skip("skipped: sgt-mines, from Debian's sgt-puzzles, is not on the PATH")
	}
	for _, c := range []struct {
		size  engine.Size
		count int
	}{
		{engine.Beginner.Size(), 10000},
		{engine.Intermediate.Size(), 3000},
		{engine.Expert.Size(), 1000},
		{engine.Size{Width: 30, Height: 16, Mines: 170}, 200},
		{engine.Size{Width: 100, Height: 100, Mines: 2000}, 50},
	} {
		width, height, mines := c.size.Width, c.size.Height, c.size.Mines
		ourArgs := strings.Fields(fmt.Sprintf("generate --no-guess --seed 1 --width %d --height %d --mines %d --count %d", width, height, mines, c.count))
		theirArgs := strings.Fields(fmt.Sprintf("--generate %d %dx%dn%d#1", c.count, width, height, mines))
		b.Run(fmt.Sprintf("%dx%d/%d", width, height, mines), func(b *testing.B) {
			var ours, theirs time.Duration
			for b.Loop() {
				ours += cpuTime(b, program(b.TempDir(), ourArgs...))
				theirs += cpuTime(b, exec.Command(peer, theirArgs...))
			}
			b.ReportMetric(ms(ours)/float64(b.N*c.count), "ms/board")
			b.ReportMetric(ms(theirs)/float64(b.N*c.count), "sgt-ms/board")
			b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-faster")
		})
	}
}

// BenchmarkLargeReplay opens a whole 255x255 game, judged to its end, and seeks in it.
func BenchmarkLargeReplay(b *testing.B) {
	home, r := b.TempDir(), fixture.Cleared(engine.Size{Width: 255, Height: 255, Mines: 13000}, 1)
	if err := os.WriteFile(filepath.Join(home, "large.evf"), format.EVF(r, time.Now(), ""), 0o600); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		term := open(b, program(home, "replay", "large.evf"), false)
		term.sees("Worth another look")
		term.send("o" + strings.Repeat("\t", 200) + "\x1b[F")
		term.sees("chance of surviving")
		term.reportMemory(b)
	}
}

func (t *terminal) reportMemory(b *testing.B) {
	_, peak, _ := strings.Cut(string(fixture.Read(b, fmt.Sprint("/proc/", t.cmd.Process.Pid, "/status"))), "VmHWM:")
	kb, _ := strconv.ParseFloat(strings.Fields(peak)[0], 64)
	b.ReportMetric(kb/1024, "resident-MB")
}
