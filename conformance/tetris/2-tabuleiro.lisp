;;; Boards: making, filling and reading them, TAB-1 to TAB-8.

;;; cria-tabuleiro

(case new-board-is-empty :clause tab-1
  :says "A new board has no filled cell."
  (expect (rows (cria-tabuleiro)) nil))

(case new-boards-are-separate :clause tab-1
  :says "Two new boards share no cell."
  (setf a (cria-tabuleiro))
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 5 5)
  (expect (rows a) nil))

;;; copia-tabuleiro

(case copy-has-same-cells :clause tab-2
  :says "A copy has the cells of the original, which keeps them."
  (setf b (board ".#......#."
                 ".........."
                 "##..#....."
                 "#.######.#"))
  (expect (rows (copia-tabuleiro b))
          (".#......#."
           ".........."
           "##..#....."
           "#.######.#"))
  (expect (rows b)
          (".#......#."
           ".........."
           "##..#....."
           "#.######.#")))

(case copy-reaches-corners :clause tab-2
  :says "A copy includes rows 0 and 17 and columns 0 and 9."
  (setf b (board    "#........#"
                 16 ".........."
                    "#........#"))
  (expect (rows (copia-tabuleiro b))
          (   "#........#"
           16 ".........."
              "#........#")))

(case filling-copy-spares-original :clause tab-2
  :says "Filling cells of a copy leaves the original alone."
  (setf b (board "#........."))
  (setf copy (copia-tabuleiro b))
  (tabuleiro-preenche! copy 0 1)
  (tabuleiro-preenche! copy 17 9)
  (expect (rows b) ("#.........")))

(case filling-original-spares-copy :clause tab-2
  :says "Filling cells of the original leaves its copy alone."
  (setf b (board "#........."))
  (setf copy (copia-tabuleiro b))
  (tabuleiro-preenche! b 0 1)
  (tabuleiro-preenche! b 17 9)
  (expect (rows copy) ("#.........")))

