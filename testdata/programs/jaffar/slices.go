// A breadth-first search that makes plenty of garbage.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type state struct{ level, row, column, moves int }

func main() {
	in := bufio.NewReader(os.Stdin)
	var h, m, n int
	fmt.Fscan(in, &h, &m, &n)
	rows := make([][]byte, h*m)
	var queue []state
	for i := range rows {
		var row string
		fmt.Fscan(in, &row)
		rows[i] = []byte(row)
		if at := strings.IndexByte(row, '1'); at >= 0 {
			queue = append(queue, state{0, i, at, 0})
		}
	}
	for ; ; queue = queue[1:] {
		s := queue[0]
		if s.level == h || s.row < 0 || s.row == m || s.column < 0 || s.column == n {
			continue
		}
		switch cell := &rows[s.level*m+s.row][s.column]; *cell {
		case '2':
			fmt.Println(s.moves * 5)
			return
		case '.', '1':
			*cell = 'o'
			for _, d := range [][3]int{{1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}} {
				queue = append(queue, state{s.level + d[0], s.row + d[1], s.column + d[2], s.moves + 1})
			}
		}
	}
}
