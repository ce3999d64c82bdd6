;;; The two new board functions: ESP-3 and ESP-4.

(case bomb-alone :clause esp-3 :says "A bomb with nothing near it empties its own cell, for 5 points."
  (setf b (board "....#...##"))
  (expect (tabuleiro-remove-bomba! b 0 4) 5)
  (expect (rows b) ("........##")))

(case bomb-in-a-full-square :clause esp-3 :says "Nine cells are worth 1280, and no other is emptied."
  (setf b (board 5 "##########"))
  (expect (tabuleiro-remove-bomba! b 2 4) 1280)
  (expect (rows b) ("##########" 3 "###...####" "##########")))

(case bomb-in-the-bottom-corner :clause esp-3 :says "The square stops at the floor and the left wall."
  (setf b (board 3 "##########"))
  (expect (tabuleiro-remove-bomba! b 0 0) 40)
  (expect (rows b) ("##########" "..########" "..########")))

(case bomb-in-the-top-corner :clause esp-3 :says "The square stops at row 17 and the right wall."
  (setf b (board 18 "##########"))
  (expect (tabuleiro-remove-bomba! b 17 9) 40)
  (expect (rows b) ("########.." "########.." 16 "##########")))

(case bomb-counts-filled-cells :clause esp-3 :says "Only cells that were filled count, corners included."
  (setf b (board "#.#......."
                 ".#........"
                 "#..#......"))
  (expect (tabuleiro-remove-bomba! b 1 1) 40)
  (expect (rows b) ("...#......")))

(case nothing-falls-after-a-bomb :clause esp-3 :says "What is above the square stays where it was."
  (setf b (board 5 "#........."))
  (expect (tabuleiro-remove-bomba! b 2 0) 20)
  (expect (rows b) ("#........." 3 ".........." "#.........")))

(case bomb-lowers-a-column :clause esp-3 :says "A column that loses its top has a new height."
  (setf b (board 3 "#........."))
  (expect (tabuleiro-remove-bomba! b 2 0) 10)
  (expect (tabuleiro-altura-coluna b 0) 1))

(case bottom-row-is-doubled :clause esp-4 :says "Row 0 appears twice, and the old board stays as it was."
  (setf b (board "#........."
                 ".##......."))
  (expect (rows (tabuleiro-linha-inferior-duplicada b)) ("#........." ".##......." ".##......."))
  (expect (rows b) ("#........." ".##.......")))

(case empty-bottom-row-is-not-doubled :clause esp-4 :says "With row 0 empty, the board itself is returned."
  (setf b (board "#........."
                 ".........."))
  (expect (eq (tabuleiro-linha-inferior-duplicada b) b) t)
  (expect (rows b) ("#........." "..........")))

(case doubling-reaches-row-17 :clause esp-4 :says "Row 16 moves up to row 17."
  (expect (rows (tabuleiro-linha-inferior-duplicada (board 17 ".........#"))) (18 ".........#")))

(case doubled-rows-share-nothing :clause esp-4
  :says "Filling a cell of the new board changes neither its twin row nor the old board."
  (setf b (board "#........."))
  (setf raised (tabuleiro-linha-inferior-duplicada b))
  (tabuleiro-preenche! raised 0 5)
  (tabuleiro-preenche! raised 1 7)
  (expect (rows raised) ("#......#.." "#....#...."))
  (expect (rows b) ("#.........")))
