//go:build linux || darwin

package store

import "golang.org/x/sys/unix"

// freeSpace returns how many more bytes can be written to a folder.
func freeSpace(dir string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return disk.Bavail * uint64(disk.Bsize), err
}
