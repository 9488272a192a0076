// Notices prints the licence notices of everything that is linked into the program
// in the current folder, when it is built for one system. "make dist" ships them.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents)`)

// The Go fonts' notice has no telling name, and is not in a package's folder.
const (
	fontPackages = "golang.org/x/image/font/gofont/"
	fontNotice   = "font/gofont/ttfs/README"
)

// module is a Go module, or Go itself.
type module struct {
	Path, Version, Dir string
	Main               bool
}

// linkedPackage is a package as "go list" prints it.
type linkedPackage struct {
	ImportPath, Dir, Root string
	Module                *module // nil in the standard library
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: notices GOOS GOARCH")
	}
	packages, err := listPackages(".", os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	text, err := notices(packages)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.WriteString(text); err != nil {
		log.Fatal(err)
	}
}

// listPackages returns the packages that are linked into the program in dir.
func listPackages(dir, goos, goarch string) ([]linkedPackage, error) {
	cmd := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,Root,Module", ".")
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var packages []linkedPackage
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p linkedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// notices returns the text of the packages' notices, each once and under a heading.
func notices(packages []linkedPackage) (string, error) {
	var sections []string
	for _, p := range packages {
		m := module{Path: "Go's standard library and runtime", Dir: p.Root}
		if p.Module != nil {
			m = *p.Module
		}
		if m.Main {
			continue
		}
		files, err := noticeFiles(m, p)
		if err != nil {
			return "", err
		}
		for _, file := range files {
			text, err := os.ReadFile(filepath.Join(m.Dir, file))
			if err != nil {
				return "", err
			}
			name, rule := strings.TrimSpace(m.Path+" "+m.Version), strings.Repeat("=", 80)
			sections = append(sections, fmt.Sprintf("\n%s\n%s: %s\n%s\n\n%s\n", rule, name, file, rule, bytes.TrimSpace(text)))
		}
	}
	slices.Sort(sections)
	return "Minesweeper includes the following software, under these licences.\n" + strings.Join(slices.Compact(sections), ""), nil
}

// noticeFiles returns the notices in a package's folder and in those above it, as
// paths within its module. A notice elsewhere in the module is for code that is not linked.
func noticeFiles(m module, p linkedPackage) ([]string, error) {
	dir, err := filepath.Rel(m.Dir, p.Dir)
	if err != nil {
		return nil, err
	}
	var files []string
	for dir = filepath.ToSlash(dir); ; dir = path.Dir(dir) {
		entries, err := os.ReadDir(filepath.Join(m.Dir, dir))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && noticeName.MatchString(name) && path.Ext(name) != ".go" {
				files = append(files, path.Join(dir, name))
			}
		}
		if dir == "." {
			break
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence notice for %s", m.Path, p.ImportPath)
	}
	if strings.HasPrefix(p.ImportPath, fontPackages) {
		files = append(files, fontNotice)
	}
	return files, nil
}
