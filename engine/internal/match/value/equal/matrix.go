package equal

import (
	"slices"

	"goldspan/engine/internal/match/value/expr"
)

// grid holds the cells of a matrix, row by row. A tuple is a row that may also be read as a column.
type grid struct {
	cells   []*expr.Node
	columns int
	tuple   bool
}

func (c *comparer) sameMatrix(want, have *expr.Node) bool {
	x, y := c.gridOf(want), c.gridOf(have)
	if x == nil || y == nil {
		return false
	}
	return (x.columns == y.columns || x.tuple && y.columns == 1 || y.tuple && x.columns == 1) && c.inOrder(x.cells, y.cells)
}

func (g *grid) each(change func(i int, cell *expr.Node) *expr.Node) *grid {
	if g == nil {
		return nil
	}
	changed := &grid{slices.Clone(g.cells), g.columns, g.tuple}
	for i, cell := range g.cells {
		changed.cells[i] = change(i, cell)
	}
	return changed
}

// gridOf multiplies out the sums, multiples and products of matrices. It is nil for anything else.
func (c *comparer) gridOf(n *expr.Node) (g *grid) {
	const mostTerms = 16
	switch args := n.Args; {
	case n.Op == expr.Tuple && (n.Text == "()" || n.Text == "[]"):
		return &grid{args, len(args), true}
	case n.Op == expr.Matrix:
		g = &grid{columns: len(args[0].Args)}
		for _, row := range args {
			g.cells = append(g.cells, row.Args...)
		}
	case len(args) > mostTerms:
	case n.Op == expr.Neg, n.Op == expr.Div && args[1].IsScalar():
		return c.gridOf(args[0]).each(func(_ int, cell *expr.Node) *expr.Node {
			return expr.New(n.Op, "", append([]*expr.Node{cell}, args[1:]...)...)
		})
	case n.Op == expr.Add:
		g = c.gridOf(args[0])
		for _, arg := range args[1:] {
			other := c.gridOf(arg)
			if g == nil || other == nil || g.columns != other.columns || len(g.cells) != len(other.cells) {
				return nil
			}
			g = g.each(func(i int, cell *expr.Node) *expr.Node { return expr.New(expr.Add, "", cell, other.cells[i]) })
		}
	case n.Op == expr.Mul:
		return c.productOf(args)
	}
	return g
}

func (c *comparer) productOf(factors []*expr.Node) *grid {
	var scalars []*expr.Node
	var grids []*grid
	for _, factor := range factors {
		if factor.IsScalar() {
			scalars = append(scalars, factor)
		} else {
			grids = append(grids, c.gridOf(factor))
		}
	}
	// A longer product, or one of products, would have cells of a size that no budget has paid for.
	if len(grids) == 0 || len(grids) > 2 || slices.Contains(grids, nil) {
		return nil
	}
	g := grids[0]
	if other := grids[len(grids)-1]; len(grids) == 2 {
		if g.columns*other.columns != len(other.cells) || !c.Spend(len(g.cells)*other.columns) ||
			slices.ContainsFunc(factors, func(n *expr.Node) bool { return n.Op != expr.Matrix && !n.IsScalar() }) {
			return nil
		}
		product := &grid{columns: other.columns}
		for rest := g.cells; len(rest) > 0; rest = rest[g.columns:] {
			row := rest[:g.columns]
			for column := range other.columns {
				terms := make([]*expr.Node, len(row))
				for k, cell := range row {
					terms[k] = expr.New(expr.Mul, "", cell, other.cells[k*other.columns+column])
				}
				product.cells = append(product.cells, expr.New(expr.Add, "", terms...))
			}
		}
		g = product
	}
	return g.each(func(_ int, cell *expr.Node) *expr.Node {
		return expr.New(expr.Mul, "", append(slices.Clip(scalars), cell)...)
	})
}
