package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheProgramsNoticesCoverWhatIsLinked(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("skipped: there is no Go to list the packages with, as under Wine")
	}
	for _, goos := range []string{"linux", "windows"} {
		packages, err := listPackages("../../..", goos, "amd64")
		if err != nil {
			t.Fatal(err)
		}
		text, err := notices(packages)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{
			"Go's standard library and runtime: LICENSE\n",
			"Copyright (c) 2016 Bigelow & Holmes",
			": LICENSE-SQLITE\n",
			": LICENSE-MMAP-GO\n",
		} {
			if n := strings.Count(text, want); n != 1 {
				t.Errorf("%s: %q appears %d times, want once", goos, want, n)
			}
		}
		// Cobra uses mousetrap only on Windows.
		if got := strings.Contains(text, "mousetrap v"); got != (goos == "windows") {
			t.Errorf("%s: mousetrap is listed: %v", goos, got)
		}
		if strings.Contains(text, "pgregory.net/rapid") {
			t.Errorf("%s: a module that only tests use is listed", goos)
		}
	}
}

// packageIn returns the package "used" of a module with the given files, each of which holds its own name.
func packageIn(t *testing.T, names ...string) []linkedPackage {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("text of " + name)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return []linkedPackage{{Dir: filepath.Join(dir, "used"), Module: &module{Path: "example.com/m", Dir: dir}}}
}

func TestANestedNoticeIsShippedOnlyWithItsPackage(t *testing.T) {
	text, err := notices(packageIn(t, "LICENSE", "used/COPYING", "unused/COPYING"))
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(text, "text of LICENSE") || !strings.Contains(text, "text of used/COPYING") || strings.Contains(text, "unused") {
		t.Errorf("got:\n%s", text)
	}
}

func TestAModuleWithoutANoticeIsAnError(t *testing.T) {
	_, err := notices(packageIn(t, "README", "used/license.go"))
	if err == nil || !strings.Contains(err.Error(), "example.com/m has no licence notice") {
		t.Errorf("got %v", err)
	}
}
