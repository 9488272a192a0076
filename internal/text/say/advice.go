package say

import (
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/analysis/topic"
	"minesweeper/internal/text/i18n"
)

// What the coach says of many games.

// Recommendation is the coach's one sentence on some games, or says why it has none.
func Recommendation(p *i18n.Printer, games account.Games) string {
	switch missing := account.GamesForAdvice - games.Counted(); {
	case games.Counted() < account.GamesForMean:
		return p.T("coach.too_few", missing)
	case missing > 0: // the figures beside this sentence already show where the time goes
		return p.T("coach.too_few_for_advice", missing)
	}
	switch part := games.Costliest(); part {
	case "":
		return p.T("coach.none")
	case account.Reading:
		return p.T("coach.pattern", TopicTitle(p, games.SlowestTopics()[0]))
	default:
		return p.T("coach." + string(games.Mean().Reasons(part)[0]))
	}
}

// MostMisread names the topic on which most games were thrown away. It is empty
// unless that happened a few times.
func MostMisread(p *i18n.Printer, games account.Games) string {
	if games.OftenMisread() == "" {
		return ""
	}
	worst, count := games.MostMisread()
	if worst == topic.OneNumber {
		return p.T("coach.miscounted", count)
	}
	return p.T("coach.misread", count, p.T("needed."+string(worst)))
}

// Coached says where the time of a whole game goes, and gives the coach's advice.
func Coached(p *i18n.Printer, games account.Games) []string {
	recent, _ := games.Split()
	if mean := recent.Mean(); mean != nil {
		return []string{p.Sentences(Account(p, mean), chordsOfPace(p, mean)), Recommendation(p, recent)}
	}
	return []string{Recommendation(p, recent)}
}

func chordsOfPace(p *i18n.Printer, mean account.Spent) string {
	saved := mean.On(account.MissedChords).Time
	if saved < minShown {
		return ""
	}
	return p.T("chords.of_pace", Seconds(p, saved))
}
