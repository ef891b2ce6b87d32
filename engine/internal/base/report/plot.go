package report

// Point is a share from 0 to 1 with the ends of its interval.
type Point struct{ Value, Low, High float64 }

// Line is a share at x = 1, 2, 3 and so on.
type Line struct {
	Label  string
	Points []Point
}

// Plot draws one or two lines of equal length with their intervals. Put a [Table] of the same figures beside it.
type Plot struct {
	// Title is the text for those who cannot see the picture.
	Title string
	// Axis names x.
	Axis  string
	Lines []Line
}

const (
	plotLeft, plotRight = 56.0, 540.0
	plotTop, plotBottom = 14.0, 234.0
	// plotSteps bounds the points drawn on a line, and plotTicks the labels on the x axis.
	plotSteps, plotTicks = 200, 10
)

func (plot Plot) write(p *page) {
	n := len(plot.Lines[0].Points)
	p.printf("<svg class=plot viewBox=\"0 0 620 280\" role=img aria-label=\"%s\">\n", plot.Title)
	for percent := 0; percent <= 100; percent += 25 {
		y := plotY(float64(percent) / 100)
		p.printf("<path class=rule d=\"M%.0f %.1fH%.0f\"/><text x=46 y=%.1f text-anchor=end>%d%%</text>\n", plotLeft, y, plotRight, y+4, percent)
	}
	for _, i := range spread(n, plotTicks) {
		p.printf("<text x=%.1f y=254 text-anchor=middle>%d</text>", plotX(i, n), i+1)
	}
	p.printf("<text x=298 y=274 text-anchor=middle>%s</text>\n", plot.Axis)
	for i, line := range plot.Lines {
		line.write(p, i)
	}
	p.WriteString("</svg>\n")
}

func (line Line) write(p *page, order int) {
	n := len(line.Points)
	drawn := spread(n, plotSteps)
	p.printf("<g class=line%d><polygon points=\"", order)
	for _, i := range drawn {
		p.printf("%.1f,%.1f ", plotX(i, n), plotY(line.Points[i].High))
	}
	for j := range drawn {
		i := drawn[len(drawn)-1-j]
		p.printf("%.1f,%.1f ", plotX(i, n), plotY(line.Points[i].Low))
	}
	p.WriteString(`"/><polyline points="`)
	for _, i := range drawn {
		p.printf("%.1f,%.1f ", plotX(i, n), plotY(line.Points[i].Value))
	}
	// The first label sits above its line's end and the second below, so that they never collide.
	y := plotY(line.Points[n-1].Value) - 3 + 15*float64(order)
	p.printf("\"/><text x=%.0f y=%.1f>%s</text></g>\n", plotRight+8, y, line.Label)
}

// spread picks about most evenly spaced indexes below n, always with the first and the last.
func spread(n, most int) []int {
	var picked []int
	step := (n + most - 1) / most
	for i := 0; i < n-1-step/2; i += step {
		picked = append(picked, i)
	}
	return append(picked, n-1)
}

func plotX(i, n int) float64 {
	return plotLeft + (plotRight-plotLeft)*float64(i)/float64(max(n-1, 1))
}

func plotY(share float64) float64 { return plotBottom - (plotBottom-plotTop)*share }
