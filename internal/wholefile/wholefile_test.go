package wholefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"minesweeper/internal/dev/fixture"
)

// writerVariable makes the test binary a slow writer of the path that it holds.
const writerVariable = "WHOLEFILE_TEST_WRITE"

func TestMain(m *testing.M) {
	path := os.Getenv(writerVariable)
	if path == "" {
		os.Exit(m.Run())
	}
	if err := Build(path, true, writeSlowly); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// writeSlowly writes a file and a journal, says so, and waits for its input to end.
func writeSlowly(temporary string) error {
	for _, path := range []string{temporary, temporary + "-journal"} {
		if err := os.WriteFile(path, []byte("slow"), 0o600); err != nil {
			return err
		}
	}
	fmt.Println("under way")
	_, err := io.ReadAll(os.Stdin)
	return err
}

// startWriter returns a process in the middle of a write, which goes on when input is closed.
func startWriter(t *testing.T, path string) (writer *exec.Cmd, input io.Closer) {
	t.Helper()
	writer = exec.CommandContext(t.Context(), os.Args[0])
	writer.Env = append(os.Environ(), writerVariable+"="+path)
	writer.Stderr = os.Stderr
	input, err := writer.StdinPipe()
	must(t, err)
	output, err := writer.StdoutPipe()
	must(t, err)
	must(t, writer.Start())
	_, err = bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return writer, input
}

func killWhileWriting(t *testing.T, path string) {
	t.Helper()
	writer, _ := startWriter(t, path)
	must(t, writer.Process.Kill())
	_ = writer.Wait() // it reports the kill
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got := string(fixture.Read(t, path)); got != want {
		t.Errorf("%s holds %q, want %q", path, got, want)
	}
}

func wantNames(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestWhatAKilledWriteLeftIsRemovedAfterADay(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, "old")
	must(t, os.WriteFile(old, []byte("old"), 0o600))
	killWhileWriting(t, old)
	entries, err := os.ReadDir(folder)
	must(t, err)
	twoDaysAgo := time.Now().Add(-2 * leftoverAge)
	for _, entry := range entries {
		must(t, os.Chtimes(filepath.Join(folder, entry.Name()), twoDaysAgo, twoDaysAgo))
	}
	must(t, Create(filepath.Join(folder, "other"), nil))
	wantNames(t, folder, "old", "other")
	wantContent(t, old, "old")
}

func TestAWriteUnderWayInAnotherProcessIsNotHarmed(t *testing.T) {
	folder := t.TempDir()
	writer, input := startWriter(t, filepath.Join(folder, "slow"))
	must(t, Create(filepath.Join(folder, "quick"), nil))
	must(t, input.Close())
	must(t, writer.Wait())
	wantNames(t, folder, "quick", "slow")
	wantContent(t, filepath.Join(folder, "slow"), "slow")
}

func TestAnIrregularFileIsNoStream(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o600:                             false,
		fs.ModeIrregular:                  false,
		fs.ModeSymlink:                    false,
		fs.ModeNamedPipe:                  true,
		fs.ModeSocket:                     true,
		fs.ModeDevice | fs.ModeCharDevice: true,
	} {
		if got := IsStream(mode); got != want {
			t.Errorf("%v: got %v", mode, got)
		}
	}
}

func TestManyWritersShareAFolder(t *testing.T) {
	folder := t.TempDir()
	names := []string{"a", "b", "c", "d"}
	var writers errgroup.Group
	for _, name := range names {
		writers.Go(func() error {
			path := filepath.Join(folder, name)
			for range 300 {
				os.Remove(path)
				if err := Create(path, []byte(name)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	must(t, writers.Wait())
	must(t, Check(filepath.Join(folder, "e"), false))
	wantNames(t, folder, names...)
}

func TestAFileThatAppearsDuringAWriteIsKept(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "file")
	err := Build(path, false, func(string) error { return Create(path, []byte("first")) })
	if err == nil {
		t.Error("the second write was not refused")
	}
	wantNames(t, folder, "file")
	wantContent(t, path, "first")
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	failure := errors.New("failure")
	err := Build(filepath.Join(folder, "file"), false, func(string) error { return failure })
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	wantNames(t, folder)
}

func TestCheckForetellsARefusalAndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	must(t, Create(filepath.Join(folder, "old"), []byte("old")))
	for _, c := range []struct {
		name    string
		replace bool
		allowed bool
	}{
		{name: "new", allowed: true},
		{name: "old", replace: true, allowed: true},
		{name: "old"},
		{name: ".", replace: true},
		{name: "missing/new", replace: true},
		{name: strings.Repeat("n", 250), allowed: true},
		{name: strings.Repeat("n", 300)},
	} {
		if err := Check(filepath.Join(folder, c.name), c.replace); (err == nil) != c.allowed {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	wantNames(t, folder, "old")
	wantContent(t, filepath.Join(folder, "old"), "old")
}
