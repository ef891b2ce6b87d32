package batch

import "goldspan/engine/internal/format/table"

// crew decides answers on several goroutines. The job still reads the rows and counts the verdicts in
// their order, so the results are those of one goroutine.
type crew struct {
	// blocks is a ring: next is being filled, and those after it were handed out, the oldest first.
	blocks []*block
	next   int
}

// block is a run of answers, with copies of their cells and a grader to itself.
type block struct {
	tasks  []task
	text   []byte
	grader grader
	// decided is nil unless the block was handed out, and is closed when it is ready.
	decided chan struct{}
}

// Spread lets the job grade a large table on about so many goroutines.
func (j *Job) Spread(goroutines int) {
	j.crew = crew{}
	for i := 0; goroutines > 1 && i < goroutines+2; i++ {
		j.crew.blocks = append(j.crew.blocks, &block{grader: newGrader(j.options)})
	}
}

func (c *crew) suits(s *source) bool {
	const leastBytes = 64 << 10
	return len(c.blocks) > 0 && len(s.Data) >= leastBytes
}

func (c *crew) add(j *Job, t *task) {
	const mostTasks, mostBytes = 1024, 128 << 10
	b := c.blocks[c.next]
	b.tasks = append(b.tasks, *t)
	t = &b.tasks[len(b.tasks)-1]
	if b.keep(&t.answer); t.item == nil {
		b.keep(&t.key.gold)
		b.keep(&t.key.question)
		b.keep(&t.key.choices)
	}
	if len(b.tasks) == mostTasks || len(b.text) >= mostBytes {
		c.turn(j)
	}
}

// keep copies a cell, which is otherwise valid only until the next row is read.
func (b *block) keep(cell *table.Cell) {
	start := len(b.text)
	b.text = append(b.text, cell.Bytes...)
	cell.Bytes = b.text[start:len(b.text):len(b.text)]
}

// turn hands out the block that was being filled, and counts the oldest so that it can be filled again.
func (c *crew) turn(j *Job) {
	if b := c.blocks[c.next]; len(b.tasks) > 0 {
		b.decided = make(chan struct{})
		go b.decide()
	}
	c.next = (c.next + 1) % len(c.blocks)
	if b := c.blocks[c.next]; b.decided != nil {
		<-b.decided
		for i := range b.tasks {
			j.record(&b.tasks[i])
		}
		j.grader.golds.listInText = j.grader.golds.listInText || b.grader.golds.listInText
		b.tasks, b.text, b.decided = b.tasks[:0], b.text[:0], nil
	}
}

func (b *block) decide() {
	for i := range b.tasks {
		b.grader.decide(&b.tasks[i])
	}
	close(b.decided)
}

// finish counts every answer that has been read.
func (c *crew) finish(j *Job) {
	for range c.blocks {
		c.turn(j)
	}
}