(case copy-has-its-own-heights :clause tab-2
  :says "A copy has the column heights of the original, and keeps them."
  (defun heights (b)
    (mapcar (lambda (x) (tabuleiro-altura-coluna b x)) '(0 1 2 3 4 5 6 7 8 9)))
  (setf b (board ".#......#."
                 ".........."
                 "##..#....."
                 "#.######.#"))
  (setf before (heights b))
  (setf copy (copia-tabuleiro b))
  (tabuleiro-preenche! b 9 2)
  (expect (equal (heights copy) before) t))

;;; tabuleiro-preenchido-p

(case empty-cells :clause tab-3
  :says "No cell of a new board is filled."
  (setf b (cria-tabuleiro))
  (expect (tabuleiro-preenchido-p b 0 0) nil)
  (expect (tabuleiro-preenchido-p b 8 4) nil)
  (expect (tabuleiro-preenchido-p b 17 9) nil))

(case row-comes-before-column :clause tab-3
  :says "A cell is named by its row and then its column."
  (setf b (board ".......#.."
                 ".........."
                 ".........."))
  (expect (tabuleiro-preenchido-p b 2 7) t)
  (expect (tabuleiro-preenchido-p b 7 2) nil))

(case filled-corners :clause tab-3
  :says "The four corners can be read."
  (setf b (board    "#........#"
                 16 ".........."
                    "#........#"))
  (expect (tabuleiro-preenchido-p b 0 0) t)
  (expect (tabuleiro-preenchido-p b 0 9) t)
  (expect (tabuleiro-preenchido-p b 17 0) t)
  (expect (tabuleiro-preenchido-p b 17 9) t))

(case hole-is-not-filled :clause tab-3
  :says "An empty cell is not filled, even with filled cells all around it."
  (setf b (board "...###...."
                 "...#.#...."
                 "...###...."))
  (expect (tabuleiro-preenchido-p b 1 4) nil)
  (expect (tabuleiro-preenchido-p b 2 4) t))

;;; tabuleiro-altura-coluna

(case height-of-empty-column :clause tab-4
  :says "An empty column has height 0, whatever its neighbours hold."
  (setf b (board 3 ".####.###."))
  (expect (tabuleiro-altura-coluna b 0) 0)
  (expect (tabuleiro-altura-coluna b 5) 0)
  (expect (tabuleiro-altura-coluna b 9) 0))

(case height-of-bottom-cell :clause tab-4
  :says "A column with a cell in row 0 alone has height 1."
  (setf b (board "#........#"))
  (expect (tabuleiro-altura-coluna b 0) 1)
  (expect (tabuleiro-altura-coluna b 9) 1))

(case height-of-each-column :clause tab-4
  :says "Each column has its own height."
  (setf b (board "..#......."
                 "..#......#"
                 ".##......#"
                 "###......#"))
  (expect (tabuleiro-altura-coluna b 0) 1)
  (expect (tabuleiro-altura-coluna b 1) 2)
  (expect (tabuleiro-altura-coluna b 2) 4)
  (expect (tabuleiro-altura-coluna b 9) 3))

(case height-counts-holes :clause tab-4
  :says "The height is set by the highest cell, whatever is under it."
  (setf b (board   "...##....."
                 5 ".........."
                   "...#......"))
  (expect (tabuleiro-altura-coluna b 3) 7)
  (expect (tabuleiro-altura-coluna b 4) 7))

(case height-at-the-top :clause tab-4
  :says "A cell in row 17 gives height 18, and one in row 16 gives 17."
  (setf b (board    "#........."
                    ".........#"
                 16 ".........."))
  (expect (tabuleiro-altura-coluna b 0) 18)
  (expect (tabuleiro-altura-coluna b 9) 17))

(case height-after-filling-below :clause tab-4
  :says "Filling a cell under the highest one does not change the height."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 8 2)
  (tabuleiro-preenche! b 3 2)
  (expect (tabuleiro-altura-coluna b 2) 9))

;;; tabuleiro-linha-completa-p

(case empty-row-is-not-full :clause tab-5
  :says "An empty row is not full."
  (setf b (cria-tabuleiro))
  (expect (tabuleiro-linha-completa-p b 0) nil)
  (expect (tabuleiro-linha-completa-p b 17) nil))

(case full-bottom-row :clause tab-5
  :says "A row with ten filled cells is full."
  (setf b (board "##########"))
  (expect (tabuleiro-linha-completa-p b 0) t)
  (expect (tabuleiro-linha-completa-p b 1) nil))

(case full-top-row :clause tab-5
  :says "Row 17 can be full, with nothing under it."
  (setf b (board    "##########"
                 17 ".........."))
  (expect (tabuleiro-linha-completa-p b 17) t)
  (expect (tabuleiro-linha-completa-p b 16) nil)
  (expect (tabuleiro-linha-completa-p b 0) nil))

(case one-gap-is-not-full :clause tab-5
  :says "A row with a gap is not full, be it at a wall or in the middle."
  (setf b (board "##########"
                 ".#########"
                 "####.#####"
                 "#########."))
  (expect (tabuleiro-linha-completa-p b 0) nil)
  (expect (tabuleiro-linha-completa-p b 1) nil)
  (expect (tabuleiro-linha-completa-p b 2) nil)
  (expect (tabuleiro-linha-completa-p b 3) t))

(case refilled-cell-counts-once :clause tab-5
  :says "Filling one cell ten times does not make a row full."
  (setf b (cria-tabuleiro))
  (dotimes (n 10) (tabuleiro-preenche! b 0 4))
  (expect (tabuleiro-linha-completa-p b 0) nil))

;;; tabuleiro-preenche!

(case fill-one-cell :clause tab-6
  :says "Filling a cell changes that cell alone, and nothing falls."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 2 7)
  (expect (rows b)
          (".......#.."
           ".........."
           "..........")))

(case fill-corners :clause tab-6
  :says "The four corners can be filled."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 0 0)
  (tabuleiro-preenche! b 0 9)
  (tabuleiro-preenche! b 17 0)
  (tabuleiro-preenche! b 17 9)
  (expect (rows b)
          (   "#........#"
           16 ".........."
              "#........#")))

(case fill-twice :clause tab-6
  :says "A cell that is filled twice stays filled."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 0 3)
  (tabuleiro-preenche! b 0 3)
  (expect (rows b) ("...#......")))

(case fill-completes-row :clause tab-6
  :says "Filling the last cell of a row does not remove the row."
  (setf b (board "#########."))
  (tabuleiro-preenche! b 0 9)
  (expect (rows b) ("##########")))

(case fill-above-the-top :clause tab-6
  :says "A row above 17 changes nothing and is no error."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 18 0)
  (tabuleiro-preenche! b 40 5)
  (expect (rows b) nil))

(case fill-past-right-wall :clause tab-6
  :says "A column past 9 changes nothing and is no error."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 0 10)
  (tabuleiro-preenche! b 17 10)
  (tabuleiro-preenche! b 4 17)
  (tabuleiro-preenche! b 4 40)
  (expect (rows b) nil))

(case fill-negative-row :clause tab-6
  :says "A negative row changes nothing and is no error."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b -1 0)
  (tabuleiro-preenche! b -18 9)
  (expect (rows b) nil))

(case fill-negative-column :clause tab-6
  :says "A negative column changes nothing and is no error."
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 0 -1)
  (tabuleiro-preenche! b 5 -1)
  (tabuleiro-preenche! b -1 -1)
  (expect (rows b) nil))

