package engine

import "goldspan/engine/internal/course/lab"

// JudgeOptions choose what to compare. An empty name stands for the lab's first.
type JudgeOptions struct {
	// Replay names one of the lab's replays. File, if not nil, holds one in its place.
	Replay string `json:"replay"`
	File   *File  `json:"-"`
	Sample string `json:"sample"`
}

// JudgeResult compares a judge's replayed verdicts with a sample's labels. It fails unless all agree.
type JudgeResult struct {
	Outcome
	lab.Judgement
	// Replays and Samples are all that the lab offers.
	Replays []string     `json:"replays"`
	Samples []lab.Sample `json:"samples"`
	// Entries is the replay as a file that [JudgeOptions] accepts.
	Entries []byte `json:"-"`
}

// Judge replays a judge on a sample of a pack's lab. A nil pack is the built-in lab.
func Judge(pack *Pack, o JudgeOptions) (JudgeResult, error) {
	pack, l, err := labOf(pack, "judge")
	if err != nil {
		return JudgeResult{}, err
	}
	sample, err := l.Sample(o.Sample)
	if err != nil {
		return JudgeResult{}, err
	}
	var replay lab.Replay
	if o.File != nil {
		replay, err = l.ReadReplay(o.File.Name, o.File.Data, sample)
	} else {
		replay, err = l.Replay(o.Replay)
	}
	if err != nil {
		return JudgeResult{}, err
	}
	j := lab.Judge(replay, sample, func(item, answer string) string {
		return string(pack.Contract(item).Verdict([]byte(answer)))
	})
	return JudgeResult{outcome(j.Agreed == j.Total), j, l.ReplayNames(), l.Samples, l.WriteReplay(replay, sample)}, nil
}
