package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// copyRows is a [Rebuild] that saves only the table topics.
func copyRows(folder Folder) Rebuild {
	return func(into *Memory, _ func(int, int)) (Rescue, error) {
		salvaged, _, err := Salvage(context.Background(), folder.Database())
		if err != nil {
			return Rescue{}, err
		}
		defer salvaged.SQL.Close()
		topics := must(Column[string](salvaged.SQL, "SELECT topic FROM topics"))
		for _, topic := range topics {
			must(into.SQL.Exec("INSERT INTO topics VALUES (?, 1)", topic))
		}
		return Rescue{FromFile: len(topics)}, nil
	}
}

// dieAtStep writes a row that stays in the log, and then is killed at a step of a rescue.
func dieAtStep(folder Folder, step int) {
	countStep := func() {
		step--
		if step < 0 {
			fmt.Print("dying")
			_ = must(os.FindProcess(os.Getpid())).Kill()
			select {}
		}
	}
	rename = func(from, to string) error {
		countStep()
		defer countStep()
		return os.Rename(from, to)
	}
	f := Open(folder, func(into *Memory, progress func(int, int)) (Rescue, error) {
		countStep()
		return copyRows(folder)(into, progress)
	})
	_ = f.Change(func(tx *Tx) error { // the test looks at the result
		_, err := tx.Exec("INSERT INTO topics VALUES ('in the log', 1)")
		return err
	})
	_ = f.Read(func(*sql.DB) error { return ErrDamaged })
}

func TestAKillAtAnyStepOfARescueLosesNothing(t *testing.T) {
	if dir := os.Getenv("KILL_DIR"); dir != "" {
		dieAtStep(Folder(dir), must(strconv.Atoi(os.Getenv("KILL_STEP"))))
		return
	}
	for step, wasKilled := 0, true; wasKilled; step++ {
		folder := Folder(t.TempDir())
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "KILL_DIR="+string(folder), fmt.Sprint("KILL_STEP=", step))
		out, _ := cmd.CombinedOutput()
		wasKilled = string(out) == "dying"
		if !wasKilled && step < 9 {
			t.Fatalf("step %d was not reached: %s", step, out)
		}

		f := Open(folder, copyRows(folder))
		var topics []string
		err := f.Read(func(db *sql.DB) (err error) {
			topics, err = Column[string](db, "SELECT topic FROM topics")
			return err
		})
		notice := f.TakeNotice()
		if err := errors.Join(err, f.Close()); err != nil || !slices.Equal(topics, []string{"in the log"}) {
			t.Errorf("step %d: got %q, %v", step, topics, err)
		}
		if step == 0 { // nothing had changed yet
			continue
		}
		kept := must(filepath.Glob(folder.join("games-damaged-*.db")))
		if len(kept) != 1 || !strings.Contains(fmt.Sprint(notice), filepath.Base(kept[0])) || exists(folder.rescueReport()) {
			t.Fatalf("step %d: kept %v, and told %v", step, kept, notice)
		}
		old, _, err := Salvage(t.Context(), kept[0])
		if err != nil || len(must(Column[string](old.SQL, "SELECT topic FROM topics"))) != 1 || old.Close() != nil {
			t.Errorf("step %d: the old file was parted from its log: %v", step, err)
		}
	}
}

func TestARescueKeepsALinkToTheDatabase(t *testing.T) {
	folder, target := Folder(t.TempDir()), filepath.Join(t.TempDir(), "linked.db")
	if err := errors.Join(os.WriteFile(target, []byte("damaged"), 0o600), os.Symlink(target, folder.Database())); err != nil {
		t.Skip("skipped: links cannot be made here:", err)
	}
	if _, err := os.Readlink(folder.Database()); err != nil { // Wine says that it made one, but makes none
		t.Skip("skipped: links cannot be read here:", err)
	}
	f := Open(folder, func(*Memory, func(int, int)) (Rescue, error) { return Rescue{}, nil })
	err := errors.Join(f.Read(func(db *sql.DB) error { return Check(t.Context(), db) }), f.Close())
	if link, _ := os.Readlink(folder.Database()); err != nil || link != target || !HasSignature(target) || f.TakeNotice() == nil {
		t.Errorf("got %v, and the link leads to %q", err, link)
	}
}

func TestACheckpointWaitsForTheDiskOnMacOSToo(t *testing.T) {
	f := Open(Folder(t.TempDir()), nil)
	var isOn bool
	err := f.Change(func(tx *Tx) error { return QueryRow(tx, "PRAGMA checkpoint_fullfsync").Scan(&isOn) })
	if err := errors.Join(err, f.Close()); err != nil || !isOn {
		t.Errorf("got %v, %v", isOn, err)
	}
}

func TestALongRescueShowsHowFarItHasCome(t *testing.T) {
	folder := Folder(t.TempDir())
	if err := os.WriteFile(folder.Database(), []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		f := Open(folder, func(_ *Memory, progress func(int, int)) (Rescue, error) {
			progress(100, 200)
			time.Sleep(rescueInterval * 3 / 2)
			return Rescue{}, nil
		})
		f.Enqueue(Write{Do: func(*sql.DB) error { return nil }})
		if !f.AwaitRescue(t.Context()) || !strings.Contains(fmt.Sprint(f.Failure()), "100 of 200") {
			t.Errorf("during the rescue, got %v", f.Failure())
		}
		if !f.AwaitRescue(t.Context()) || f.Failure() != nil {
			t.Errorf("after the rescue, got %v", f.Failure())
		}
		if err := f.Close(); err != nil || f.AwaitRescue(t.Context()) {
			t.Errorf("after closing, got %v", err)
		}
	})
}

func TestSideFilesBecomeWritableIfTheDatabaseDoesWhileItIsOpened(t *testing.T) {
	f := &File{folder: Folder(t.TempDir())}
	path := f.folder.Database()
	err := errors.Join(os.WriteFile(path, nil, 0o400), os.WriteFile(path+"-shm", nil, 0o400))
	f.info = must(os.Stat(path))
	if err := errors.Join(err, os.Chmod(path, 0o600), f.checkWritable()); err != nil || isReadOnly(path+"-shm") {
		t.Errorf("the side file is still read-only: %v", err)
	}
}