;;; tabuleiro-remove-linha!

(case remove-bottom-row :clause tab-7
  :says "When row 0 goes, every other row moves down one."
  (setf b (board "..#......#"
                 "##........"
                 "##########"))
  (tabuleiro-remove-linha! b 0)
  (expect (rows b)
          ("..#......#"
           "##........")))

(case remove-middle-row :clause tab-7
  :says "Rows under the removed one stay, and cells above it do not fall into holes."
  (setf b (board "...#......"
                 "##########"
                 ".........."
                 "#........."))
  (tabuleiro-remove-linha! b 2)
  (expect (rows b)
          ("...#......"
           ".........."
           "#.........")))

(case remove-row-with-gaps :clause tab-7
  :says "A row is removed even when it is not full."
  (setf b (board "#........."
                 ".##...##.."
                 ".........#"))
  (tabuleiro-remove-linha! b 1)
  (expect (rows b)
          ("#........."
           ".........#")))

(case remove-empty-row :clause tab-7
  :says "Removing an empty row moves down the rows above it."
  (setf b (board "....#....."
                 ".........."
                 "#........."))
  (tabuleiro-remove-linha! b 1)
  (expect (rows b)
          ("....#....."
           "#.........")))

(case top-row-empties :clause tab-7
  :says "After a removal, row 17 is empty."
  (setf b (board    "#........#"
                 17 ".........."))
  (tabuleiro-remove-linha! b 3)
  (expect (rows b)
          (   "#........#"
           16 "..........")))

(case remove-row-16 :clause tab-7
  :says "When row 16 goes, row 17 takes its place and is left empty."
  (setf b (board    "#........."
                    ".#........"
                 16 ".........."))
  (tabuleiro-remove-linha! b 16)
  (expect (rows b)
          (   "#........."
           16 "..........")))

(case remove-top-row :clause tab-7
  :says "Row 17 itself can be removed."
  (setf b (board    "#........#"
                    ".#........"
                 16 ".........."))
  (tabuleiro-remove-linha! b 17)
  (expect (rows b)
          (   ".#........"
           16 "..........")))

(case remove-above-the-stack :clause tab-7
  :says "Removing a row above the stack changes nothing."
  (setf b (board 3 "###....###"))
  (tabuleiro-remove-linha! b 3)
  (tabuleiro-remove-linha! b 16)
  (expect (rows b) (3 "###....###")))

(case remove-above-converted-stack :clause tab-7
  :says "Removing a row above the stack changes nothing on a board made from an array."
  (setf b (array->tabuleiro (grid 15 "#########.")))
  (tabuleiro-remove-linha! b 16)
  (expect (rows b) (15 "#########.")))

(case rows-are-separate-after-removal :clause tab-7
  :says "After a removal, filling a cell still fills that cell alone."
  (setf b (cria-tabuleiro))
  (tabuleiro-remove-linha! b 0)
  (tabuleiro-remove-linha! b 0)
  (tabuleiro-preenche! b 16 2)
  (expect (rows b)
          (   "..#......."
           16 "..........")))

(case heights-follow-removal :clause tab-7
  :says "After a removal, the column heights are those of the cells that are left."
  (defun heights (b)
    (mapcar (lambda (x) (tabuleiro-altura-coluna b x)) '(0 1 2 3 4 5 6 7 8 9)))
  (setf b (board "...#......"
                 "##########"
                 ".........."
                 "#........."))
  (setf wanted (board "...#......"
                      ".........."
                      "#........."))
  (tabuleiro-remove-linha! b 2)
  (expect (equal (heights b) (heights wanted)) t))

;;; tabuleiro-topo-preenchido-p

(case top-of-empty-board :clause tab-8
  :says "The top of an empty board is not filled."
  (setf b (cria-tabuleiro))
  (expect (tabuleiro-topo-preenchido-p b) nil))

(case row-16-is-not-the-top :clause tab-8
  :says "The top is not filled while row 17 is empty, however full the rest is."
  (setf b (board 17 "##########"))
  (expect (tabuleiro-topo-preenchido-p b) nil))

(case top-filled-at-left-wall :clause tab-8
  :says "A cell in row 17, column 0, fills the top."
  (setf b (board    "#........."
                 17 ".........."))
  (expect (tabuleiro-topo-preenchido-p b) t))

(case top-filled-at-right-wall :clause tab-8
  :says "A cell in row 17, column 9, fills the top."
  (setf b (board    ".........#"
                 17 ".........."))
  (expect (tabuleiro-topo-preenchido-p b) t))

(case top-filled-in-the-middle :clause tab-8
  :says "A column that reaches row 17 fills the top."
  (setf b (board 18 "....#....."))
  (expect (tabuleiro-topo-preenchido-p b) t))
