package store

// Which games count, in SQL. The rules are those of [round.Facts], and a test holds
// each condition to its rule.

const (
	// isCoached selects the games that the coach counts.
	isCoached = "result IN ('won', 'lost') AND origin != 'practice' AND NOT assisted AND cause != 'start'"
	// isAveraged selects the games whose speed enters the averages.
	isAveraged = isCoached + " AND origin != 'known' AND NOT known_board AND NOT left_in_view"
	// isFromTheFuture selects the replays that an earlier release stored with a date that has
	// yet to come. It takes the time now.
	isFromTheFuture = "origin = 'imported' AND started > ?"

	// finishedInMode selects the games that statistics count. It goes with [modeArgs].
	finishedInMode = "ended NOT NULL AND origin != 'practice' AND " + inMode
	// playedInMode is [finishedInMode] without the imported games, which have no part
	// in wins and streaks.
	playedInMode = finishedInMode + " AND origin != 'imported'"
)
