;;; Boards: comparing them, and converting them to and from arrays, TAB-9 to TAB-11.

;;; tabuleiros-iguais-p

(case empty-boards-are-equal :clause tab-9
  :says "Two empty boards are equal."
  (setf a (cria-tabuleiro))
  (setf b (cria-tabuleiro))
  (expect (tabuleiros-iguais-p a b) t)
  (expect (tabuleiros-iguais-p b a) t))

(case fill-order-does-not-matter :clause tab-9
  :says "Boards with the same cells are equal, in whatever order they were filled."
  (setf a (board "..#......."
                 "#.#......."))
  (setf b (cria-tabuleiro))
  (tabuleiro-preenche! b 1 2)
  (tabuleiro-preenche! b 0 2)
  (tabuleiro-preenche! b 0 0)
  (tabuleiro-preenche! b 1 2)
  (expect (tabuleiros-iguais-p a b) t))

(case boards-differ-in-first-cell :clause tab-9
  :says "Boards that differ only in row 0, column 0, are not equal."
  (setf a (board "#........."))
  (setf b (cria-tabuleiro))
  (expect (tabuleiros-iguais-p a b) nil)
  (expect (tabuleiros-iguais-p b a) nil))

(case boards-differ-in-last-cell :clause tab-9
  :says "Boards that differ only in row 17, column 9, are not equal."
  (setf a (board    ".........#"
                 17 ".........."))
  (setf b (cria-tabuleiro))
  (expect (tabuleiros-iguais-p a b) nil)
  (expect (tabuleiros-iguais-p b a) nil))

(case boards-differ-in-a-hole :clause tab-9
  :says "Boards with the same heights and as many cells can still differ."
  (setf a (board "...##....."
                 "...#......"))
  (setf b (board "...##....."
                 "....#....."))
  (expect (tabuleiros-iguais-p a b) nil)
  (expect (tabuleiros-iguais-p b a) nil))

;;; tabuleiro->array

(case array-is-18-by-10 :clause tab-10
  :says "The array has 18 rows and 10 columns, with NIL in each empty cell."
  (setf a (tabuleiro->array (cria-tabuleiro)))
  (expect (array-dimensions a) (18 10))
  (expect (grid-rows a) nil))

(case array-has-same-cells :clause tab-10
  :says "The array has T in each filled cell, and its row 0 is the bottom one."
  (setf b (board ".#......#."
                 ".........."
                 "##..#....."
                 "#.######.#"))
  (expect (grid-rows (tabuleiro->array b))
          (".#......#."
           ".........."
           "##..#....."
           "#.######.#")))

(case array-reaches-corners :clause tab-10
  :says "The array includes rows 0 and 17 and columns 0 and 9."
  (setf b (board    "#........#"
                 16 ".........."
                    "#........#"))
  (expect (grid-rows (tabuleiro->array b))
          (   "#........#"
           16 ".........."
              "#........#")))

(case changing-array-spares-board :clause tab-10
  :says "Changing the array leaves the board that it came from alone."
  (setf b (board "#........."))
  (setf a (tabuleiro->array b))
  (setf (aref a 0 0) nil)
  (setf (aref a 4 4) t)
  (expect (rows b) ("#.........")))

(case filling-board-spares-array :clause tab-10
  :says "Filling the board leaves an array made earlier alone."
  (setf b (board "#........."))
  (setf a (tabuleiro->array b))
  (tabuleiro-preenche! b 4 4)
  (expect (grid-rows a) ("#.........")))

(case each-array-is-new :clause tab-10
  :says "Every call returns a new array."
  (setf a (tabuleiro->array (board "#.........")))
  (tabuleiro->array (board ".........#"))
  (expect (grid-rows a) ("#.........")))

;;; array->tabuleiro

(case board-from-empty-array :clause tab-11
  :says "An array of NIL gives an empty board."
  (expect (rows (array->tabuleiro (grid))) nil))

(case board-from-array :clause tab-11
  :says "The board has a cell for each T of the array, which is left as it was."
  (setf a (grid ".#......#."
                ".........."
                "##..#....."
                "#.######.#"))
  (expect (rows (array->tabuleiro a))
          (".#......#."
           ".........."
           "##..#....."
           "#.######.#"))
  (expect (grid-rows a)
          (".#......#."
           ".........."
           "##..#....."
           "#.######.#")))

(case board-from-array-corners :clause tab-11
  :says "Rows 0 and 17 and columns 0 and 9 are converted, and a full row is kept."
  (setf a (grid    "#........#"
                16 ".........."
                   "##########"))
  (expect (rows (array->tabuleiro a))
          (   "#........#"
           16 ".........."
              "##########")))

(case changing-source-spares-board :clause tab-11
  :says "Changing the array leaves a board made from it alone."
  (setf a (grid "#........."))
  (setf b (array->tabuleiro a))
  (setf (aref a 0 0) nil)
  (setf (aref a 4 4) t)
  (expect (rows b) ("#.........")))

(case filling-board-spares-source :clause tab-11
  :says "Filling the board leaves the array that it came from alone."
  (setf a (grid "#........."))
  (tabuleiro-preenche! (array->tabuleiro a) 4 4)
  (expect (grid-rows a) ("#.........")))

(case converted-board-is-like-any-other :clause tab-11
  :says "A board from an array compares and measures like one filled cell by cell."
  (defun heights (b)
    (mapcar (lambda (x) (tabuleiro-altura-coluna b x)) '(0 1 2 3 4 5 6 7 8 9)))
  (setf converted (array->tabuleiro (grid "..#......."
                                          ".........."
                                          "#.#......#")))
  (setf filled (board "..#......."
                      ".........."
                      "#.#......#"))
  (setf twin (board "..#......."
                    ".........."
                    "#.#......#"))
  (expect (equal (heights converted) (heights filled)) t)
  (expect (eq (not (tabuleiros-iguais-p converted filled))
              (not (tabuleiros-iguais-p twin filled)))
          t))
