package i18n

import (
	"testing"
	"time"
)

func TestAgo(t *testing.T) {
	now := time.Date(2027, 1, 2, 0, 30, 0, 0, time.UTC)
	for days, want := range map[int][2]string{
		-1:  {"Jan 3", "1月3日"},
		0:   {"today", "今天"},
		1:   {"yesterday", "昨天"},
		6:   {"6 days ago", "6 天前"},
		7:   {"Dec 26", "12月26日"},
		400: {"Nov 2025", "2025年11月"},
	} {
		then := now.AddDate(0, 0, -days).Add(23 * time.Hour)
		if got := [2]string{English.Printer().Ago(then, now), Simplified.Printer().Ago(then, now)}; got != want {
			t.Errorf("%d days ago is %q", days, got)
		}
	}
}
